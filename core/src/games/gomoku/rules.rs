//! A game of Gomoku: turns, the five and the draw.

use serde::{Deserialize, Serialize};

use super::board::{AXES, Board};
use super::{Opponent, Options, Rule, Size, Stone};
use crate::{Cell, Rules, Seed, Standing, Verdict};

/// A game as raw data.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Setup {
    size: Size,
    rule: Rule,
    /// The bot's side; `None` when two people play.
    bot: Option<Stone>,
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
    #[error("the game is over")]
    Over,
}

impl Gomoku {
    /// The game between two people after these moves.
    ///
    /// # Errors
    /// If one of them is illegal.
    pub fn from_moves(size: Size, rule: Rule, moves: Vec<Cell>) -> Result<Self, Refusal> {
        Setup { size, rule, bot: None, seed: Seed(0), moves }.try_into()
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
        let mut game = Self::unplayed(setup.clone());
        setup.moves.into_iter().try_for_each(|crossing| game.play(crossing).map(drop))?;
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
        let bot = (options.opponent == Opponent::Bot).then(|| options.colour.rival());
        Self::unplayed(Setup { size: options.size, rule: options.rule, bot, seed, moves: Vec::new() })
    }

    fn moves(&self) -> Vec<Cell> {
        if self.winning_row.is_some() { Vec::new() } else { self.board.free().collect() }
    }

    fn check(&self, crossing: Cell) -> Result<(), Refusal> {
        if self.winning_row.is_some() {
            Err(Refusal::Over)
        } else if !crossing.is_on(self.board.size()) {
            Err(Refusal::OffBoard(crossing))
        } else if self.board.at(crossing).is_some() {
            Err(Refusal::Taken(crossing))
        } else {
            Ok(())
        }
    }

    fn play(&mut self, crossing: Cell) -> Result<Cell, Refusal> {
        self.check(crossing)?;
        let stone = self.to_move();
        self.board.put(crossing, stone);
        self.setup.moves.push(crossing);
        let mut rows = AXES.into_iter().map(|axis| self.board.row(crossing, stone, axis));
        self.winning_row = rows.find(|row| self.setup.rule.wins_with(row.len()));
        Ok(crossing)
    }

    fn standing(&self) -> Standing {
        let verdict = match (self.winner(), self.bot()) {
            (None, _) => self.board.free().next().is_none().then_some(Verdict::Drawn),
            (Some(_), None) => Some(Verdict::Ended),
            (Some(winner), Some(bot)) => Some(if winner == bot { Verdict::Lost } else { Verdict::Won }),
        };
        Standing { verdict, score: self.placed(self.bot().map_or(Stone::Black, Stone::rival)) as u64, reached: None }
    }
}
