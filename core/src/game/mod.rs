//! What a game gives the app: its [`Rules`], and how it is run ([`Game`]), drawn ([`View`]), told ([`Words`]) and
//! searched for the player ([`Coach`]).

mod budget;
mod campaign;
mod coach;
mod daily;
mod options;
mod rules;
mod view;
mod words;

pub use budget::Budget;
pub(crate) use campaign::{Campaign, Stars};
pub(crate) use coach::{Aids, Analysis, Coach, Hint};
pub(crate) use daily::Days;
pub use options::Side;
pub(crate) use options::{Choices, Kind, Setting};
pub use rules::{Rules, Standing, Verdict};
pub(crate) use view::{Gesture, Input, InputResult, Moment, RenderState, View};
pub(crate) use words::{AccessibilityNode, Voice, Words};

use crate::base::Seed;
use crate::graphics::Accent;

/// Whose move it is in a game that is not over.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Turn<M> {
    Person,
    /// A bot's, after a search.
    Bot,
    /// There is nothing to choose: the move is played once the last one has been seen.
    Forced(M),
    /// The game waits with a message until the person plays this move.
    Pause(M),
}

/// Which end of the table of records is the good one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ranking {
    MostPoints,
    QuickestWin,
}

/// The facts about a game that never change.
#[derive(Debug, Clone, Copy)]
pub(crate) struct About {
    /// Names the game's files and routes, and starts the ids of its messages.
    pub id: &'static str,
    pub accent: Accent,
    pub ranking: Ranking,
    pub undo: bool,
    /// Each board size keeps a game in progress of its own.
    pub saves_each_size: bool,
    /// `None` in a game that always starts the same way.
    pub deals: Option<Deals>,
    pub campaign: Option<Campaign>,
}

/// How a game's deals are shared, and played as dailies. Codes that people have sent depend on all of this.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Deals {
    /// The game's number in a code, below 8.
    pub number: u64,
    /// Up to three choices that shape a deal. Both the list and each choice's values may only grow at the end.
    pub shared: &'static [&'static str],
    /// The level or tile that meets the daily goal. A win always does.
    pub daily_goal: Option<u64>,
}

/// How the session runs a game.
pub(crate) trait Game: Rules {
    const ABOUT: About;

    /// The options on offer, given what is chosen so far.
    fn settings(options: &Self::Options) -> Vec<Setting>;

    /// Puts right the options that another one rules out.
    fn tidy(options: Self::Options) -> Self::Options {
        options
    }

    fn turn(&self) -> Turn<Self::Move> {
        Turn::Person
    }

    /// Whether the position itself shows that moves were played, as it must in a game that was begun elsewhere.
    fn is_under_way(&self) -> bool {
        false
    }

    /// Whether nothing more can be played. In some games play can go on after the verdict.
    fn is_over(&self) -> bool {
        self.standing().verdict.is_some()
    }

    /// The bot's move on [`Turn::Bot`]. It runs off the UI thread.
    fn think(&self, _budget: &Budget) -> Option<Self::Move> {
        None
    }

    /// In a game whose deal takes a search: the bare board to show while that runs off the UI thread.
    fn undealt(_options: &Self::Options) -> Option<Self> {
        None
    }

    /// [`Rules::deal`], which may give up once the budget is spent.
    fn deal_within(options: &Self::Options, seed: Seed, _budget: &Budget) -> Option<Self> {
        Some(Self::deal(options, seed))
    }

    /// Whether the move deals a new board. It is then played off the UI thread, and undo stops at it.
    fn redeals(_chosen: Self::Move) -> bool {
        false
    }

    /// The stars that a won game has earned.
    fn rating(&self) -> u8 {
        0
    }
}
