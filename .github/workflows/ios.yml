# What Linux cannot show: that the app builds with Xcode against Apple's frameworks, and plays in the simulator.
name: iOS

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # Xcode 16, the oldest that builds the app, and Xcode 26. Each comes with its simulators and rustup.
        runner: [macos-15, macos-26]
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Install Rust
        run: |
          rustup toolchain install stable --profile minimal
          rustup default stable
      - name: Run the UI test in the simulator
        run: ios/run test
      - name: Build for a device, unsigned
        # Not through ios/run, so that the scheme's pre-action runs as it does in Xcode.
        run: >-
          xcodebuild build -project ios/Fivefold.xcodeproj -scheme Fivefold -configuration Release
          -destination generic/platform=iOS CODE_SIGNING_ALLOWED=NO
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: ui-test-results-${{ matrix.runner }}
          path: ios/build/*.xcresult
          if-no-files-found: ignore
