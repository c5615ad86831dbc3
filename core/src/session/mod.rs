//! One game being played: its history, gestures, animation, background jobs and save.
//!
//! [`GameSession`](game_session::GameSession) is generic over the game, and is always in one [`Mode`](mode::Mode).
//! The layers above hold it as a [`Session`], which a [`SessionFactory`] makes.

mod aids;
mod animation;
mod any_session;
mod archive;
mod factory;
mod game_session;
mod gestures;
mod history;
mod job;
mod mode;
mod remote;
mod replay;
mod report;
mod save;
mod searches;
mod viewport;

pub(crate) use aids::{Aid, Rewind};
pub(crate) use any_session::{BoardNode, Session};
pub(crate) use factory::{FactoryOf, SessionFactory, resumed};
pub use gestures::{Gestures, Phase, Touch};
pub use job::Search;
pub(crate) use remote::RemoteSession;
pub(crate) use replay::{Progress, Step};
pub(crate) use report::{Activity, Report, Stop};
pub(crate) use save::{Deal, Export, Help};
pub use viewport::Viewport;

use crate::audio::Sound;

/// What has happened since the last frame, and what the next one needs.
#[derive(Debug, Default)]
pub(crate) struct FrameEvents {
    pub sounds: Vec<Sound>,
    /// Sentences for a screen reader.
    pub announcements: Vec<String>,
    /// The words around the board have changed.
    pub is_stale: bool,
    /// The board needs another frame.
    pub is_moving: bool,
    /// A job is waiting for a thread.
    pub has_job: bool,
}
