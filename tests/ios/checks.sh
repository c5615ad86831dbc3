# shellcheck shell=bash
# The checks of the iPhone app that need no simulator. tests/run calls them from the top of the checkout.

# shellcheck source=ios/scripts/bindings.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../ios/scripts/bindings.sh"
# shellcheck source=tests/ios/toolchain.sh
source "$root/tests/ios/toolchain.sh"

# Plays through the model and the generated bindings, on the Rust library that was built for this machine.
test_swift_model() {
  generate_swift_bindings
  swift_test --skip AgainstAndroid --skip Benchmark
}

# Times the model in a release build, on the release library that `tests/run bench` has built.
time_swift_model() {
  local rust_profile=release
  generate_swift_bindings
  swift_test --configuration release -Xswiftc -enable-testing --filter Benchmark
}

# swift_test ARGUMENT...: needs the generated bindings. It links the debug library, unless `rust_profile` names another.
swift_test() {
  local libraries=$cargo_output/${rust_profile:-debug} flag flags=()
  for flag in "-L$libraries" -lfivefold_ffi -rpath "$libraries"; do flags+=(-Xlinker "$flag"); done
  # The Observation library of Swift 6.0 for Linux names a function that its runtime does not export.
  [[ $(uname) != Linux ]] || flags+=(-Xlinker --allow-shlib-undefined)
  with_swift env FIVEFOLD_HOST_LIBRARY=1 ${FIVEFOLD_NOTES:+"FIVEFOLD_NOTES=$FIVEFOLD_NOTES"} \
    swift test --package-path ios/Kit --scratch-path "$cargo_output/swift" "${flags[@]}" "$@"
}

# The scripts that build the library and the app, and then the library itself.
check_ios_library() {
  tests/ios/test-scripts
  generate_swift_bindings
  tests/ios/check-library
}

type_check_app() {
  tests/ios/check-views
  generate_swift_bindings
  with_swift tests/ios/type-check "$cargo_output/swift-modules"
}

# swift_format ARGUMENT...: runs swift-format on every Swift file that git does not ignore.
swift_format() {
  local file files=()
  while IFS= read -r file; do
    [[ ! -f $file ]] || files+=("$file")
  done < <(git ls-files --cached --others --exclude-standard '*.swift')
  with_swift swift format "$@" "${files[@]}"
}
