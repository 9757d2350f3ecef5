name: phax-conformance
description: Checks a repository's phax providers, writes the job summary and annotates the failures.
inputs:
  args:
    description: The options of `phax-conformance check`, split on whitespace.
    default: --strict
  working-directory:
    description: Where to run the check. It must be inside the repository that has the providers.
    default: .
  tarball:
    description: A release tarball to install. Without one, the action builds the kit with Maven, which takes longer.
    default: ''
  allow-sandbox:
    description: Whether to let unprivileged programs make user namespaces, which the sandbox checks need on Ubuntu 24.04.
    default: 'true'
outputs:
  report:
    description: The path of the JSON report.
    value: ${{ steps.check.outputs.report }}
runs:
  using: composite
  steps:
    - if: inputs.allow-sandbox == 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/bin/github-action" allow-sandbox'
    - shell: bash
      env:
        TARBALL: ${{ inputs.tarball }}
      run: '"$GITHUB_ACTION_PATH/bin/github-action" install "$TARBALL"'
    - id: check
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGS: ${{ inputs.args }}
      run: '"$GITHUB_ACTION_PATH/bin/github-action" check "$ARGS"'
