//! The Gomoku engine. See docs/gomoku.md.

#[cfg(feature = "cli")]
pub mod learning;
mod points;
mod position;
mod search;
mod shapes;
mod table;
#[cfg(test)]
mod tests;
mod threats;
mod weights;

use points::Point;
use position::Position;
use search::{Search, WIN, WON};
use table::Table;
pub use weights::Weights;

use super::{Board, Rule, Stone};
use crate::base::Cell;
use crate::game::Budget;

/// A searcher that remembers positions from one move of a game to the next.
pub struct Engine<'w> {
    rule: Rule,
    weights: &'w Weights,
    nodes: u64,
    table: Table,
}

/// What a search came to.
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
        Self { rule, weights, nodes, table: Table::for_nodes(nodes) }
    }

    /// The best move that can be found; `None` if there is no legal one.
    pub fn think(&mut self, board: &Board, to_move: Stone, budget: &Budget) -> Option<Thought> {
        let mut position = Position::new(board, self.rule, to_move, self.weights);
        let moves = position.ranked_moves(board);
        let &(first, _) = moves.first()?;
        if moves.len() == 1 && position.threat(position.side(), first) < shapes::Threat::OpenFour {
            return Some(Thought { best: first.cell(), score: position.evaluate(), nodes: 0 });
        }
        // Threats alone come first, for a share of the nodes: they reach deeper than the full search can.
        let mut search = Search::new(&mut position, &mut self.table, (self.nodes / 8).min(4000), budget);
        let (best, score) = match (0..8).find_map(|threes| search.forced_win(threes, false)) {
            Some(winning) => (winning, WIN - 100),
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
        let (mut position, mut table) = (Position::new(board, rule, to_move, weights), Table::for_nodes(0));
        // The search remembers a position for each node, so this also bounds its memory.
        let mut search = Search::new(&mut position, &mut table, 800_000, budget);
        (0..=threes.min(20)).find_map(|threes| search.forced_win(threes, false)).map(Point::cell)
    }

    /// The moves that do not lose at a glance, the most natural first, each with its log-odds of being the best.
    pub fn instincts(&self, board: &Board, to_move: Stone) -> Vec<(Cell, f32)> {
        let moves = Position::new(board, self.rule, to_move, self.weights).ranked_moves(board);
        moves.into_iter().map(|(point, appeal)| (point.cell(), appeal as f32 / weights::UNIT)).collect()
    }
}

impl Position<'_> {
    fn ranked_moves(&self, board: &Board) -> Vec<(Point, i32)> {
        let centre = Point::of(Cell::new(board.size() / 2, board.size() / 2));
        if self.free().iter().count() == usize::from(board.size()).pow(2) {
            return vec![(centre, 0)];
        }
        // A side that cannot defend still has to move.
        let pools = [self.sensible_moves(), *self.fours(self.side() ^ 1), *self.free()];
        let legal = pools.into_iter().map(|pool| pool.iter().filter(|&point| self.is_legal(point)).collect::<Vec<_>>());
        let mut moves: Vec<_> = { legal }
            .find(|pool| !pool.is_empty())
            .into_iter()
            .flatten()
            .map(|point| (point, self.appeal(point)))
            .collect();
        moves.sort_by_key(|&(_, appeal)| -appeal);
        moves
    }
}
