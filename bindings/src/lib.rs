//! The UniFFI facade over Fivefold's core.

uniffi::setup_scaffolding!();

/// The version of the core.
#[uniffi::export]
fn version() -> String {
    env!("CARGO_PKG_VERSION").to_owned()
}
