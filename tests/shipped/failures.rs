//! A call that goes wrong on arm64 comes back as an error, and the library lives on.

use fivefold_runner::Failure;

use crate::library::{Build, Call};
use crate::phone::Phone;

#[test]
#[ignore = "needs the APK and qemu: tests/run shipped"]
fn a_bad_action_is_refused() {
    let mut phone = Phone::new(Build::Arm, 1);
    let result = phone.try_perform("nonsense", "");
    assert!(matches!(result, Err(Failure::Refusal(_))), "{result:?}");
}

#[test]
#[ignore = "needs the APK and qemu: tests/run shipped"]
fn a_panic_unwinds_into_an_error() {
    let mut phone = Phone::new(Build::Arm, 1);
    // The core has no known panic, but UniFFI's allocator has one: no `Vec` can be this long.
    let call = Call::symbol("ffi_fivefold_ffi_rustbuffer_alloc").integer(u64::MAX).returning_buffer();
    let result = phone.library.call(call).result;
    assert!(matches!(&result, Err(Failure::Panic(message)) if message.contains("capacity overflow")), "{result:?}");

    phone.open("2048");
    assert!(!phone.offered().is_empty());
}
