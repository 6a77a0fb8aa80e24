name: Build the Android app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: "17"
      - run: make apk
        env:
          FLET_CLI_NO_RICH_OUTPUT: "1"
      - uses: actions/upload-artifact@v7
        with:
          name: table-companion-apk
          path: dist/apk/*.apk
          if-no-files-found: error
