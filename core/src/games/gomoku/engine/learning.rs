//! Learns the [`Weights`] from self-play: values from what searches and results say, appeal from the moves chosen.
//!
//! A blend's weight is the sum of a term of its own and terms for each shape and pair of shapes in it, so that a rare
//! blend is valued like its common relatives.

use super::points::Point;
use super::position::Position;
use super::shapes::{BLENDS, SHAPES, parts};
use super::threats::Urgency;
use super::weights::{CLIMATES, UNIT, VICINITIES};
use super::{Engine, Weights};
use crate::base::{Cell, Chance};
use crate::game::{Budget, Rules, Side};
use crate::games::gomoku::{Gomoku, Rule};

/// Features are numbered: blends for the side to move, blends for the other, and then climates or vicinities.
const EXTRAS: usize = 2 * BLENDS;

/// The share of a position's target that comes from the rest of the game, and not from its own search.
const HINDSIGHT: f32 = 0.75;

/// One position that was searched.
pub struct Lesson {
    /// Each feature, and how many points have it.
    features: Vec<(u16, f32)>,
    /// The chance that the side to move wins.
    target: f32,
    /// The three features of each move, the chosen one first.
    moves: Vec<[u16; 3]>,
}

/// A game of two to six random stones around a random point, which is seldom as one-sided as a central opening.
pub fn opening(chance: &mut Chance) -> Gomoku {
    loop {
        let (spread, stones) = (5 + chance.below(7), 2 + chance.below(5));
        let (top, left) = (chance.below(16 - spread), chance.below(16 - 5));
        let moves = (0..stones).map(|_| Cell::new((top + chance.below(spread)) as u8, (left + chance.below(5)) as u8));
        if let Ok(game) = Gomoku::from_moves(Side(15), Rule::Freestyle, moves.collect()) {
            return game;
        }
    }
}

/// Plays one game against itself at so many nodes a move.
pub fn self_play(weights: &Weights, nodes: u64, chance: &mut Chance) -> Vec<Lesson> {
    let (mut game, mut engine) = (opening(chance), Engine::new(Rule::Freestyle, weights, nodes));
    let (mut lessons, mut scores) = (Vec::new(), Vec::new());
    while let Some(thought) =
        engine.think(&game.board, game.to_move(), &Budget::default()).filter(|_| scores.len() < 110)
    {
        let position = Position::new(&game.board, Rule::Freestyle, game.to_move(), weights);
        let score = (thought.nodes > 0).then(|| sigmoid(thought.score as f32 / UNIT));
        let open = matches!(position.urgency(), Urgency::Free | Urgency::Defend);
        lessons.push(open.then(|| lesson(&position, Point::of(thought.best))));
        // Now and then a plausible but unsearched move, so that the lessons include what mistakes lead to.
        let instincts = if chance.below(12) == 0 { engine.instincts(&game.board, game.to_move()) } else { Vec::new() };
        let stray = chance
            .pick(&instincts[..instincts.len().min(10)])
            .map(|(cell, _)| cell)
            .filter(|&cell| cell != thought.best);
        // What follows a stray move says nothing of the position before it.
        scores.push(score.map(|score| (score, if stray.is_some() { 0.0 } else { HINDSIGHT })));
        if game.play(stray.unwrap_or(thought.best)).is_err() || game.winner().is_some() {
            break;
        }
    }
    let mut future = if game.winner().is_some() { 1.0 } else { 0.5 };
    for (lesson, score) in lessons.iter_mut().zip(scores).rev() {
        future = score.map_or(future, |(score, hindsight)| score + hindsight * (future - score));
        lesson.iter_mut().for_each(|lesson| lesson.target = future);
        future = 1.0 - future;
    }
    lessons.into_iter().flatten().collect()
}

fn lesson(position: &Position, chosen: Point) -> Lesson {
    let (own, rival) = (position.side(), position.side() ^ 1);
    let blends = |point: Point| [position.blend(own, point), BLENDS as u16 + position.blend(rival, point)];
    let mut all: Vec<u16> =
        position.free().iter().flat_map(blends).chain([(EXTRAS + position.climate()) as u16]).collect();
    all.sort_unstable();
    let others = position.sensible_moves().iter().filter(|&point| point != chosen);
    let features = |point: Point| [blends(point)[0], blends(point)[1], (EXTRAS + position.vicinity(point)) as u16];
    Lesson {
        features: all.chunk_by(u16::eq).map(|run| (run[0], run.len() as f32)).collect(),
        target: 0.5,
        moves: [chosen].into_iter().chain(others).map(features).collect(),
    }
}

/// Weights that are sums of shared terms, trained by Adam.
struct Model {
    /// The terms of each feature.
    terms: Vec<Vec<usize>>,
    values: Vec<f32>,
    moments: Vec<(f32, f32)>,
}

