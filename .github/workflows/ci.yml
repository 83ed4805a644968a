name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # The tests install Debian's browsers and WordPress.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Let the container's user read the checkout with git
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
