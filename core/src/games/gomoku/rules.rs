//! A game of Gomoku: turns, the five and the draw.

use serde::{Deserialize, Serialize};

use super::board::{AXES, Board};
use super::{Level, Opponent, Options, Rule, Size, Stone};
use crate::base::{Cell, Seed};
use crate::game::{Rules, Standing, Verdict};

pub(super) const RENJU_SIZE: Size = crate::game::Side(15);

/// A game as raw data.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    size: Size,
    rule: Rule,
    /// The bot's side; `None` when two people play.
    bot: Option<Stone>,
    level: Level,
    /// Varies the bot's play from game to game.
    seed: Seed,
    moves: Vec<Cell>,
}

/// A game of Gomoku.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Setup", into = "Setup")]
pub struct Gomoku {
    setup: Setup,
    pub(super) board: Board,
    pub(super) winning_row: Option<Vec<Cell>>,
}

/// Why a stone cannot be placed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum Refusal {
    #[error("{0} is off the board")]
    OffBoard(Cell),
    #[error("{0} is taken")]
    Taken(Cell),
    #[error("{0} is forbidden to black")]
    Forbidden(Cell),
    #[error("Renju is played on 15 lines")]
    RenjuSize,
    #[error("the game is over")]
    Over,
}

impl Gomoku {
    /// The game between two people after these moves.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn from_moves(size: Size, rule: Rule, moves: Vec<Cell>) -> Result<Self, Refusal> {
        Setup { size, rule, bot: None, level: Level::default(), seed: Seed(0), moves }.try_into()
    }

    /// Who has made five.
    pub fn winner(&self) -> Option<Stone> {
        self.winning_row.as_ref().map(|_| self.to_move().rival())
    }

    /// Whose turn it is.
    pub fn to_move(&self) -> Stone {
        if self.played().len().is_multiple_of(2) { Stone::Black } else { Stone::White }
    }

    /// The moves so far.
    pub fn played(&self) -> &[Cell] {
        &self.setup.moves
    }

    /// The stones.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Whether the crossing is free, but the side to move may not take it.
    pub(super) fn is_forbidden(&self, crossing: Cell) -> bool {
        self.has_forbidden_points() && self.board.is_forbidden(crossing)
    }

    /// Whether Renju's bans bind the side to move.
    pub(super) fn has_forbidden_points(&self) -> bool {
        self.rule() == Rule::Renju && self.to_move() == Stone::Black
    }

    pub(super) fn level(&self) -> Level {
        self.setup.level
    }

    pub(super) fn rule(&self) -> Rule {
        self.setup.rule
    }

    pub(super) fn bot(&self) -> Option<Stone> {
        self.setup.bot
    }

    pub(super) fn seed(&self) -> Seed {
        self.setup.seed
    }

    /// How many stones a side has placed.
    pub(super) fn placed(&self, stone: Stone) -> usize {
        (self.played().len() + usize::from(stone == Stone::Black)) / 2
    }

    fn unplayed(setup: Setup) -> Self {
        Self { board: Board::empty(setup.size), setup: Setup { moves: Vec::new(), ..setup }, winning_row: None }
    }
}

impl TryFrom<Setup> for Gomoku {
    type Error = Refusal;

    fn try_from(setup: Setup) -> Result<Self, Refusal> {
        if setup.rule == Rule::Renju && setup.size != RENJU_SIZE {
            return Err(Refusal::RenjuSize);
        }
        let mut game = Self::unplayed(setup.clone());
        for crossing in setup.moves {
            game.play(crossing)?;
        }
        Ok(game)
    }
}

impl From<Gomoku> for Setup {
    fn from(game: Gomoku) -> Self {
        game.setup
    }
}

impl Rules for Gomoku {
    type Options = Options;
    type Move = Cell;
    /// Where the stone went.
    type Events = Cell;
    type Refusal = Refusal;

    fn deal(options: &Options, seed: Seed) -> Self {
        let size = if options.rule == Rule::Renju { RENJU_SIZE } else { options.size };
        let bot = (options.opponent == Opponent::Bot).then(|| options.colour.rival());
        Self::unplayed(Setup { size, rule: options.rule, bot, level: options.level, seed, moves: Vec::new() })
    }

    fn moves(&self) -> Vec<Cell> {
        self.board.free().filter(|&crossing| self.check(crossing).is_ok()).collect()
    }

    fn check(&self, crossing: Cell) -> Result<(), Refusal> {
        if self.winning_row.is_some() {
            return Err(Refusal::Over);
        }
        self.board.check_free(crossing)?;
        if self.is_forbidden(crossing) { Err(Refusal::Forbidden(crossing)) } else { Ok(()) }
    }

    fn play(&mut self, crossing: Cell) -> Result<Cell, Refusal> {
        self.check(crossing)?;
        let stone = self.to_move();
        self.board.put(crossing, Some(stone));
        self.setup.moves.push(crossing);
        let five =
            AXES.into_iter().find(|&axis| self.rule().wins_with(stone, self.board.length(crossing, stone, axis)));
        self.winning_row = five.map(|axis| self.board.row(crossing, stone, axis).collect());
        Ok(crossing)
    }

    fn standing(&self) -> Standing {
        let verdict = match (self.winner(), self.bot()) {
            (None, _) => self.board.free().all(|crossing| self.is_forbidden(crossing)).then_some(Verdict::Drawn),
            (Some(_), None) => Some(Verdict::Ended),
            (Some(winner), Some(bot)) => Some(if winner == bot { Verdict::Lost } else { Verdict::Won }),
        };
        let person = self.bot().map_or(Stone::Black, Stone::rival);
        Standing { verdict, score: self.placed(person) as u64, reached: None }
    }
}
