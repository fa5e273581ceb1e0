name: Test

on:
  push:
    paths-ignore: [house.yaml, waggoner.yaml, world.yaml]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # These tests are of Waggoner itself, by the book. In a GM's copy, they run only when asked for.
  origin:
    runs-on: ubuntu-latest
    outputs:
      is_a_copy: ${{ steps.ask.outputs.is_a_copy }}
    steps:
      - name: See whether this repository is a copy
        id: ask
        if: github.event_name != 'workflow_dispatch'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          answer=$(gh api "repos/$GITHUB_REPOSITORY" --jq '.fork or .template_repository != null')
          echo "is_a_copy=$answer" >> "$GITHUB_OUTPUT"

  test:
    needs: origin
    if: needs.origin.outputs.is_a_copy != 'true'
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.7
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: .ci/run

  # The route of docs/install.md, and then the tests that need no browser and no POSIX.
  installed:
    needs: origin
    if: needs.origin.outputs.is_a_copy != 'true'
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest, ubuntu-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: prefix-dev/setup-pixi@v0.9.5
        with:
          run-install: false
      - name: Put pixi's commands on the path, as its installer does
        shell: pwsh
        run: Join-Path $HOME .pixi bin >> $env:GITHUB_PATH
      - name: Install Waggoner
        run: pixi run setup
      - name: Start a project, check it and print it
        working-directory: ${{ runner.temp }}
        run: |
          waggoner init campaign
          cd campaign
          waggoner check
          waggoner build
          test -s site/handouts/a4/book.pdf
      - name: Test
        run: |
          waggoner-python -m pip install --quiet --constraint requirements/test.txt \
            hypothesis icepool pypdf pytest pytest-xdist
          waggoner-python -m pytest -q -n auto tests/test_any_system.py tests/build/test_pango.py \
            tests/build/test_serve.py tests/calculator/test_answers.py tests/language/test_amounts.py \
            tests/language/test_formulas.py tests/rules/test_house.py tests/edition/test_blocks.py
