# Checks the project on every push, and publishes the default branch to GitHub Pages.
# Only the players' edition is built. But anyone who can read the repository can read its secrets.
# Once, in the repository's Settings, under Pages, set the Source to "GitHub Actions".
name: Check and publish

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

# Runs take turns, so that an earlier edit is never published over a later one.
concurrency: publish-${{ github.ref }}

env:
  # A git URL such as git+https://example.org/waggoner.git, the path of a wheel in this
  # repository, or a dot if this is a copy of Waggoner's own repository.
  # Never the bare name: Waggoner is on no package index.
  WAGGONER_SOURCE: "."

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      pages: read
    outputs:
      publish: ${{ steps.pages.outputs.publish }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install Waggoner
        run: |
          case "$WAGGONER_SOURCE" in
            .) pip install --constraint requirements/site.txt --editable . ;;
            git+*|*.whl) pip install "$WAGGONER_SOURCE" ;;
            *) echo "::error::Set WAGGONER_SOURCE in this workflow to a git URL or a wheel."; exit 1 ;;
          esac
      - name: Check
        run: waggoner check --format github
      - name: Build
        run: |
          sudo apt-get update
          sudo apt-get install -y libpangoft2-1.0-0 libharfbuzz-subset0 fonts-noto-color-emoji
          waggoner build
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - name: See whether Pages is switched on
        id: pages
        if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          remedy='In Settings, under Pages, set the Source to "GitHub Actions". Then run this workflow again.'
          case "$(gh api "repos/$GITHUB_REPOSITORY/pages" --jq .build_type 2>&1)" in
            *"HTTP 404"*)
              echo "::warning title=Not published yet::The site is sound, but Pages is off. $remedy" ;;
            legacy)
              echo "::error title=Not published::Pages is set to publish a branch's own files, secrets and all. $remedy"
              exit 1 ;;
            *) echo "publish=yes" >> "$GITHUB_OUTPUT" ;;
          esac

  publish:
    if: needs.build.outputs.publish == 'yes'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
