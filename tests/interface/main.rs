//! A program that uses the whole public interface of version 1.0: if it stops compiling, a release would break others.
//!
//! It names every item by its path, with its signature, fields, variants and traits. Structs and enums are taken apart
//! with no wildcard, unless they were released as free to grow. Add to it at each release, and never change a line.
#![allow(
    dead_code,
    unreachable_patterns,
    reason = "it only has to compile, and a wildcard is there for later variants"
)]
#![allow(clippy::all, clippy::pedantic, reason = "it spells out the signatures as they were released")]

use std::fmt::{Debug, Display};
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Compiles only if the type has these traits.
macro_rules! implements {
    ($checked:ty: $($traits:tt)+) => {{
        fn check<T: $($traits)+>() {}
        check::<$checked>();
    }};
}

mod chat_noir;
mod chat_noir_campaign;
mod chat_noir_tools;
mod gomoku;
mod gomoku_learning;
mod ludo;
mod ludo_learning;
mod net;
mod own_rules;
mod popstar;
mod popstar_tuning;
mod rooms;
mod root;
mod twenty48;

/// Compiles only if the value is of this type.
fn is<T>(_: T) {}

fn main() {}
