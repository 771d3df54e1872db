name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  macos:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: swift test

  linux:
    runs-on: ubuntu-latest
    container: swift:6.3
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: swift test
