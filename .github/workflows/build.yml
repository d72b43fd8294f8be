name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A .deb names the libraries of the system that built it, so that is an old one.
        # Java 17 makes an .msi with WiX 3, which windows-2022 has.
        os: [ubuntu-22.04, windows-2022, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - name: Test
        run: ${{ runner.os == 'Linux' && '.ci/run' || './mvnw -B --no-transfer-progress verify' }}
      - name: Build the installer and the portable archive, and run their command
        if: github.ref_type == 'tag'
        run: ./mvnw -B --no-transfer-progress -Dquick -DskipTests -Prelease package
      - name: Add the jar, which is the same for all systems
        if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: cp target/lerpscope.jar target/release
      - uses: actions/upload-artifact@v4
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.os }}
          path: target/release
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: downloads
          merge-multiple: true
      - name: Attach them to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --generate-notes
          gh release upload "$GITHUB_REF_NAME" downloads/* --clobber
