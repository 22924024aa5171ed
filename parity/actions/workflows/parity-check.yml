name: parity check

on:
  pull_request:

permissions:
  contents: read

env:
  PARITY_SOURCE: "@SOURCE@"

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
        run: |
          python -m pip install pytest
          if [ -f pyproject.toml ]; then python -m pip install -e .; fi
      - name: Check
        env:
          BASE: ${{ github.event.pull_request.base.sha }}
        run: parity check --base "$BASE" --format github
