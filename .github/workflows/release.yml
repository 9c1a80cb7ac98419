name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    # The script installs Debian's packages. Ubuntu's Chromium is a snap, and its sandbox cannot start on a runner.
    container: golang:bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - name: Check that the tag is the program's version
        if: github.ref_type == 'tag'
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml
      - run: git config --global --add safe.directory "$PWD"
      - run: bash .ci/run

  windows:
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - name: Keep line ends as committed
        shell: bash
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          path-type: inherit
          install: make zip diffutils
          pacboy: gcc:p poppler:p nsis:p mesa:p tesseract-ocr:p tesseract-data-eng:p
      - run: make test
      - run: make package-windows
      - name: Run a short event with the packaged program
        run: scripts/short-event.sh build/wallchart-*-windows-amd64/wallchart-cli.exe
      - name: Install it, and open an event by its file type
        env:
          GALLIUM_DRIVER: llvmpipe
        run: |
          MSYS2_ARG_CONV_EXCL='*' dist/wallchart-*-setup.exe /S
          # The runner has no graphics driver, so Mesa draws.
          cp "$MINGW_PREFIX"/bin/{opengl32,libgallium_wgl}.dll "$(cygpath "$LOCALAPPDATA")/Programs/Wallchart/"
          scripts/see-window.sh build/screen-windows.png cmd //c start ""
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screen-windows
          path: build/screen-windows.png
      - uses: actions/upload-artifact@v6
        with:
          name: package-windows
          path: |
            dist/*.zip
            dist/*-setup.exe
          if-no-files-found: error

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: brew install poppler tesseract
      - run: make test
      - run: make package-macos
      - name: Run a short event with the packaged program
        run: scripts/short-event.sh dist/Wallchart.app/Contents/MacOS/wallchart
      - name: Install it, and open an event by its file type while it runs
        run: |
          cp -R dist/Wallchart.app /Applications/
          open /Applications/Wallchart.app
          scripts/see-window.sh build/screen-macos.png open
      - uses: actions/upload-artifact@v6
        if: always()
        with:
          name: screen-macos
          path: build/screen-macos.png
      - uses: actions/upload-artifact@v6
        with:
          name: package-macos
          path: dist/*.zip
          if-no-files-found: error

  publish:
    if: github.ref_type == 'tag'
    needs: [linux, windows, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          pattern: package-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
