name: packages

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, ubuntu-24.04-arm, macos-15, windows-2025]
        python: ["3.10", "3.11", "3.12", "3.13", "3.14", "3.14t"]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python -m pip install --constraint scripts/requirements.txt maturin
      - run: rustup component add llvm-tools
      - if: runner.os == 'Linux'
        run: |
          python -m pip install -r scripts/requirements-packaging.txt
          python scripts/training/build.py wheel --zig --compatibility manylinux2014 --out dist
          auditwheel show dist/*.whl
      - if: runner.os != 'Linux'
        run: python scripts/training/build.py wheel --out dist
      - run: python tests/platforms/packages.py wheel dist
      - uses: actions/upload-artifact@v4
        with:
          name: wheel-${{ matrix.system }}-${{ matrix.python }}
          path: dist/*.whl

  xcframework:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - run: tests/platforms/xcframework dist
      - name: Test the Swift and CMake packages
        run: |
          make install PREFIX="$RUNNER_TEMP/prefix"
          python3 tests/platforms/packages.py swift "$RUNNER_TEMP/prefix"
          python3 tests/platforms/packages.py cmake "$RUNNER_TEMP/prefix"
      - uses: actions/upload-artifact@v4
        with:
          name: xcframework
          path: dist
