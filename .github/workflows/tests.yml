name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: true

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.11", "3.13"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 45
    env:
      ELOCUENTE_REQUIRE_PAGE: "1"
    steps:
      - uses: actions/checkout@v7
        with:
          fetch-depth: 0 # Some tests install the first release from the history.
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install -e ".[test]"
      - run: python -m pytest --ignore tests/web/browser
      - name: The page in a browser
        if: runner.os == 'Linux'
        run: python -m pytest tests/web/browser
        env:
          ELOCUENTE_BROWSER: google-chrome
