//! Routes and actions: the two kinds of string that screens hand to a shell, and that it hands back unread.

mod action;
mod route;

pub(crate) use action::{Action, LobbyAction};
pub(crate) use route::Route;
