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
          - { os: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { os: macos-14, target: aarch64-apple-darwin }
          - { os: windows-2022, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      NAME: puzzlesheet-${{ github.ref_name }}-${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install stable --profile minimal
      - run: cargo +stable install --locked --path . --root staged
      - name: Do the main job
        run: staged/bin/puzzlesheet make examples/booklet.yaml --strict -o "booklet-$NAME.pdf"
      - name: Pack
        run: |
          mkdir -p "$NAME/completions" "$NAME/fonts"
          cp staged/bin/puzzlesheet* README.md LICENSE-* "$NAME"
          cp fonts/*.txt "$NAME/fonts"
          staged/bin/puzzlesheet man > "$NAME/puzzlesheet.1"
          for shell in bash zsh fish powershell; do
            staged/bin/puzzlesheet completions "$shell" > "$NAME/completions/puzzlesheet.$shell"
          done
          if [[ $RUNNER_OS == Windows ]]; then 7z a "$NAME.zip" "$NAME"; else tar -czf "$NAME.tar.gz" "$NAME"; fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            puzzlesheet-*.zip
            puzzlesheet-*.tar.gz
            booklet-*.pdf

  publish:
    needs: build
    runs-on: ubuntu-22.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that one seed gave the same sheets on every platform
        run: test "$(sha256sum booklet-*-key.pdf | cut -d ' ' -f 1 | sort -u | wc -l)" = 1
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes puzzlesheet-*
        env:
          GH_TOKEN: ${{ github.token }}
