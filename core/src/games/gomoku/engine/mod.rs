//! The Gomoku engine. See docs/gomoku.md.

mod points;
mod position;
mod search;
mod shapes;
#[cfg(test)]
mod tests;
mod threats;
#[cfg(feature = "cli")]
pub mod training;
mod transposition;
mod weights;

use points::{Point, Points};
use position::Position;
use search::{Search, WIN, WON};
use transposition::TranspositionTable;
pub use weights::Weights;

use super::{Board, Rule, Stone};
use crate::base::Cell;
use crate::game::Budget;

/// The threat-space search before the main search gets this share of the nodes, up to a limit.
const THREAT_SEARCH_SHARE: u64 = 8;
const THREAT_SEARCH_NODES: u64 = 4000;
const THREAT_SEARCH_THREES: u8 = 7;
/// The score of a win by threats, whose length is not known.
const THREAT_WIN: i32 = WIN - 100;
/// The limits of [`Engine::forced_win`]. It remembers a position for each node, so they also bound its memory.
const FORCED_WIN_NODES: u64 = 800_000;
const FORCED_WIN_THREES: u8 = 20;

/// A searcher that remembers positions from one move of a game to the next.
pub struct Engine<'w> {
    rule: Rule,
    weights: &'w Weights,
    nodes: u64,
    table: TranspositionTable,
}

/// A search result: the best move, its score and the node count.
#[doc(alias = "SearchResult")]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Thought {
    /// The move to play.
    pub best: Cell,
    /// For the side to move; 256 is one unit of log-odds.
    pub score: i32,
    /// How many positions were looked at.
    pub nodes: u64,
}

impl Thought {
    /// Whether the side to move can force five.
    pub fn is_won(&self) -> bool {
        self.score >= WON
    }

    /// Whether the other side can.
    pub fn is_lost(&self) -> bool {
        self.score <= -WON
    }
}

impl<'w> Engine<'w> {
    /// An engine whose every search stops after so many nodes, or sooner if its budget is spent.
    pub fn new(rule: Rule, weights: &'w Weights, nodes: u64) -> Self {
        Self { rule, weights, nodes, table: TranspositionTable::for_nodes(nodes) }
    }

    /// Searches for the best move; `None` if there is no legal one.
    #[doc(alias = "search")]
    pub fn think(&mut self, board: &Board, to_move: Stone, budget: &Budget) -> Option<Thought> {
        let mut position = Position::new(board, self.rule, to_move, self.weights);
        let moves = position.ranked_moves(board);
        let &(first, _) = moves.first()?;
        if moves.len() == 1 && position.threat(position.side(), first) < shapes::Threat::OpenFour {
            return Some(Thought { best: first.cell(), score: position.evaluate(), nodes: 0 });
        }
        // Threats alone come first, for a share of the nodes: they reach deeper than the full search can.
        let threat_nodes = (self.nodes / THREAT_SEARCH_SHARE).min(THREAT_SEARCH_NODES);
        let mut search = Search::new(&mut position, &mut self.table, threat_nodes, budget);
        let (best, score) = match search.shortest_forced_win(THREAT_SEARCH_THREES) {
            Some(winning) => (winning, THREAT_WIN),
            None => {
                search.limit = self.nodes;
                search.deepen(first)
            }
        };
        Some(Thought { best: best.cell(), score, nodes: search.nodes })
    }

    /// The first move of a win by fours alone (VCF), or with up to `threes` open threes among them (VCT).
    pub fn forced_win(
        board: &Board,
        rule: Rule,
        to_move: Stone,
        threes: u8,
        weights: &Weights,
        budget: &Budget,
    ) -> Option<Cell> {
        let mut position = Position::new(board, rule, to_move, weights);
        let mut table = TranspositionTable::for_nodes(0);
        let mut search = Search::new(&mut position, &mut table, FORCED_WIN_NODES, budget);
        search.shortest_forced_win(threes.min(FORCED_WIN_THREES)).map(Point::cell)
    }

    /// The policy: the moves that do not lose at once, the likeliest first, each with its log-odds of being the best.
    #[doc(alias = "policy")]
    pub fn instincts(&self, board: &Board, to_move: Stone) -> Vec<(Cell, f32)> {
        let moves = Position::new(board, self.rule, to_move, self.weights).ranked_moves(board);
        moves.into_iter().map(|(point, policy_score)| (point.cell(), policy_score as f32 / weights::UNIT)).collect()
    }
}

impl Position<'_> {
    /// The root's legal moves with their policy scores, the highest first.
    fn ranked_moves(&self, board: &Board) -> Vec<(Point, i32)> {
        let centre = Point::of(Cell::new(board.size() / 2, board.size() / 2));
        if self.free().iter().count() == usize::from(board.size()).pow(2) {
            return vec![(centre, 0)];
        }
        // A side that cannot defend still has to move.
        let pools = [self.sensible_moves(), *self.fours(self.side() ^ 1), *self.free()];
        let scored = |pool: Points| -> Vec<(Point, i32)> {
            let legal = pool.iter().filter(|&point| self.is_legal(point));
            legal.map(|point| (point, self.policy_score(point))).collect()
        };
        let mut moves = pools.into_iter().map(scored).find(|moves| !moves.is_empty()).unwrap_or_default();
        moves.sort_by_key(|&(_, policy_score)| -policy_score);
        moves
    }
}
