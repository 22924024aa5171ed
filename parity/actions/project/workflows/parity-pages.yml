name: parity pages

# It publishes the site as it was committed, so it needs neither parity nor the witnesses.
on:
  push:
  workflow_dispatch:

permissions: {}

jobs:
  publish:
    if: github.ref == format('refs/heads/{0}', github.event.repository.default_branch)
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pages: write
      id-token: write
    # A deployment that has begun is left to finish.
    concurrency:
      group: pages
      cancel-in-progress: false
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    env:
      # The setting `site`, from the top of the repository. Nothing outside this folder is published.
      SITE: "@SITE@"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Find the site
        run: |
          [ -f "$SITE/index.html" ] || { echo "::error::There is no site in $SITE. Run parity build, and commit it."; exit 1; }
      - uses: actions/configure-pages@v5
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ env.SITE }}
      - id: deployment
        uses: actions/deploy-pages@v4
