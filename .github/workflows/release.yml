# A tag such as v0.2.0 is tested, and then published as downloads and a container image.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  check:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag is the program's version
        run: grep -x "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml
      - run: rustup update stable
      - run: .ci/run --release

  download:
    needs: check
    strategy:
      matrix:
        include:
          # The older Ubuntu has the older C library, so its program runs on more systems.
          - { name: linux-x86_64, runner: ubuntu-22.04 }
          - { name: linux-aarch64, runner: ubuntu-22.04-arm }
          - { name: macos-aarch64, runner: macos-latest }
          - { name: windows-x86_64, runner: windows-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: .ci/package ${{ matrix.name }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: target/downloads/*

  image:
    needs: check
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Build and try the image
        run: |
          docker build --tag tablewright .
          docker run --rm tablewright range 3d6+2 | grep '5 to 20'
      - name: Save it as a download
        run: docker save tablewright | gzip > tablewright-image-x86_64.tar.gz
      - uses: actions/upload-artifact@v4
        with:
          name: image
          path: tablewright-image-x86_64.tar.gz

  publish:
    needs: [download, image]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: downloads
          merge-multiple: true
      - name: List the checksums
        working-directory: downloads
        run: sha256sum tablewright-* > SHA256SUMS
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" downloads/* --verify-tag --notes-file CHANGELOG.md
