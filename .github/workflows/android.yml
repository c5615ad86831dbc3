# What the stand-ins cannot show: that the app builds with Google's SDK and NDK, passes lint against the real API
# levels, and starts on Android once R8 has shrunk it. The emulators run the x86-64 library; the phones' arm64 library
# runs only under qemu, without Android.
name: Android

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
    runs-on: ubuntu-24.04 # Comes with the SDK, the NDK, rustup, and the conda that installs qemu.
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 21
          cache: gradle
      - name: Install Rust for Android
        run: |
          rustup toolchain install stable --profile minimal --target aarch64-linux-android,x86_64-linux-android
          rustup default stable
      - name: Test, lint and build
        run: tests/run android
      - name: Check that the NDK was used
        # The stand-ins build for arm64 alone.
        run: unzip -l android/app/build/outputs/apk/release/app-release.apk lib/x86_64/libfivefold_ffi.so
      - uses: actions/upload-artifact@v4
        with:
          name: apk
          path: android/app/build/outputs/apk/release/app-release.apk
          if-no-files-found: error
      - name: Run the arm64 library and the shrunk DEX
        run: tests/run shipped

  emulator:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        api-level: [30, 36]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v5
        with:
          name: apk
      - name: Make room for the emulator
        # Beside its system image, it wants 7.4 GB free for a data partition.
        run: sudo rm -rf /usr/local/lib/android/sdk/ndk /usr/local/.ghcup /usr/share/dotnet
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - name: Start the app
        uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: ${{ matrix.api-level }}
          arch: x86_64
          target: google_apis
          script: android/scripts/smoke-test app-release.apk
