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
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "17"
      - run: make apk
        env:
          FLET_CLI_NO_RICH_OUTPUT: "1"
      - uses: actions/upload-artifact@v4
        with:
          name: table-companion-apk
          path: dist/apk/*.apk
          if-no-files-found: error
