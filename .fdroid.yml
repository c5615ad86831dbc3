Categories:
  - Games
License: MIT

AutoName: Fivefold

Builds:
  - versionName: 1.0.0
    versionCode: 1
    commit: v1.0.0
    subdir: android/app
    sudo:
      - apt-get update
      - apt-get install -y gcc libc-dev rustup
    gradle:
      - yes
    scanignore:
      - core/src/games/gomoku/engine/network/network.bin
      - core/src/games/gomoku/engine/weights.bin
      - core/src/games/ludo/expert/weights.bin
      - core/src/games/popstar/solver/weights.bin
      - core/src/games/twenty48/solver/network-3.bin
      - core/src/games/twenty48/solver/network-4.bin
    build:
      - rustup default 1.93.1
      - rustup target add aarch64-linux-android
    ndk: r28c

MaintainerNotes: |-
  The files in scanignore hold no code. They are the weights that the games' opponents
  have learned, and the programs that learn them are in core/examples.

AutoUpdateMode: Version
UpdateCheckMode: Tags
CurrentVersion: 1.0.0
CurrentVersionCode: 1
