name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test
      - run: npm run package:dir
      - run: npm run check:package
      - run: npm run check:kills -- 3
        shell: bash
