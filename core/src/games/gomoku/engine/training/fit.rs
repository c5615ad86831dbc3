//! The two losses, and the file that the fitted weights go into.

use super::model::{Model, Schedule};
use super::{EXTRAS, Lesson, sigmoid};
use crate::base::Chance;
use crate::games::gomoku::engine::evaluator::{THREAT_SUMMARIES, UNIT, VICINITIES};
use crate::games::gomoku::engine::shapes::{BLENDS, Shape, parts};

const VALUE_SCHEDULE: Schedule = Schedule { steps: 4000, rate: 0.002, weight_decay: 60.0 };
const POLICY_SCHEDULE: Schedule = Schedule { steps: 1200, rate: 0.02, weight_decay: 6.0 };

/// Fits weights to the samples. Gives the bytes of their file, and the losses of the evaluation and of the policy.
pub fn fit(lessons: &[Lesson], chance: &mut Chance) -> (Vec<u8>, [f32; 2]) {
    let mut value = Model::new(THREAT_SUMMARIES.ilog2() as usize, true);
    let mut policy = Model::new(VICINITIES.ilog2() as usize, false);
    let losses = [
        value.train(lessons, &VALUE_SCHEDULE, chance, value_loss),
        policy.train(lessons, &POLICY_SCHEDULE, chance, policy_loss),
    ];
    (to_bytes(&value.weights(), &policy.weights()), losses)
}

/// Logistic regression: adds the cross-entropy's gradient, and gives the squared error.
fn value_loss(lesson: &Lesson, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let log_odds = lesson.features.iter().map(|&(feature, count)| weights[usize::from(feature)] * count).sum();
    let error = sigmoid(log_odds) - lesson.target;
    for &(feature, count) in &lesson.features {
        gradient[usize::from(feature)] += error * count;
    }
    error.powi(2)
}

/// The cross-entropy between the chosen move and a softmax over all moves. Adds its gradient.
fn policy_loss(lesson: &Lesson, weights: &[f32], gradient: &mut [f32]) -> f32 {
    let logit = |features: &[u16; 3]| features.iter().map(|&feature| weights[usize::from(feature)]).sum::<f32>();
    let odds: Vec<f32> = lesson.moves.iter().map(logit).map(f32::exp).collect();
    let total: f32 = odds.iter().sum();
    for (index, (features, odds)) in lesson.moves.iter().zip(&odds).enumerate() {
        let error = odds / total - f32::from(index == 0);
        for &feature in features {
            gradient[usize::from(feature)] += error;
        }
    }
    (total / odds[0]).ln()
}

/// The file that `Weights::from_bytes` reads.
fn to_bytes(value: &[f32], policy: &[f32]) -> Vec<u8> {
    let mut weights = Vec::new();
    for blend in 0..BLENDS {
        weights.extend([value[blend], value[BLENDS + blend], policy[blend], policy[BLENDS + blend]]);
    }
    weights.extend_from_slice(&value[EXTRAS..]);
    weights.extend_from_slice(&policy[EXTRAS..]);
    weights.into_iter().flat_map(|weight| ((weight * UNIT).round() as i16).to_le_bytes()).collect()
}

/// Initial weights, which know only that a stronger shape is better to make and to spoil.
#[doc(alias = "initial_weights")]
pub fn untaught() -> Vec<u8> {
    let strength = |&shape: &Shape| (shape as i16 - Shape::OpenOne as i16).max(0).pow(2);
    let mut weights = Vec::new();
    for shapes in parts() {
        let worth: i16 = shapes.iter().map(strength).sum();
        weights.extend([worth, -worth * 2 / 3, 20 * worth, 14 * worth]);
    }
    weights.into_iter().flat_map(i16::to_le_bytes).collect()
}
