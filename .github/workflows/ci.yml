name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    # Ubuntu's chromium is a snap, so the checks run on Debian.
    container:
      image: node:${{ matrix.node }}-bookworm
      # The fault tests kill processes, mount a small disk to fill, and make files immutable, which takes ext4.
      options: --init --cap-add SYS_ADMIN --cap-add LINUX_IMMUTABLE --security-opt apparmor=unconfined
      volumes:
        - /tmp
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
        env:
          # Other people's files, which are not in the repository.
          REFERENCE_DATA: none

  # What a host does with a download, on the systems that the checks above cannot run on.
  first-start:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    defaults:
      run:
        working-directory: freecell bot
    steps:
      - uses: actions/checkout@v4
        with:
          path: freecell bot
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: lts/*
      - run: |
          node -e "fs.rmSync('.git', { recursive: true })"
      - run: npm start solve 617
      - run: node scripts/check-install.js
