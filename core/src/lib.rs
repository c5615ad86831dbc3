//! The core of Fivefold.
