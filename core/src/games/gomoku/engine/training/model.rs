//! A factorised linear model, trained by Adam.
//!
//! A blend's weight is the sum of a term of its own and terms for each shape and pair of shapes in it, so that a rare
//! blend is valued like its common relatives.

use super::{EXTRAS, Lesson};
use crate::base::Chance;
use crate::games::gomoku::engine::shapes::{BLENDS, SHAPES, Shape, parts};

const BATCH: usize = 512;
/// The steps over which the learning rate rises from 0.
const WARM_UP_STEPS: f32 = 100.0;
/// The weight of the newest batch in the running mean of the loss.
const LOSS_SMOOTHING: f32 = 0.02;

/// The hyperparameters of a training run.
pub(super) struct Schedule {
    pub steps: usize,
    /// The learning rate, which falls linearly to 0.
    pub rate: f32,
    pub weight_decay: f32,
}

/// Weights that are sums of shared terms.
pub(super) struct Model {
    /// The terms of each feature, as indices into `values`.
    terms: Vec<Vec<usize>>,
    values: Vec<f32>,
    /// Adam's running means of each term's gradient and of its square.
    moments: Vec<(f32, f32)>,
}

impl Model {
    /// `bits` is how many the extras are made of. With `anchored`, a point that no stone bears on is worth nothing.
    pub fn new(bits: usize, anchored: bool) -> Self {
        // The terms are numbered: one for each feature, each bit of an extra, each shape, and each pair of shapes.
        let first_bit = EXTRAS + (1 << bits);
        let first_shape = first_bit + bits;
        let first_pair = first_shape + 2 * SHAPES;
        let count = first_pair + 2 * SHAPES * SHAPES;

        let blend_terms = |feature: usize| {
            let role = feature / BLENDS;
            let shapes = parts()[feature % BLENDS];
            if anchored && shapes[3] < Shape::Two {
                return Vec::new();
            }
            let row = |axis: usize| role * SHAPES + shapes[axis] as usize;
            let pair = |(one, other): (usize, usize)| first_pair + row(one) * SHAPES + shapes[other] as usize;
            let mut terms = vec![feature];
            terms.extend((0..4).map(|axis| first_shape + row(axis)));
            terms.extend([(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)].map(pair));
            terms
        };
        let extra_terms = |extra: usize| {
            let set_bits = (0..bits).filter(|bit| extra >> bit & 1 == 1);
            set_bits.map(|bit| first_bit + bit).chain([EXTRAS + extra]).collect()
        };
        Self {
            terms: (0..EXTRAS).map(blend_terms).chain((0..1 << bits).map(extra_terms)).collect(),
            values: vec![0.0; count],
            moments: vec![(0.0, 0.0); count],
        }
    }

    /// The weight of each feature.
    pub fn weights(&self) -> Vec<f32> {
        self.terms.iter().map(|terms| terms.iter().map(|&term| self.values[term]).sum()).collect()
    }

    /// Minibatch gradient descent. Gives the mean loss of the last batches.
    ///
    /// `loss_of` takes a sample and the weights, adds the sample's gradient by feature, and gives its loss.
    pub fn train(
        &mut self,
        lessons: &[Lesson],
        schedule: &Schedule,
        chance: &mut Chance,
        loss_of: impl Fn(&Lesson, &[f32], &mut [f32]) -> f32,
    ) -> f32 {
        let mut mean_loss = 0.0;
        for step in 0..schedule.steps {
            let weights = self.weights();
            let mut by_feature = vec![0.0; self.terms.len()];
            let first = chance.below(lessons.len());
            let stride = 1 + chance.below(lessons.len());
            let mut batch_loss = 0.0;
            for index in 0..BATCH {
                let lesson = &lessons[(first + index * stride) % lessons.len()];
                batch_loss += loss_of(lesson, &weights, &mut by_feature);
            }
            mean_loss += (batch_loss / BATCH as f32 - mean_loss) * LOSS_SMOOTHING;

            let decay = |value: &f32| value * schedule.weight_decay * BATCH as f32 / lessons.len() as f32;
            let mut by_term: Vec<f32> = self.values.iter().map(decay).collect();
            for (terms, gradient) in self.terms.iter().zip(by_feature) {
                for &term in terms {
                    by_term[term] += gradient;
                }
            }
            let cool_down = 1.0 - step as f32 / schedule.steps as f32;
            let warm_up = (step as f32 / WARM_UP_STEPS).min(1.0);
            self.adam_step(&by_term, schedule.rate * cool_down * warm_up);
        }
        mean_loss
    }

    fn adam_step(&mut self, gradients: &[f32], rate: f32) {
        for ((value, (mean, square)), gradient) in self.values.iter_mut().zip(&mut self.moments).zip(gradients) {
            *mean = 0.9 * *mean + 0.1 * gradient;
            *square = 0.99 * *square + 0.01 * gradient * gradient;
            *value -= rate * *mean / (square.sqrt() + 1e-3);
        }
    }
}
