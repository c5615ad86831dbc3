# shellcheck shell=bash disable=SC2154 # Sourced by tests/run, after the Android and iOS scripts.
# Runs the arm64 library of a release APK under qemu. See docs/testing.md.

arm_target=aarch64-unknown-linux-gnu
arm_tools=$cache/arm-$conda_rust
arm_linker=$arm_tools/bin/aarch64-conda-linux-gnu-gcc

# conda-forge's qemu and cross compiler are for this kind of machine alone.
can_emulate_arm() { [[ $(uname -sm) == "Linux x86_64" ]]; }

# test_arm_library APK [FILTER]: with a filter, only the tests that have it in their names.
test_arm_library() {
  local unpacked=$cargo_output/shipped unwinder
  build_arm_runner
  use_rust
  has openssl || use_tool openssl 3
  cargo build --workspace --locked --lib --bin fivefold-runner

  has unzip || use_tool unzip 6.0
  unzip -q -o -j "$1" lib/arm64-v8a/libfivefold_ffi.so -d "$unpacked"

  export FIVEFOLD_HOST_RUNNER=$cargo_output/debug/fivefold-runner
  export FIVEFOLD_HOST_LIBRARY=$cargo_output/debug/libfivefold_ffi.so
  export FIVEFOLD_ARM_RUNNER=$cargo_output/$arm_target/debug/fivefold-runner
  export FIVEFOLD_ARM_LIBRARY=$unpacked/libfivefold_ffi.so
  export FIVEFOLD_QEMU=$arm_tools/bin/qemu-execve-aarch64
  # Where the runner finds the arm64 glibc, and the unwinder that comes with gcc.
  export QEMU_LD_PREFIX=$arm_tools/aarch64-conda-linux-gnu/sysroot
  unwinder=$("$arm_linker" -print-file-name=libgcc_s.so.1)
  export QEMU_SET_ENV=LD_LIBRARY_PATH=$QEMU_LD_PREFIX/lib64:${unwinder%/*}
  cargo test --workspace --locked --test shipped -- --ignored "${@:2}"
}

# In a subshell, so that the Rust that comes with these tools builds nothing else.
build_arm_runner() (
  from_conda "${arm_tools##*/}" "rust=$conda_rust" "rust-std-$arm_target=$conda_rust" \
    gcc_impl_linux-aarch64=14 sysroot_linux-aarch64=2.34 qemu-execve-aarch64=10.2.2
  PATH=$arm_tools/bin:$PATH
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=$arm_linker
  cargo build --locked --package fivefold-runner --target $arm_target
)
