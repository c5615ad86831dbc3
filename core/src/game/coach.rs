//! The searches that help a player. All of them run off the UI thread, and stop when their budget is spent.

use super::{Budget, Rules};

/// What a search makes of a position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Hint<M> {
    Play(M),
    /// No winning line was found, though there may be one.
    Unknown,
    /// It is proved that there is none.
    Lost,
}

/// A line to step through once play has stopped.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Analysis<M> {
    /// From the start of the history.
    pub line: Vec<M>,
    /// The index of the move in it that deserves a look.
    pub marked: Option<usize>,
}

/// Which of a coach's searches a game has.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Aids {
    pub hints: bool,
    /// The hints can play on by themselves.
    pub watch: bool,
    pub analysis: bool,
}

impl Aids {
    pub const NONE: Self = Self { hints: false, watch: false, analysis: false };
}

pub(crate) trait Coach: Rules {
    const AIDS: Aids = Aids::NONE;

    /// The budget has no deadline: each game knows how long is worth waiting.
    fn hint(&self, _budget: &Budget) -> Hint<Self::Move> {
        Hint::Unknown
    }

    /// Looks back on the moves that were played from this position.
    fn analyse(&self, played: &[Self::Move], _budget: &Budget) -> Analysis<Self::Move> {
        Analysis { line: played.to_vec(), marked: None }
    }
}
