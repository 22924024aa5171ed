name: parity check

on:
  pull_request:

permissions:
  contents: read

env:
  PARITY_SOURCE: "@SOURCE@"
  # If witnesses come from JUnit reports: their file, folder or glob, from the top of the repository.
  JUNIT: ""

defaults:
  run:
    working-directory: "@FOLDER@"

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install parity
        run: pipx install "${PARITY_SOURCE:?set the repository variable PARITY_SOURCE}"
      - name: Install what the witnesses need
        working-directory: "@WORKDIR@"
        # Run the tests that write JUnit reports after this step.
        run: |
          python -m pip install pytest
          if [ -f setup.py ] || grep -qsE '^\[(project|build-system)\]' pyproject.toml; then python -m pip install -e .; fi
      - name: Check
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: parity check --base "$BASE" --format github ${JUNIT:+--junit "$GITHUB_WORKSPACE/$JUNIT"}
