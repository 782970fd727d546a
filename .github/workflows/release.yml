name: Release

on:
  push:
    tags: ["v*"]
  # By hand it builds and checks the installers, and publishes nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: ./.github/actions/prepare
      - name: The tag is the app's version
        if: github.event_name == 'push'
        run: test "$GITHUB_REF_NAME" = "v$(node -p "require('./package.json').version")"
      - run: npm run package
      - name: The app holds only what it should
        run: npm run check:package
      - name: Install, play and uninstall each installer
        run: npm run check:installers
      - uses: actions/upload-artifact@v7
        with:
          name: installer-${{ runner.os }}
          if-no-files-found: error
          path: |
            release/*.dmg
            release/*.exe
            release/*.AppImage

  publish:
    needs: build
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: installers
          merge-multiple: true
      - name: Attach the installers and their checksums
        working-directory: installers
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum Minroob-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes Minroob-* SHA256SUMS
