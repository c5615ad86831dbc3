//! Routes and actions: the two kinds of string that screens hand to a shell, and that it hands back unread.

mod action;
mod history;
mod route;

pub(crate) use action::{Action, GameAction, LobbyAction};
pub(crate) use history::{Filter, HistoryPage};
pub(crate) use route::Route;
