//! Playing across phones.

pub(crate) mod client;
pub(crate) mod protocol;
pub(crate) mod transport;
