//! The searches of a review: what one position is worth, and the line that shows it.

use serde::{Deserialize, Serialize};

use crate::base::Cell;
use crate::game::reviewing::prepended;
use crate::game::{Budget, Rules};
use crate::games::gomoku::{Engine, Gomoku, Network, Rule};

/// The node limit for a position of the game, and for a move that only continues a line.
const POSITION_NODES: u64 = 30_000;
const CONTINUATION_NODES: u64 = 2000;
/// How many moves are tried in the place of one that is proved to lose.
const DEFENCES: usize = 12;
/// The most moves in a line that forces five, and in any other.
const FORCED_LINE_MOVES: usize = 61;
const QUIET_LINE_MOVES: usize = 3;
/// The engine's score for one unit of log-odds.
const SCORE_PER_LOG_ODDS: f32 = 256.0;

/// The winning chances of one side, in percent. Only a proof gives 0 or 100.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) struct Chances(u8);

impl Chances {
    pub const LOST: Self = Self(0);
    /// No defence was found, but not every one was tried.
    pub const HOPELESS: Self = Self(1);
    const EVEN: Self = Self(50);
    pub const WON: Self = Self(100);

    fn estimated(score: i32) -> Self {
        let probability = 1.0 / (1.0 + (-score as f32 / SCORE_PER_LOG_ODDS).exp());
        Self((100.0 * probability).round().clamp(2.0, 98.0) as u8)
    }

    pub fn percent(self) -> u8 {
        self.0.min(100)
    }

    /// The other side's chances.
    pub fn reversed(self) -> Self {
        Self(100 - self.percent())
    }

    fn is_proved(self) -> bool {
        self == Self::WON || self == Self::LOST
    }
}

/// What is known of a position.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Assessment {
    /// For the side to move.
    pub chances: Chances,
    /// The best line. Where the result is proved, it goes on to the five.
    pub line: Vec<Cell>,
}

/// The engines of one slice, and the work that they have done.
pub(super) struct Assessor<'a> {
    deep: Engine<'static>,
    quick: Engine<'static>,
    budget: &'a Budget,
    pub nodes: u64,
}

impl<'a> Assessor<'a> {
    pub fn new(rule: Rule, budget: &'a Budget) -> Self {
        let deep = Engine::with_network(rule, Network::learned(), POSITION_NODES);
        let quick = Engine::with_network(rule, Network::learned(), CONTINUATION_NODES);
        Self { deep, quick, budget, nodes: 0 }
    }

    /// Assesses a position. `sequel` is the move that was played in it, with the assessment of where that led.
    pub fn assess(&mut self, position: &Gomoku, sequel: Option<(Cell, &Assessment)>) -> Assessment {
        let (mut chances, mut best) = self.search(position);
        if let Some((played, next)) = sequel {
            // The next position was searched from one move further on, so it knows more about the move played.
            let after = next.chances.reversed();
            if after <= Chances::HOPELESS && !chances.is_proved() {
                (chances, best) = self.find_defence(position, played, best);
                chances = chances.max(after);
            } else if after > chances || (best == Some(played) && after.is_proved() == chances.is_proved()) {
                let mut line = prepended(played, &next.line);
                if !after.is_proved() {
                    line.truncate(QUIET_LINE_MOVES);
                }
                // A proof that this position is lost stands, even if the next search did not find it again.
                if chances != Chances::LOST || after == Chances::LOST {
                    return Assessment { chances: after, line };
                }
            }
        }
        let line = best.map_or_else(Vec::new, |best| self.line_from(position, best, chances));
        Assessment { chances, line }
    }

    /// The chances of the side to move, and its best move unless the game is over.
    fn search(&mut self, position: &Gomoku) -> (Chances, Option<Cell>) {
        if position.winner().is_some() {
            return (Chances::LOST, None);
        }
        let Some(result) = self.deep.think(position.board(), position.to_move(), self.budget) else {
            return (Chances::EVEN, None);
        };
        self.nodes += result.nodes;
        let chances = if result.is_won() {
            Chances::WON
        } else if result.is_lost() {
            Chances::LOST
        } else if result.nodes == 0 {
            // The engine gives an only move without a search, and so without a verdict.
            self.chances_after(position, result.best)
        } else {
            Chances::estimated(result.score)
        };
        (chances, Some(result.best))
    }

    /// The mover's chances after a move.
    fn chances_after(&mut self, position: &Gomoku, crossing: Cell) -> Chances {
        let mut after = position.clone();
        if after.play(crossing).is_err() {
            return Chances::LOST;
        }
        self.search(&after).0.reversed()
    }

    /// A move that holds, in the place of one that loses. The engine's `favourite` is tried first.
    fn find_defence(&mut self, position: &Gomoku, played: Cell, favourite: Option<Cell>) -> (Chances, Option<Cell>) {
        let policy = self.deep.instincts(position.board(), position.to_move());
        let mut candidates: Vec<Cell> = policy.into_iter().map(|(crossing, _)| crossing).collect();
        candidates.retain(|&crossing| crossing != played);
        candidates.sort_by_key(|&crossing| Some(crossing) != favourite);
        let mut all_lose = candidates.len() <= DEFENCES;
        for &candidate in candidates.iter().take(DEFENCES) {
            let chances = self.chances_after(position, candidate);
            if chances > Chances::HOPELESS {
                return (chances, Some(candidate));
            }
            all_lose &= chances == Chances::LOST;
        }
        let chances = if all_lose { Chances::LOST } else { Chances::HOPELESS };
        (chances, Some(played))
    }

    /// The line that starts with `first`, as the engine plays it on for both sides.
    fn line_from(&mut self, start: &Gomoku, first: Cell, chances: Chances) -> Vec<Cell> {
        let attacker = match chances {
            Chances::WON => Some(start.to_move()),
            Chances::LOST => Some(start.to_move().rival()),
            _ => None,
        };
        let most_moves = if attacker.is_some() { FORCED_LINE_MOVES } else { QUIET_LINE_MOVES };
        let mut position = start.clone();
        let mut line = Vec::new();
        let mut next = first;
        while position.play(next).is_ok() {
            line.push(next);
            if line.len() == most_moves || position.winner().is_some() || self.budget.is_spent() {
                break;
            }
            let is_attacking = attacker == Some(position.to_move());
            let engine = if is_attacking { &mut self.deep } else { &mut self.quick };
            let Some(result) = engine.think(position.board(), position.to_move(), self.budget) else { break };
            self.nodes += result.nodes;
            // The line stops where the attacker cannot find the win again, and does not go on by guesswork.
            if is_attacking && result.nodes > 0 && !result.is_won() {
                break;
            }
            next = result.best;
        }
        line
    }
}
