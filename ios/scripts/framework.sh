# shellcheck shell=bash
# Wraps the Rust library in the XCFramework that ios/Kit links.

# shellcheck source=ios/scripts/bindings.sh
source "$(dirname "${BASH_SOURCE[0]}")/bindings.sh"

framework=$root/ios/Kit/FivefoldFFI.xcframework
staging=$root/ios/build/framework
headers=("$root"/ios/Kit/Sources/FivefoldFFI/{FivefoldFFI.h,module.modulemap})

device_target=aarch64-apple-ios
# Both, because a release build for the simulator links every architecture and not just the Mac's own.
simulator_targets=(aarch64-apple-ios-sim x86_64-apple-ios)

# Brings the XCFramework and the Swift bindings up to date. Current ones are left alone, or Xcode would rebuild the app.
make_framework() {
  has rustup || die "Rust for iOS comes from rustup: install it as described at https://rustup.rs"
  local target libraries=() inputs
  for target in "$device_target" "${simulator_targets[@]}"; do
    say "Building the Rust library for $target"
    build_static_library "$target"
    libraries+=("$cargo_output/$target/release/libfivefold_ffi.a")
  done
  generate_swift_bindings

  inputs=$(cat "${libraries[@]}" "${headers[@]}" | cksum)
  [[ -d $framework && -f $staging/inputs && $(<"$staging/inputs") == "$inputs" ]] && return
  rm -rf "$staging"
  assemble_framework "${libraries[@]}"
  echo "$inputs" >"$staging/inputs"
}

# build_static_library TARGET
build_static_library() (
  cd "$root" || exit
  rustup target list --installed | grep -x "$1" >/dev/null || rustup target add "$1"
  cargo rustc --locked --release --package fivefold-bindings --lib --crate-type staticlib --target "$1"
)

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
