# On a tag such as v1.0.0: `advent` for each system, so that a player needs no Rust, and the page.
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
  program:
    strategy:
      matrix:
        include:
          # A program built on an older Linux runs on the newer ones too.
          - { system: ubuntu-22.04, name: linux-x86_64, file: advent }
          - { system: ubuntu-22.04-arm, name: linux-arm64, file: advent }
          - { system: macos-latest, name: macos-arm64, file: advent }
          - { system: windows-latest, name: windows-x86_64, file: advent.exe }
    runs-on: ${{ matrix.system }}
    env:
      NAME: ${{ matrix.name }}
      FILE: ${{ matrix.file }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: rustup toolchain install stable --profile minimal --no-self-update
      - run: cargo build --release --locked --package advent
      - name: Run every day on its sample
        run: '"target/release/$FILE" run-all --offline'
      # An archive keeps the file's permission to run.
      - run: tar --create --gzip --file "advent-$NAME.tar.gz" --directory target/release "$FILE"
      - uses: actions/upload-artifact@v4
        with:
          name: advent-${{ matrix.name }}
          path: advent-${{ matrix.name }}.tar.gz

  release:
    needs: program
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: advent-*
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" advent-*.tar.gz --verify-tag --notes "CHANGELOG.md has the upgrade steps."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

  page:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown --no-self-update
      - run: cargo xtask web --out target/page
      - uses: actions/upload-pages-artifact@v3
        with:
          path: target/page

  publish:
    needs: [page, program]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
