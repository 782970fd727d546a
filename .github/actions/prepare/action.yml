name: Prepare
description: Installs Node, the dependencies, and what Linux needs to run the app.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 24
        cache: npm
    - run: npm ci
      shell: bash
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        sudo apt-get update
        sudo apt-get install -y libgtk-3-0t64 libnss3 libasound2t64 libgbm1 fuse3 xvfb openbox xdotool tiled
        # Ubuntu denies user namespaces to unknown programs, and Chromium's sandbox needs them.
        sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
