# shellcheck shell=bash
# Runs Xcode's tools, and finds a simulator or a device for them.

# shellcheck source=.scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../.scripts/common.sh"

derived_data=$root/ios/build/DerivedData
# shellcheck disable=SC2034 # For the scripts that source this one.
products=$derived_data/Build/Products

require_xcode() {
  [[ $(uname) == Darwin ]] ||
    die "the iPhone app needs a Mac with Xcode. Here, 'tests/run ios' checks what can be checked without one."
  local major
  major=$(xcodebuild -version | sed -n 's/^Xcode \([0-9]*\).*/\1/p') || true
  ((${major:-0} >= 16)) || die "Xcode 16 or later is needed. Install it, open it once, and run" \
    "'sudo xcode-select --switch /Applications/Xcode.app'."
}

# run_xcodebuild ARGUMENT...: only after make_framework, which it tells the scheme's pre-action not to repeat.
run_xcodebuild() {
  FIVEFOLD_FRAMEWORK_IS_CURRENT=1 xcodebuild -project "$root/ios/Fivefold.xcodeproj" -scheme Fivefold \
    -derivedDataPath "$derived_data" "$@"
}

# find_destination PLATFORM NAME_PREFIX: prints FIVEFOLD_DEVICE, or else the last match that Xcode can run the app on.
# Unlike simctl and devicectl, this list leaves out systems that are too old for the app. Its lines look like:
#   { platform:iOS Simulator, arch:arm64, id:0BB1CB6B-AA80-4480-B6F5-26D54E51671D, OS:26.0, name:iPhone 17 }
find_destination() {
  if [[ -n ${FIVEFOLD_DEVICE:-} ]]; then
    echo "$FIVEFOLD_DEVICE"
    return
  fi
  run_xcodebuild -showdestinations |
    sed -n -E "/, error:/d; s/.*[{] platform:$1,.* id:([[:xdigit:]-]+),.* name:$2.*/\1/p" | tail -n 1 | grep .
}

find_simulator() {
  find_destination "iOS Simulator" iPhone ||
    die "Xcode has no iPhone simulator with iOS 17 or later. Get one with 'xcodebuild -downloadPlatform iOS'."
}

find_device() {
  find_destination iOS "" ||
    die "no iPhone or iPad with iOS 17 or later is ready. Attach it, unlock it, trust this Mac and turn on" \
      "Developer Mode: see docs/ios.md."
}

# boot_simulator ID: boots it if need be, and waits until it is ready.
boot_simulator() {
  say "Starting the simulator"
  xcrun simctl bootstatus "$1" -b >/dev/null
}

# show_simulator ID: Xcode 27 has Device Hub in place of Simulator.
show_simulator() {
  open -a Simulator --args -CurrentDeviceUDID "$1" 2>/dev/null || open "devices://device/open?id=$1" ||
    say "Could not open the simulator's window"
}
