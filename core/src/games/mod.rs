//! The games. Each has a folder of its own, with its rules and its solvers or opponents.

pub mod chat_noir;
pub mod gomoku;
pub mod ludo;
pub mod popstar;
pub mod twenty48;
