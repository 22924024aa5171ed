name: parity check
description: Run the witnesses, judge the capability matrix and annotate the findings.

inputs:
  base:
    description: The git ref that holds the baseline. Default, the base of the pull request.
    default: ${{ github.event.pull_request.base.sha }}
  arguments:
    description: More flags for parity check, separated by spaces, such as --junit reports/.
    default: ""
  working-directory:
    description: The folder of the parity project.
    default: "."

runs:
  using: composite
  steps:
    # Only parity's own environment: the job's Python, which runs the witnesses, stays first on PATH.
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.12"
        update-environment: false
    - shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # Outside GitHub's own images, this Python finds its libraries only so. The job's own come first.
        export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${PYTHON%/*}/../lib"
        "$PYTHON" -m venv "$RUNNER_TEMP/parity"
        programs="$RUNNER_TEMP/parity/bin"
        if [ -d "$RUNNER_TEMP/parity/Scripts" ]; then programs="$RUNNER_TEMP/parity/Scripts"; fi
        "$programs/python" -m pip install --quiet "$GITHUB_ACTION_PATH"
    - shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
        BASE: ${{ inputs.base }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        export LD_LIBRARY_PATH="${LD_LIBRARY_PATH:+$LD_LIBRARY_PATH:}${PYTHON%/*}/../lib"
        read -r -a flags <<<"${ARGUMENTS//$'\n'/ }"
        if [ -n "$BASE" ]; then
          git cat-file -e "$BASE^{commit}" 2>/dev/null || git fetch --depth=1 origin "$BASE"
          flags+=(--base "$BASE")
        fi
        programs="$RUNNER_TEMP/parity/bin"
        if [ -d "$RUNNER_TEMP/parity/Scripts" ]; then programs="$RUNNER_TEMP/parity/Scripts"; fi
        "$programs/parity" check --format github "${flags[@]}"
