//! Games of the engine against itself, and the training samples that they give.

use super::{EXTRAS, Lesson, sigmoid};
use crate::base::{Cell, Chance};
use crate::game::{Budget, Rules, Side};
use crate::games::gomoku::engine::evaluator::UNIT;
use crate::games::gomoku::engine::points::Point;
use crate::games::gomoku::engine::position::Position;
use crate::games::gomoku::engine::shapes::BLENDS;
use crate::games::gomoku::engine::threats::Urgency;
use crate::games::gomoku::{Engine, Gomoku, Rule, Weights};

/// The λ of TD(λ): the share of a position's target that comes from the rest of the game, not from its own search.
const LAMBDA: f32 = 0.75;
/// A game that lasts so many plies counts as a draw.
const MAX_PLIES: usize = 110;
/// One move in so many explores, by drawing from so many of the policy's best.
const EXPLORATION_ODDS: usize = 12;
const EXPLORATION_MOVES: usize = 10;

/// One move of a game.
struct Ply {
    /// `None` if threats left no choice.
    lesson: Option<Lesson>,
    /// The search's chance that the side to move wins; `None` if the move needed no search.
    estimate: Option<f32>,
    explored: bool,
}

/// A game of two to six random stones around a random point, which is seldom as one-sided as a central opening.
pub fn opening(chance: &mut Chance) -> Gomoku {
    const SIZE: u8 = 15;
    const WIDTH: usize = 5;
    loop {
        let height = 5 + chance.below(7);
        let stones = 2 + chance.below(5);
        let top = chance.below(usize::from(SIZE) + 1 - height);
        let left = chance.below(usize::from(SIZE) + 1 - WIDTH);
        let mut moves = Vec::new();
        for _ in 0..stones {
            let row = top + chance.below(height);
            let column = left + chance.below(WIDTH);
            moves.push(Cell::new(row as u8, column as u8));
        }
        if let Ok(game) = Gomoku::from_moves(Side(SIZE), Rule::Freestyle, moves) {
            return game;
        }
    }
}

/// Plays one game against itself at so many nodes a move.
pub fn self_play(weights: &Weights, nodes: u64, chance: &mut Chance) -> Vec<Lesson> {
    let mut game = opening(chance);
    let mut engine = Engine::new(Rule::Freestyle, weights, nodes);
    let mut plies = Vec::new();
    while plies.len() < MAX_PLIES {
        let Some(thought) = engine.think(&game.board, game.to_move(), &Budget::default()) else { break };
        let position = Position::new(&game.board, Rule::Freestyle, game.to_move());
        let has_choice = matches!(position.urgency(), Urgency::Free | Urgency::Defend);
        let chosen = explore(&engine, &game, chance).unwrap_or(thought.best);
        plies.push(Ply {
            lesson: has_choice.then(|| lesson(&position, Point::of(thought.best))),
            estimate: (thought.nodes > 0).then(|| sigmoid(thought.score as f32 / UNIT)),
            explored: chosen != thought.best,
        });
        let played = game.play(chosen);
        if played.is_err() || game.winner().is_some() {
            break;
        }
    }
    let result = if game.winner().is_some() { 1.0 } else { 0.5 };
    set_targets(&mut plies, result);
    plies.into_iter().filter_map(|ply| ply.lesson).collect()
}

/// Now and then a plausible but unsearched move, so that the samples include what mistakes lead to.
fn explore(engine: &Engine, game: &Gomoku, chance: &mut Chance) -> Option<Cell> {
    let explores = chance.below(EXPLORATION_ODDS) == 0;
    let mut moves = if explores { engine.instincts(&game.board, game.to_move()) } else { Vec::new() };
    moves.truncate(EXPLORATION_MOVES);
    chance.pick(&moves).map(|(cell, _)| cell)
}

/// Gives each sample its λ-return, working back from the result for the side that moved last.
fn set_targets(plies: &mut [Ply], result: f32) {
    let mut target = result;
    for ply in plies.iter_mut().rev() {
        if let Some(estimate) = ply.estimate {
            // What follows an exploring move says nothing of the position before it.
            let lambda = if ply.explored { 0.0 } else { LAMBDA };
            target = estimate + lambda * (target - estimate);
        }
        if let Some(lesson) = &mut ply.lesson {
            lesson.target = target;
        }
        target = 1.0 - target;
    }
}

/// The position's features, with an even target for now.
fn lesson(position: &Position, chosen: Point) -> Lesson {
    let own = position.side();
    let blends = |point: Point| [position.blend(own, point), BLENDS as u16 + position.blend(own ^ 1, point)];
    let mut features: Vec<u16> = position.free().iter().flat_map(blends).collect();
    features.push((EXTRAS + position.threat_summary()) as u16);
    features.sort_unstable();

    let policy_features = |point: Point| {
        let [own_blend, rival_blend] = blends(point);
        [own_blend, rival_blend, (EXTRAS + position.vicinity(point)) as u16]
    };
    let others = position.sensible_moves().iter().filter(|&point| point != chosen);
    Lesson {
        features: features.chunk_by(u16::eq).map(|run| (run[0], run.len() as f32)).collect(),
        target: 0.5,
        moves: std::iter::once(chosen).chain(others).map(policy_features).collect(),
    }
}
