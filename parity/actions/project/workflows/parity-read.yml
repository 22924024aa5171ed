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
      # @SETUP@
      # What was read is kept even if a step fails. The pull request says so, and the last step fails the job.
      - name: Read every peer
        # Status 1 is an incomplete snapshot, which is stored.
        run: |
          parity read --all || [ "$?" = 1 ] ||
            echo "**A source could not be read.** See this run's log." >>"$RUNNER_TEMP/failures.md"
      - name: Let a model read the new text first
        # Set the variable PARITY_MODEL and the secret OPENAI_API_KEY, and OPENAI_BASE_URL for another provider.
        env:
          PARITY_MODEL: ${{ vars.PARITY_MODEL }}
          OPENAI_BASE_URL: ${{ vars.OPENAI_BASE_URL }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
        run: |
          [ -z "$PARITY_MODEL" ] || parity draft ||
            echo "**The model failed the controls, or did not answer every cell.** See this run's log." >>"$RUNNER_TEMP/failures.md"
      - name: Build the site
        # A witness that comes from a JUnit report keeps the state that the site shows.
        run: |
          parity build --keep-witnesses --json >"$RUNNER_TEMP/build.json" || {
            cat "$RUNNER_TEMP/build.json"
            echo "**The site could not be built.** See this run's log." >>"$RUNNER_TEMP/failures.md"
          }
      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          site=$(jq --raw-output '.site // empty' "$RUNNER_TEMP/build.json")
          git add --update
          git add -- snapshots
          if [ -d "$site" ] && ! git check-ignore --quiet -- "$site"; then git add -- "$site"; fi
          if git diff --cached --quiet; then exit 0; fi
          if [ ! -f "$RUNNER_TEMP/failures.md" ] && parity digest --base HEAD --json | jq --exit-status .quiet >/dev/null; then
            echo "Nothing that matters changed, and no snapshot nears its age limit."
            exit 0
          fi
          parity digest --base HEAD >"$RUNNER_TEMP/body.md" ||
            echo "**The changes could not be summed up.** See this run's log." >>"$RUNNER_TEMP/failures.md"
          if [ -f "$RUNNER_TEMP/failures.md" ]; then sed 's/^/\n/' "$RUNNER_TEMP/failures.md" >>"$RUNNER_TEMP/body.md"; fi
          branch="parity/read-$GITHUB_RUN_ID-${GITHUB_RUN_ATTEMPT:-1}"
          git switch --create "$branch"
          git -c user.name="github-actions[bot]" -c user.email="41898282+github-actions[bot]@users.noreply.github.com" \
            commit --quiet --message "Read the peers' documentation"
          git push origin "$branch"
          gh pr create --head "$branch" --title "Read the peers' documentation" --body-file "$RUNNER_TEMP/body.md"
      - name: Fail if a step did
        run: |
          if [ -f "$RUNNER_TEMP/failures.md" ]; then cat "$RUNNER_TEMP/failures.md"; exit 1; fi
