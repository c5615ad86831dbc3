//! The positions of a game, as the trainer needs them.

use super::self_play::{Ply, Record, SIZE};
use crate::game::Side;
use crate::games::gomoku::engine::evaluator::{UNIT, sigmoid};
use crate::games::gomoku::engine::network::inputs::{Change, Classes, Inputs, NEIGHBOURS, SHOWN, has_stones};
use crate::games::gomoku::engine::network::layout::{head_number, move_traits};
use crate::games::gomoku::engine::points::{Point, Points};
use crate::games::gomoku::engine::position::Position;
use crate::games::gomoku::engine::search::WON;
use crate::games::gomoku::engine::threats::Urgency;
use crate::games::gomoku::{Board, Stone};

/// The λ of TD(λ): the share of a position's target that comes from the rest of the game, not from its own search.
const LAMBDA: f32 = 0.75;

/// A training sample: one position that was searched.
pub struct Sample {
    pub(super) head: usize,
    pub(super) threat_summary: usize,
    /// The chance that the side to move wins.
    pub(super) target: f32,
    /// The classes of each free point's patterns, as the side to move sees them. The moves come first.
    pub(super) points: Box<[[u16; SHOWN]]>,
    /// The traits of each move, the best move first. A lost position has no best move, and so none at all.
    pub(super) moves: Box<[[u8; 2]]>,
}

impl Record {
    /// A sample for each position in which the threats left a choice.
    pub fn samples(&self) -> Vec<Sample> {
        let mut position = Position::new(&Board::empty(Side(SIZE)), self.rule, Stone::Black);
        let mut inputs = Inputs::empty(SIZE);
        let play = |position: &mut Position, inputs: &mut Inputs, point: Point| {
            inputs.toggle(point, position.side(), &mut [Change::default(); NEIGHBOURS]);
            position.play(point);
        };
        for &cell in &self.opening {
            play(&mut position, &mut inputs, Point::of(cell));
        }
        let mut samples = Vec::new();
        for (ply, target) in self.plies.iter().zip(self.targets()) {
            if matches!(position.urgency(), Urgency::Free | Urgency::Defend) {
                samples.push(self.sample(&position, &inputs, ply, target));
            }
            play(&mut position, &mut inputs, Point::of(ply.played));
        }
        samples
    }

    /// Each position's λ-return, worked back from the last search.
    fn targets(&self) -> Vec<f32> {
        let mut targets = Vec::new();
        let mut later: Option<f32> = None;
        for ply in self.plies.iter().rev() {
            let mut target = later.map(|later| 1.0 - later);
            if let Some(score) = ply.score {
                let estimate = sigmoid(score as f32 / UNIT);
                // What follows an exploring move says nothing of the position before it, and a proof needs no more.
                let lambda = if ply.played != ply.best || score.abs() >= WON { 0.0 } else { LAMBDA };
                target = Some(estimate + lambda * (target.unwrap_or(estimate) - estimate));
            }
            targets.push(target.unwrap_or(0.5));
            later = target;
        }
        targets.reverse();
        targets
    }

    fn sample(&self, position: &Position, inputs: &Inputs, ply: &Ply, target: f32) -> Sample {
        let side = position.side();
        let best = Points::of(Point::of(ply.best));
        let others = position.sensible_moves().without(&best);
        let moves = best.iter().chain(others.iter());
        let classes = &Classes::get().of_pattern;
        let seen = |point: Point| inputs.at(point).map(|pattern| classes[usize::from(pattern)][side]);
        // A point with no stone around it has no features, whatever the weights.
        let is_touched = |&point: &Point| inputs.at(point).into_iter().any(has_stones);
        let rest = position.free().without(&others).without(&best).iter().filter(is_touched);
        let is_lost = ply.score.is_some_and(|score| score <= -WON);
        let traits = moves.map(|point| move_traits(position, point).map(|index| index as u8));
        Sample {
            head: head_number(self.rule, side),
            threat_summary: position.threat_summary(),
            target,
            points: best.iter().chain(others.iter()).chain(rest).map(seen).collect(),
            moves: if is_lost { Box::default() } else { traits.collect() },
        }
    }
}