impl Model {
    /// `bits` is how many the extras are made of. With `anchored`, a point that no stone bears on is worth nothing.
    fn new(bits: usize, anchored: bool) -> Self {
        let features = EXTRAS + (1 << bits);
        let (singles, pairs) = (features + bits, features + bits + 2 * SHAPES);
        let blend = |feature: usize| {
            let (role, shapes) = (feature / BLENDS, parts()[feature % BLENDS].map(|shape| shape as usize));
            if anchored && shapes[3] < super::shapes::Shape::Two as usize {
                return Vec::new();
            }
            let pair = |(one, other): (usize, usize)| pairs + (role * SHAPES + shapes[one]) * SHAPES + shapes[other];
            let shared = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(pair);
            [feature].into_iter().chain(shapes.map(|shape| singles + role * SHAPES + shape)).chain(shared).collect()
        };
        let extra = |extra: usize| {
            (0..bits).filter(|bit| extra >> bit & 1 == 1).map(|bit| features + bit).chain([EXTRAS + extra]).collect()
        };
        let count = pairs + 2 * SHAPES * SHAPES;
        Self {
            terms: (0..EXTRAS).map(blend).chain((0..1 << bits).map(extra)).collect(),
            values: vec![0.0; count],
            moments: vec![(0.0, 0.0); count],
        }
    }

    fn weights(&self) -> Vec<f32> {
        self.terms.iter().map(|terms| terms.iter().map(|&term| self.values[term]).sum()).collect()
    }

    /// `learn` adds a lesson's gradient by feature and gives its loss. The mean loss of the last batches is returned.
    fn train(
        &mut self,
        lessons: &[Lesson],
        (steps, rate, decay): (usize, f32, f32),
        chance: &mut Chance,
        learn: impl Fn(&Lesson, &[f32], &mut [f32]) -> f32,
    ) -> f32 {
        const BATCH: usize = 512;
        let mut loss = 0.0;
        for step in 0..steps {
            let (weights, mut by_feature) = (self.weights(), vec![0.0; self.terms.len()]);
            let (first, stride) = (chance.below(lessons.len()), 1 + chance.below(lessons.len()));
            let batch: f32 = (0..BATCH)
                .map(|index| learn(&lessons[(first + index * stride) % lessons.len()], &weights, &mut by_feature))
                .sum();
            loss += (batch / BATCH as f32 - loss) * 0.02;
            let mut gradients: Vec<f32> =
                self.values.iter().map(|value| value * decay * BATCH as f32 / lessons.len() as f32).collect();
            self.terms
                .iter()
                .zip(by_feature)
                .for_each(|(terms, gradient)| terms.iter().for_each(|&term| gradients[term] += gradient));
            let rate = rate * (1.0 - step as f32 / steps as f32) * (step as f32 / 100.0).min(1.0);
            for ((value, (mean, square)), gradient) in self.values.iter_mut().zip(&mut self.moments).zip(gradients) {
                (*mean, *square) = (0.9 * *mean + 0.1 * gradient, 0.99 * *square + 0.01 * gradient * gradient);
                *value -= rate * *mean / (square.sqrt() + 1e-3);
            }
        }
        loss
    }
}

/// Fits weights to the lessons, as the bytes of their file, with the two losses.
pub fn fit(lessons: &[Lesson], chance: &mut Chance) -> (Vec<u8>, [f32; 2]) {
    let (mut values, mut appeals) =
        (Model::new(CLIMATES.ilog2() as usize, true), Model::new(VICINITIES.ilog2() as usize, false));
    let value_loss = values.train(lessons, (4000, 0.002, 60.0), chance, |lesson, weights, gradient| {
        let guess =
            sigmoid(lesson.features.iter().map(|&(feature, count)| weights[usize::from(feature)] * count).sum());
        lesson
            .features
            .iter()
            .for_each(|&(feature, count)| gradient[usize::from(feature)] += (guess - lesson.target) * count);
        (guess - lesson.target).powi(2)
    });
    let appeal_loss = appeals.train(lessons, (1200, 0.02, 6.0), chance, |lesson, weights, gradient| {
        let odds =
            |features: &[u16; 3]| features.iter().map(|&feature| weights[usize::from(feature)]).sum::<f32>().exp();
        let odds: Vec<f32> = lesson.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (index, (features, odds)) in lesson.moves.iter().zip(&odds).enumerate() {
            features.iter().for_each(|&feature| gradient[usize::from(feature)] += odds / total - f32::from(index == 0));
        }
        (total / odds[0]).ln()
    });
    let (values, appeals) = (values.weights(), appeals.weights());
    let blends =
        (0..BLENDS).flat_map(|blend| [values[blend], values[BLENDS + blend], appeals[blend], appeals[BLENDS + blend]]);
    let all = blends.chain(values[EXTRAS..].iter().chain(&appeals[EXTRAS..]).copied());
    (all.flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect(), [value_loss, appeal_loss])
}

/// Weights to start from, which know only that a stronger shape is better to make and to spoil.
pub fn untaught() -> Vec<u8> {
    let worth = |blend: usize| parts()[blend].iter().map(|&shape| (shape as i16 - 3).max(0).pow(2)).sum::<i16>();
    (0..BLENDS)
        .map(worth)
        .flat_map(|worth| [worth, -worth * 2 / 3, 20 * worth, 14 * worth])
        .flat_map(i16::to_le_bytes)
        .collect()
}

fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds.clamp(-20.0, 20.0)).exp())
}
