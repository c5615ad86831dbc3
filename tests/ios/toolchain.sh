# shellcheck shell=bash disable=SC2154 # Sourced after ios/scripts/bindings.sh.
# Swift 6: the machine's own if it has one, and otherwise Debian 13's, in a folder of the cache.

debian=$cache/swift-trixie

has_swift_6() {
  local major
  major=$(swift --version 2>/dev/null | sed -n 's/.*Swift version \([0-9]*\).*/\1/p') || true
  ((${major:-0} >= 6))
}

# with_swift COMMAND...: runs the command at the top of the checkout, with Swift's tools on the PATH.
with_swift() {
  if has_swift_6; then
    (cd "$root" && "$@")
    return
  fi
  [[ $(uname) == Linux ]] || die "Swift 6 is needed: install Xcode 16 or later, and choose it with xcode-select."
  unshare --mount true 2>/dev/null ||
    die "Swift 6 is needed. Install it as https://www.swift.org/install/ describes, or run this as a root" \
      "that may mount folders, and it will set Debian's up in $cache."
  once "$debian" install_debian_swift
  in_debian "$@"
}

install_debian_swift() {
  say "No Swift 6 found: installing Debian's in $debian, which takes some minutes and 3 GB"
  if ! has debootstrap; then
    has apt-get || die "debootstrap is needed to install Swift."
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes debootstrap >/dev/null
  fi
  unshare --mount debootstrap --variant=minbase trixie "$debian" >/dev/null
  in_debian DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes --no-install-recommends \
    swiftlang swiftlang-dev libc6-dev libstdc++-14-dev gcc >/dev/null
}

# The checkout and Cargo's output keep their paths, so messages name real files. The mounts are in a namespace that
# ends with the command: no other process sees them, and deleting the cache can never reach the checkout.
in_debian() {
  # shellcheck disable=SC2016 # For the inner shell to expand.
  unshare --mount bash -euc '
    debian=$1 checkout=$2 output=$3
    shift 3
    for folder in /dev /proc "$checkout" "$output"; do
      mkdir -p "$folder" "$debian$folder"
      mount --rbind "$folder" "$debian$folder"
    done
    exec chroot "$debian" /usr/bin/env --ignore-environment --chdir "$checkout" \
      HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "$@"
  ' bash "$debian" "$root" "$cargo_output" "$@"
}
