//! One binary for all the tests that span games, because linking is the slow part.
#![expect(clippy::unwrap_used, reason = "the helpers are test code too")]

mod aids;
mod keeping;
mod opponents;
mod phone;
mod properties;
mod rules;
mod scripted;
mod sessions;
mod touch_and_sight;
