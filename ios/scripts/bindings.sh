# shellcheck shell=bash
# Generates the Swift bindings into the package in ios/Kit.

# shellcheck source=.scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.scripts/common.sh"

cargo_output=${CARGO_TARGET_DIR:-$root/target}

# Builds the Rust library for this machine, and writes the Swift file, the C header and its module map from that.
generate_swift_bindings() (
  local sources=$root/ios/Kit/Sources extension=so generated
  [[ $(uname) != Darwin ]] || extension=dylib
  generated=$(mktemp -d)
  trap 'rm -rf "$generated"' EXIT

  cd "$root" || exit
  use_rust
  # Selecting the whole workspace lets this share its work with `cargo test --workspace`.
  cargo build --workspace --lib --bin fivefold-bindgen
  "$cargo_output/debug/fivefold-bindgen" generate "$cargo_output/debug/libfivefold_ffi.$extension" \
    --language swift --no-format --out-dir "$generated"

  copy_if_changed "$generated/FivefoldCore.swift" "$sources/FivefoldCore/FivefoldCore.swift"
  copy_if_changed "$generated/FivefoldFFI.h" "$sources/FivefoldFFI/FivefoldFFI.h"
  # Swift looks for the map under this name alone.
  copy_if_changed "$generated/FivefoldFFI.modulemap" "$sources/FivefoldFFI/module.modulemap"
)

# A new timestamp would have Swift compile everything again.
copy_if_changed() {
  mkdir -p "$(dirname "$2")"
  cmp -s "$1" "$2" || cp "$1" "$2"
}
