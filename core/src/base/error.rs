//! What can go wrong when a shell or a script calls the core.

/// A call that the core turned down. Nothing has changed.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// No screen has this route.
    #[error("there is no screen at '{0}'")]
    Route(String),
    /// The action did not come from a screen of this version.
    #[error("the action cannot be read: {0}")]
    Action(String),
    /// An option has a value that the game does not offer.
    #[error("bad option: {0}")]
    Option(String),
    /// The rules refuse the move.
    #[error("illegal move: {0}")]
    Move(String),
    /// The shell passed a date, a size or a name that makes no sense.
    #[error("bad input: {0}")]
    Input(String),
}

/// A validation error: raw data describes no position of the game.
#[doc(alias = "InvalidPosition")]
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("impossible position: {0}")]
pub struct Impossible(String);

impl Impossible {
    pub(crate) fn new(why: impl Into<String>) -> Self {
        Self(why.into())
    }

    /// Fails with `why` unless the condition holds.
    pub(crate) fn unless(holds: bool, why: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(why)) }
    }
}
