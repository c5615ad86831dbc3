# shellcheck shell=bash
# Wraps the Rust library in the XCFramework that ios/Kit links.

# shellcheck source=ios/scripts/bindings.sh
source "$(dirname "${BASH_SOURCE[0]}")/bindings.sh"

framework=$root/ios/Kit/FivefoldFFI.xcframework
cargo_home=${CARGO_HOME:-$HOME/.cargo}
staging=$root/ios/build/framework
headers=("$root"/ios/Kit/Sources/FivefoldFFI/{FivefoldFFI.h,module.modulemap})

device_target=aarch64-apple-ios
# Both, because a release build for the simulator links every architecture and not just the Mac's own.
simulator_targets=(aarch64-apple-ios-sim x86_64-apple-ios)

# Brings the XCFramework and the Swift bindings up to date. Current ones are left alone, or Xcode would rebuild the app.
make_framework() {
  use_rustup
  local target libraries=() inputs
  for target in "$device_target" "${simulator_targets[@]}"; do
    say "Building the Rust library for $target"
    add_target "$target"
    build_static_library "$target" --release
    libraries+=("$cargo_output/$target/release/libfivefold_ffi.a")
  done
  generate_swift_bindings

  inputs=$(cat "${libraries[@]}" "${headers[@]}" | cksum)
  [[ -d $framework && -f $staging/inputs && $(<"$staging/inputs") == "$inputs" ]] && return
  rm -rf "$staging"
  assemble_framework "${libraries[@]}"
  echo "$inputs" >"$staging/inputs"
}

# Puts rustup's Rust first on the PATH. Another, such as Homebrew's, may be ahead of it and has no iOS targets.
use_rustup() {
  has rustup || die "Rust for iOS comes from rustup: install it as described at https://rustup.rs"
  local cargo needed found
  cargo=$(cd "$root" && rustup which cargo) || die "rustup has no Rust yet: run 'rustup default stable'."
  needed=$(sed -n 's/^rust-version = "1\.\([0-9]*\).*/\1/p' "$root/Cargo.toml")
  found=$("$cargo" --version | cut -d. -f2)
  ((found >= needed)) || die "Rust 1.$needed or later is needed, and rustup's is 1.$found: run 'rustup update'."
  PATH=${cargo%/cargo}:$PATH
  # As rustup's own launcher does, so that Rust's tools find its LLVM. The other two are the system's default.
  export DYLD_FALLBACK_LIBRARY_PATH=${cargo%/bin/cargo}/lib:/usr/local/lib:/usr/lib
}

# add_target TARGET
add_target() (
  cd "$root" || exit
  rustup target list --installed | grep -x "$1" >/dev/null || rustup target add "$1"
)

# build_static_library TARGET [CARGO_ARGUMENT...]: panic messages name source files, so their folders are renamed, and
# the library holds no path of this machine.
build_static_library() (
  cd "$root" || exit
  local remaps
  # Where several match, the last one counts.
  remaps="$(remap "$root" /fivefold), $(remap "$cargo_output" /target), $(remap "$cargo_home" /cargo)"
  remaps+=", $(remap "$(rustc --print sysroot)" /rust)"
  # Flags from --config join those of .cargo/config.toml, but either of these variables would replace both.
  unset RUSTFLAGS CARGO_ENCODED_RUSTFLAGS
  IPHONEOS_DEPLOYMENT_TARGET=17.0 cargo rustc --locked --package fivefold-bindings --lib --crate-type staticlib \
    --config "target.$1.rustflags = [$remaps]" --target "$@"
)

# remap FOLDER NAME: prints rustc's flag for that, as a TOML string.
# shellcheck disable=SC2001 # Versions of bash differ on backslashes in a replacement.
remap() {
  printf '"--remap-path-prefix=%s=%s"' "$(sed 's/["\\]/\\&/g' <<<"$1")" "$2"
}

# assemble_framework DEVICE_LIBRARY SIMULATOR_LIBRARY...
assemble_framework() {
  say "Making the XCFramework"
  mkdir -p "$staging/headers" "$staging/simulator"
  cp "${headers[@]}" "$staging/headers"
  xcrun lipo -create "${@:2}" -output "$staging/simulator/libfivefold_ffi.a"
  xcodebuild -create-xcframework \
    -library "$1" -headers "$staging/headers" \
    -library "$staging/simulator/libfivefold_ffi.a" -headers "$staging/headers" \
    -output "$staging/FivefoldFFI.xcframework" >&2
  # Moved in whole, so that an open Xcode never reads half a framework.
  rm -rf "$framework"
  mv "$staging/FivefoldFFI.xcframework" "$framework"
}
