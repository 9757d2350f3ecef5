# Bugs that are planted one at a time in the providers of repository/, which wrap ESLint.
# Each replaces some text in one file, and must then be reported by `case` with the words in `says`.
version: 1
bugs:
  - bug: Counts lines from zero
    hook: gate-report
    file: tools/lint.cjs
    replace: "lines: [message.line,"
    with: "lines: [message.line - 1,"
    case: scenario/sloppy/findings
    says: "One line off: gate-report reports no-var at src/billing/tax.js:1, not on line 2"
  - bug: Gives the column as the line
    hook: gate-report
    file: tools/lint.cjs
    replace: "lines: [message.line, message.endLine ?? message.line]"
    with: "lines: [message.column, message.column]"
    case: scenario/sloppy/findings
    says: "Wrong line: gate-report reports eqeqeq at src/billing/tax.js:3"
  - bug: Leaves out the lines
    hook: gate-report
    file: tools/lint.cjs
    replace: "lines: [message.line, message.endLine ?? message.line]"
    with: "lines: null"
    case: scenario/sloppy/findings
    says: "No line: gate-report reports no-var at src/billing/tax.js without a line"
  - bug: Ends each finding past the end of its file
    hook: gate-report
    file: tools/lint.cjs
    replace: "message.endLine ?? message.line]"
    with: "message.line + message.column + 10]"
    case: gate-report/location-lines
    says: "src/billing/tax.js:2-13, and the file has 5 lines"
  - bug: Passes on ESLint's absolute paths
    hook: gate-report
    file: tools/lint.cjs
    replace: "path.relative(root, result.filePath)"
    with: "result.filePath"
    case: scenario/sloppy/findings
    says: "not src/billing/tax.js. It is absolute."
  - bug: Gives paths from src
    hook: gate-report
    file: tools/lint.cjs
    replace: "path.relative(root, result.filePath)"
    with: 'path.relative(root + "/src", result.filePath)'
    case: scenario/sloppy/findings
    says: "in billing/tax.js, not src/billing/tax.js. It is relative to src/."
  - bug: Gives paths with backslashes
    hook: gate-report
    file: tools/lint.cjs
    replace: "path.relative(root, result.filePath)"
    with: "path.win32.relative(root, result.filePath)"
    case: scenario/sloppy/findings
    says: It has backslashes.
  - bug: Gives the message as the rule
    hook: gate-report
    file: tools/lint.cjs
    replace: 'message.ruleId ?? "syntax"'
    with: "message.message"
    case: scenario/sloppy/findings
    says: "Wrong rule: gate-report reports Unexpected var"
  - bug: Puts the line in the id
    hook: gate-report
    file: tools/lint.cjs
    replace: "${key}:${repeats.get(key)}"
    with: "${rule}:${file}:${message.line}"
    case: scenario/sloppy/moved-lines
    says: "the id no-var:src/billing/tax.js:2, and no-var:src/billing/tax.js:3 once it has moved down a line"
  - bug: Makes random ids
    hook: gate-report
    file: tools/lint.cjs
    replace: "`${key}:${repeats.get(key)}`"
    with: 'require("node:crypto").randomUUID()'
    case: scenario/sloppy/second-call
    says: "Unstable id: gate-report gives eqeqeq at src/billing/tax.js:3"
  - bug: Numbers its findings
    hook: gate-report
    file: tools/lint.cjs
    replace: "${key}:${repeats.get(key)}"
    with: "eslint-${found.length}"
    case: scenario/sloppy/other-findings
    says: "the id eslint-0, and eslint-3 once src/billing/0tax.js has findings too"
  - bug: Gives two findings one id
    hook: gate-report
    file: tools/lint.cjs
    replace: "${key}:${repeats.get(key)}"
    with: "${rule}:${file}"
    case: scenario/sloppy/findings
    says: is used twice
  - bug: Keeps one finding for each rule and file
    hook: gate-report
    file: tools/lint.cjs
    replace: "  return found;"
    with: "  return [...new Map(found.map((each) => [each.rule + each.location.file, each])).values()];"
    case: scenario/sloppy/findings
    says: it may drop repeats
  - bug: Drops ESLint's warnings
    hook: gate-report
    file: tools/lint.cjs
    replace: '["."]'
    with: '["--quiet", "."]'
    case: scenario/sloppy/findings
    says: "Missing: no step reports no-debugger at src/core/total.js:2"
  - bug: Passes when ESLint is not installed
    hook: gate-report
    file: tools/gate.cjs
    replace: '{ outcome: "refused", reason: error.message, remedy: "Run npm ci." }'
    with: '{ outcome: "checked", findings: [], review: [] }'
    case: scenario/sloppy/before-setup
    says: With its tool missing, it would pass anything.
  - bug: Takes ESLint's exit code 1 for a crash, and swallows it
    hook: gate-report
    file: tools/lint.cjs
    replace: "  return JSON.parse(run.stdout);"
    with: '  return run.status === 0 ? JSON.parse(run.stdout) : (console.error("eslint exited with 1"), []);'
    case: scenario/sloppy/findings
    says: "may have swallowed a crash of its tool. Its stderr: eslint exited with 1"
  - bug: Refuses whenever ESLint finds something
    hook: gate-report
    file: tools/lint.cjs
    replace: "run.status > 1"
    with: "run.status > 0"
    case: scenario/sloppy/findings
    says: "gate-report does not answer: it refuses: ESLint did not run"
  - bug: Lints the main checkout
    hook: gate-report
    file: tools/lint.cjs
    replace: "const root = process.cwd();"
    with: 'const root = path.resolve(execFileSync("git", ["rev-parse", "--git-common-dir"], { encoding: "utf8" }).trim(), "..");'
    case: scenario/sloppy/findings
    says: gate-report reads the main checkout, not the worktree
  - bug: Lints only tracked files
    hook: gate-report
    file: tools/lint.cjs
    replace: '["."]'
    with: 'git("ls-files", "src")'
    case: scenario/sloppy/findings
    says: sees only tracked or staged files
  - bug: Lints only what the last commit changed
    hook: gate-report
    file: tools/lint.cjs
    replace: '["."]'
    with: 'git("show", "--name-only", "--format=", "HEAD", "--", "src")'
    case: scenario/sloppy/findings
    says: sees only committed files
  - bug: Reads an old report when ESLint finds nothing
    hook: gate-report
    file: tools/lint.cjs
    replace: "  return JSON.parse(run.stdout);"
    with: |-
      const report = ".cache";
      if (run.status === 1) fs.writeFileSync(report, run.stdout);
      return JSON.parse(fs.existsSync(report) ? fs.readFileSync(report, "utf8") : run.stdout);
    case: scenario/sloppy/removed
    says: "Stale: gate-report still reports no-var at src/billing/tax.js:2 after the change is undone"
  - bug: Lets ESLint fix the files
    hook: gate-report
    file: tools/lint.cjs
    replace: '["."]'
    with: '["--fix", "."]'
    case: gate-report/side-effects/tree
    says: src/billing/tax.js
  - bug: Has no setup command to install ESLint
    hook: gate-report
    file: phax.json
    replace: '"ln -s MODULES node_modules"'
    with: '"true"'
    case: gate-report/rehearsal
    says: "Likely missing: node_modules,"
  - bug: Has a setup command that fails in a fresh worktree
    hook: gate-report
    file: phax.json
    replace: '"ln -s MODULES node_modules"'
    with: '"ls node_modules"'
    case: rehearsal/setup
    says: ls node_modules
  - bug: Fails a change that the scenario says must pass
    hook: gate-report
    file: phax-scenarios/sloppy.yaml
    replace: "parts:"
    with: "verdict: pass\nparts:"
    case: scenario/sloppy/verdict
    says: "The verdict is fail, not pass"
  - bug: Compares paths as text
    hook: brief
    file: tools/brief.cjs
    replace: "within(finding.location.file, each)"
    with: "finding.location.file.startsWith(each)"
    case: scenario/sloppy/sibling
    says: "holds no-var at src/billing/tax.js:2, which lies under none of them"
  - bug: Takes no path for a folder
    hook: brief
    file: tools/brief.cjs
    replace: "within(finding.location.file, each)"
    with: "finding.location.file === each"
    case: scenario/sloppy/brief-requests
    says: "The brief for src/billing, src/core, outside a phase, lacks no-var"
  - bug: Reads a null list of files as an empty one
    hook: brief
    file: tools/brief.cjs
    replace: "request.files ?? planned"
    with: "request.files ?? []"
    case: scenario/sloppy/brief-requests
    says: "(files is null) lacks no-var"
  - bug: Names the rules and reports no finding
    hook: brief
    file: tools/brief.cjs
    replace: "findings: findings()"
    with: "findings: []"
    case: scenario/sloppy/brief
    says: "the brief names no-var for this file, but does not report no-var at src/billing/tax.js:2"
  - bug: Says that everything is due later
    hook: brief
    file: tools/brief.cjs
    replace: "planned.includes(file)"
    with: "planned.includes({ file })"
    case: scenario/sloppy/brief
    says: "Wrong due: the brief gives no-debugger at src/core/total.js:2 as due later, not this-phase"
  - bug: Gives a due phase outside any phase
    hook: brief
    file: tools/brief.cjs
    replace: "!planned ? null"
    with: '!planned ? "this-phase"'
    case: brief/due-outside-phase
    says: nothing can be due
  - bug: Finds its parts among tracked files only
    hook: architecture
    file: tools/architecture.cjs
    replace: '"--cached", "--others", "--exclude-standard", '
    with: ""
    case: scenario/sloppy/parts
    says: "lacks the part src-billing, which src/billing/tax.js belongs to."
  - bug: Leaves out the part when it is asked about a file in it
    hook: architecture
    file: tools/architecture.cjs
    replace: "within(each, folder) || "
    with: ""
    case: architecture/parts-cover
    says: leaves out parts that cover them
  - bug: Gives up on a file that git does not track
    hook: architecture
    file: tools/architecture.cjs
    replace: "  const config = blocks();"
    with: |-
      const config = blocks();
      if (files.length !== git("ls-files", "src").length) throw new Error("a file has no history");
    case: scenario/sloppy/answers
    says: "architecture does not answer"
  - bug: Answers with no parts when a generated file is missing
    hook: architecture
    file: tools/architecture.cjs
    replace: "  const config = blocks();"
    with: |-
      const config = blocks();
      if (!fs.existsSync("generated/parts.json")) return { body: "No parts.", parts: [] };
    case: architecture/rehearsal
    says: "Likely missing: generated/"
