//! What a position is worth and which moves to try first, by the linear weights or by the network.

use super::network::{Accumulator, Network};
use super::points::{Point, Points};
use super::position::Position;
use super::shapes::Threat;
use super::weights::Weights;
use crate::games::gomoku::Rule;

/// The score of one unit of log-odds.
pub(super) const UNIT: f32 = 256.0;
/// Evaluations stay within this, far below the scores of forced wins.
const MAX_EVALUATION: i32 = 6000;
/// The number of [threat summaries](Position::threat_summary).
pub(super) const THREAT_SUMMARIES: usize = 1 << 9;
/// The number of [vicinities](Position::vicinity).
pub(super) const VICINITIES: usize = 1 << 4;

/// What an engine has learned.
#[derive(Clone, Copy)]
pub(super) enum Model<'w> {
    Linear(&'w Weights),
    Network(&'w Network),
}

/// A model at work on one position, and on those that moves from it lead to.
pub(super) enum Evaluator<'w> {
    Linear(&'w Weights),
    Network(Box<Accumulator<'w>>),
}

impl<'w> Evaluator<'w> {
    pub fn new(model: Model<'w>, rule: Rule, position: &Position) -> Self {
        match model {
            Model::Linear(weights) => Self::Linear(weights),
            Model::Network(network) => Self::Network(Box::new(Accumulator::new(network, rule, position.root()))),
        }
    }

    /// The static evaluation, for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let score = match self {
            Self::Linear(weights) => weights.evaluate(position),
            Self::Network(accumulator) => accumulator.evaluate(position),
        };
        score.clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// Adds the moves to the list, each with its policy score: its log-odds of being the best, against the others.
    pub fn score_moves(&mut self, position: &Position, moves: Points, list: &mut Vec<(i32, Point)>) {
        match self {
            Self::Linear(weights) => {
                list.extend(moves.iter().map(|point| (weights.policy_score(position, point), point)))
            }
            Self::Network(accumulator) => accumulator.score_moves(position, moves, list),
        }
    }

    /// The legal ones among the moves with their policy scores, the highest first.
    pub fn rank_legal(&mut self, position: &Position, moves: Points) -> Vec<(i32, Point)> {
        let mut ranked = Vec::new();
        self.score_moves(position, moves, &mut ranked);
        ranked.retain(|&(_, point)| position.is_legal(point));
        ranked.sort_unstable_by_key(|&(policy_score, point)| (-policy_score, point));
        ranked
    }
}

impl Position {
    /// Which threats each side can make, a bit for each.
    pub fn threat_summary(&self) -> usize {
        use Threat::{DoubleThree, Four, FourThree, OpenFour, Three};
        let own = self.side();
        let rival = self.side() ^ 1;
        let signs =
            [Three, DoubleThree, Four, FourThree].into_iter().flat_map(|threat| [(own, threat), (rival, threat)]);
        signs
            .chain([(rival, OpenFour)])
            .fold(0, |bits, (side, threat)| bits << 1 | usize::from(self.count(side, threat) > 0))
    }

    /// Whether the point is near each side's last stone, and whether it is in reach of it, a bit for each.
    pub fn vicinity(&self, point: Point) -> usize {
        self.last(self.side()).closeness(point) << 2 | self.last(self.side() ^ 1).closeness(point)
    }
}

/// The probability that log-odds stand for.
#[cfg(feature = "cli")]
pub(super) fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds.clamp(-20.0, 20.0)).exp())
}
