name: Release

on:
  workflow_dispatch:
    inputs:
      version:
        description: The version to release, such as 1.0.0
        required: true

permissions:
  contents: read

env:
  VERSION: ${{ inputs.version }}

jobs:
  branch:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - name: Refuse any branch but main
        run: test "$GITHUB_REF" = refs/heads/main

  macos:
    needs: branch
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: Scripts/release build "$VERSION" .build/tools
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: .build/tools
          include-hidden-files: true

  linux:
    needs: branch
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # The tool needs the C library that it was built with, or a newer one. This image has glibc 2.34.
    container: swift:6.3-rhel-ubi9
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: Scripts/release build "$VERSION" .build/tools
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: .build/tools
          include-hidden-files: true

  publish:
    needs: [macos, linux]
    runs-on: macos-26
    timeout-minutes: 20
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: .build/tools
          merge-multiple: true
      - run: Scripts/release pack "$VERSION" .build/tools
      - name: Tag a commit that names the bundle
        run: |
          git config user.name "$GITHUB_ACTOR"
          git config user.email "$GITHUB_ACTOR_ID+$GITHUB_ACTOR@users.noreply.github.com"
          downloads="$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/releases/download"
          Scripts/release tag "$VERSION" .build/tools "$downloads/$VERSION/digen.artifactbundle.zip"
      - name: Publish the tag and the bundle
        run: |
          git push origin "refs/tags/$VERSION"
          flags=(--verify-tag --generate-notes)
          if [[ $VERSION == *-* ]]; then flags+=(--prerelease); fi
          if ! gh release create "$VERSION" .build/tools/digen.artifactbundle.zip "${flags[@]}"; then
            # A tag without its bundle would break every package that resolves to it.
            git push --delete origin "refs/tags/$VERSION"
            exit 1
          fi
