name: Tests

on:
  push:
  pull_request:
  workflow_dispatch:

permissions: {}

concurrency:
  group: tests-${{ github.ref }}
  cancel-in-progress: ${{ github.ref != 'refs/heads/main' }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    permissions:
      contents: read
    # .ci/run installs chromium-headless-shell, which Debian has and Ubuntu does not.
    container:
      image: python:3.11-bookworm
      # Without an init, the kernels and browsers that have ended stay behind as zombies.
      options: --init
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: "24"
      - name: Tests, linters, type checker and import contract
        run: bash .ci/run
        env:
          PIP_NO_CACHE_DIR: "1" # PyTorch and its libraries take several gigabytes
