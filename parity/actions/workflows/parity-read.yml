name: parity read

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

concurrency: parity-read

env:
  PARITY_SOURCE: "@SOURCE@"

defaults:
  run:
    working-directory: "@FOLDER@"

jobs:
  read:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install parity
        run: pipx install "${PARITY_SOURCE:?set the repository variable PARITY_SOURCE}"
      - name: Install what the witnesses need
        run: |
          python -m pip install pytest
          if [ -f pyproject.toml ]; then python -m pip install -e .; fi
      - name: Read every peer
        id: read
        # Status 1 is an incomplete snapshot, which is stored. Status 2 fails the job at its end.
        run: |
          status=0
          parity read --all >"$RUNNER_TEMP/summary.txt" || status=$?
          cat "$RUNNER_TEMP/summary.txt"
          echo "status=$status" >>"$GITHUB_OUTPUT"
      - name: Build the site
        run: |
          parity build --json >"$RUNNER_TEMP/build.json"
          jq --raw-output '.changes[] | "star \(.star): \(.row): \(.why)"' "$RUNNER_TEMP/build.json" >"$RUNNER_TEMP/stars.txt"
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        # The summary is indented into a code block, so that a peer's words stay text.
        run: |
          git add -- snapshots "$(jq --raw-output .site "$RUNNER_TEMP/build.json")"
          git add --update
          if git diff --cached --quiet; then exit 0; fi
          branch="parity/read-$GITHUB_RUN_ID"
          git switch --create "$branch"
          git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --message "Read the peers' documentation"
          git push origin "$branch"
          sed '300q' "$RUNNER_TEMP/stars.txt" "$RUNNER_TEMP/summary.txt" | cut -c 1-200 | sed 's/^/    /' >"$RUNNER_TEMP/body.md"
          gh pr create --head "$branch" --title "Read the peers' documentation" --body-file "$RUNNER_TEMP/body.md"
      - name: Fail if a source could not be read
        if: steps.read.outputs.status > 1
        run: exit 1
