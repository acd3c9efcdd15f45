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
  build:
    strategy:
      matrix:
        include:
          # Linked statically, so that it starts whatever the system's C library is.
          - { os: ubuntu-24.04, target: x86_64-unknown-linux-musl }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
          - { os: macos-26, target: aarch64-apple-darwin }
          # Linked statically, so that it starts without the Visual C++ runtime.
          - { os: windows-2025, target: x86_64-pc-windows-msvc, flags: -C target-feature=+crt-static }
    runs-on: ${{ matrix.os }}
    env:
      NAME: puzzlesheet-${{ github.ref_name }}-${{ matrix.target }}
      RUSTFLAGS: ${{ matrix.flags }}
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --target ${{ matrix.target }}
      - if: endsWith(matrix.target, 'musl')
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: cargo +stable install --locked --target ${{ matrix.target }} --path . --root staged
      - name: Do the main job
        run: staged/bin/puzzlesheet make examples/booklet.yaml --strict -o "booklet-$NAME.pdf"
      - name: Pack
        run: |
          mkdir -p "$NAME/completions" "$NAME/fonts"
          cp staged/bin/puzzlesheet* README.md LICENSE-* "$NAME"
          cp fonts/*.txt "$NAME/fonts"
          cp words/scowl/LICENSE.txt "$NAME/LICENSE-SCOWL.txt"
          RUSTUP_TOOLCHAIN=stable node web/tools/notices.js ${{ matrix.target }} cli > "$NAME/NOTICES.txt"
          if [[ $RUNNER_OS == Linux ]]; then
            cp ~/.cargo/registry/src/*/libmimalloc-sys-*/mimalloc/LICENSE "$NAME/LICENSE-mimalloc.txt"
          fi
          staged/bin/puzzlesheet man > "$NAME/puzzlesheet.1"
          for shell in bash zsh fish powershell; do
            staged/bin/puzzlesheet completions "$shell" > "$NAME/completions/puzzlesheet.$shell"
          done
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: |
            puzzlesheet-*.zip
            puzzlesheet-*.tar.gz
            booklet-*.pdf

  page:
    runs-on: ubuntu-24.04
    env:
      RUSTUP_TOOLCHAIN: stable
    steps:
      - uses: actions/checkout@v6
      - run: rustup toolchain install stable --profile minimal --target wasm32-unknown-unknown
      - run: web/build
      - run: cp target/site/index.html puzzlesheet.html
      - uses: actions/upload-artifact@v6
        with:
          name: page
          path: puzzlesheet.html
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/site

  publish:
    needs: [build, page]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          merge-multiple: true
      - name: Check that one seed gave the same sheets on every platform
        run: test "$(sha256sum booklet-*-key.pdf | cut -d ' ' -f 1 | sort -u | wc -l)" = 1
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes puzzlesheet-* puzzlesheet.html
        env:
          GH_TOKEN: ${{ github.token }}

  # The repository's Pages must take GitHub Actions as their source, and its `github-pages` environment the tags `v*`.
  site:
    needs: publish
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
