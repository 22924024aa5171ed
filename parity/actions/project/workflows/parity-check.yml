name: parity check

on:
  pull_request:

permissions:
  contents: read

env:
  PARITY_SOURCE: "@SOURCE@"
  # If witnesses come from JUnit reports: their file, folder or glob, from the top of the repository.
  JUNIT: "@JUNIT@"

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
      # @SETUP@
      # @TEST@
      - name: Check
        # Also after a failed test, to show which rows lose their witness.
        if: ${{ !cancelled() }}
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: parity check --base "$BASE" --format github ${JUNIT:+--junit "$GITHUB_WORKSPACE/$JUNIT"}
