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
    # Ubuntu's chromium is a snap, so the checks run on Debian.
    container:
      image: node:24-bookworm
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
