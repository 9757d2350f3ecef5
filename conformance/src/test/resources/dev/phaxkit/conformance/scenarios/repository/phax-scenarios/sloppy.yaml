version: 1
description: A new folder and an edited file that break all three rules.
files:
  src/billing/tax.js: |
    export let rate = 0.2;
    var low = 0.1; // phax-expect: no-var
    export const isLow = () => rate == low; // phax-expect: eqeqeq
    var high = 0.3; // phax-expect: no-var
    export { high };
edit:
  - file: src/core/total.js
    append: |
      debugger; // phax-expect: no-debugger
expect:
  - { rule: no-debugger, file: src/core/total.js, at: debugger, due: this-phase }
parts:
  src/billing/tax.js: src-billing
