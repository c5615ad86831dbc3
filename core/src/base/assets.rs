//! The large tables that come with the library.

/// The bytes of a file that `build.rs` has deflated.
macro_rules! packed {
    ($file:literal) => {
        miniz_oxide::inflate::decompress_to_vec(include_bytes!(concat!(env!("OUT_DIR"), "/", $file)))
            .expect("the build deflated it")
    };
}
pub(crate) use packed;
