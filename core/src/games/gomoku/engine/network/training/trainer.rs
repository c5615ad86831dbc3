//! Minibatch gradient descent on the network's terms, by AdamW.

use serde::{Deserialize, Serialize};

use super::gradient::{Backpropagation, Losses};
use super::sample::Sample;
use super::terms::{Factorisation, Term};
use super::{Block, add_scaled};
use crate::base::Chance;
use crate::games::gomoku::engine::network::inputs::Classes;
use crate::games::gomoku::engine::network::layout::{CHANNELS, EMBEDDING_ONE, HEAD_ONE_BITS};

const BATCH: usize = 256;
/// The steps over which the learning rate rises from 0.
const WARM_UP_STEPS: f32 = 100.0;

/// A network in training. It can be saved as a checkpoint, and trained further.
#[derive(Serialize, Deserialize)]
pub struct Trainer {
    /// The value of each term of the [`Factorisation`].
    values: Vec<[f32; CHANNELS]>,
}

impl Trainer {
    /// A network that knows nothing: its shared terms are random, and the others 0.
    pub fn new(chance: &mut Chance) -> Self {
        let mut initial = |term: &Term| -> Block {
            let spread = match term {
                Term::Shapes(..) | Term::Ring(..) | Term::AllHeads(_) => 0.25,
                _ => return [0.0; CHANNELS],
            };
            std::array::from_fn(|_| spread * (chance.below(2001) as f32 / 1000.0 - 1.0))
        };
        Self { values: Factorisation::new().terms.iter().map(&mut initial).collect() }
    }

    /// Learns from so many batches of random samples, at a rate that falls from `rate` to 0.
    pub fn fit(&mut self, samples: &[Sample], steps: usize, rate: f32, chance: &mut Chance) {
        let factorisation = Factorisation::new();
        let mut backpropagation = Backpropagation::new();
        // Adam's running means of each term's gradient and of its square.
        let mut means = vec![[0.0; CHANNELS]; self.values.len()];
        let mut squares = means.clone();
        for step in 0..steps {
            let weights = self.weights(&factorisation);
            let mut by_block = vec![[0.0; CHANNELS]; weights.len()];
            for _ in 0..BATCH.min(samples.len()) {
                backpropagation.run(&samples[chance.below(samples.len())], &weights, &mut by_block);
            }
            let mut by_term = vec![[0.0; CHANNELS]; self.values.len()];
            for (terms, gradient) in factorisation.of_block.iter().zip(&by_block) {
                for &term in terms {
                    add_scaled(&mut by_term[term], 1.0, gradient);
                }
            }

            let rate = rate * (1.0 - step as f32 / steps as f32) * ((step + 1) as f32 / WARM_UP_STEPS).min(1.0);
            for (index, term) in factorisation.terms.iter().enumerate() {
                let (speed, decay) = pace(term);
                for lane in 0..CHANNELS {
                    let gradient = by_term[index][lane];
                    let mean = &mut means[index][lane];
                    let square = &mut squares[index][lane];
                    // The tiny constants keep an unused term's means from shrinking into slow, subnormal numbers.
                    *mean = 0.9 * *mean + 0.1 * gradient + 1e-12;
                    *square = 0.995 * *square + 0.005 * gradient * gradient + 1e-6;
                    let value = &mut self.values[index][lane];
                    *value -= rate * (speed * *mean / square.sqrt() + decay * *value);
                }
            }
        }
    }

    /// The mean losses on some samples.
    pub fn losses(&self, samples: &[Sample]) -> Losses {
        let weights = self.weights(&Factorisation::new());
        let mut unused_gradient = weights.clone();
        let mut backpropagation = Backpropagation::new();
        let mut mean = Losses::default();
        for sample in samples {
            let losses = backpropagation.run(sample, &weights, &mut unused_gradient);
            mean.value += losses.value / samples.len() as f32;
            mean.policy += losses.policy / samples.len() as f32;
        }
        mean
    }

    /// The file that [`Network::from_bytes`](crate::games::gomoku::Network::from_bytes) reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let weights = self.weights(&Factorisation::new());
        let (embeddings, heads) = weights.split_at(Classes::get().first_pattern.len());
        let embeddings = embeddings.as_flattened().iter().map(|weight| weight * f32::from(EMBEDDING_ONE));
        let heads = heads.as_flattened().iter().map(|weight| weight * (1 << HEAD_ONE_BITS) as f32);
        let rounded: Vec<[u8; 2]> =
            embeddings.chain(heads).map(|weight| (weight.round() as i16).to_le_bytes()).collect();
        (0..2).flat_map(|byte| rounded.iter().map(move |weight| weight[byte])).collect()
    }

    fn weights(&self, factorisation: &Factorisation) -> Vec<Block> {
        let sum = |terms: &Vec<usize>| {
            let mut sum = [0.0; CHANNELS];
            for &term in terms {
                add_scaled(&mut sum, 1.0, &self.values[term]);
            }
            sum
        };
        factorisation.of_block.iter().map(sum).collect()
    }
}

/// A term's share of the learning rate, and its weight decay. Those that few samples bear on are held back.
fn pace(term: &Term) -> (f32, f32) {
    match term {
        Term::Class(_) | Term::Middle(..) => (1.0, 0.1),
        Term::OneHead(..) => (0.3, 0.1),
        _ => (1.0, 0.01),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Seed;
    use crate::games::gomoku::network_training::self_play;
    use crate::games::gomoku::{Engine, Rule, Weights};

    #[test]
    fn fitting_lowers_both_losses_on_other_games() {
        let mut chance = Chance::new(Seed(1));
        let mut games = |count: usize| -> Vec<Sample> {
            let game = |_| self_play(&mut Engine::new(Rule::Freestyle, Weights::learned(), 30), &mut chance).samples();
            (0..count).flat_map(game).collect()
        };
        let learned = games(40);
        let held_out = games(10);
        let mut trainer = Trainer::new(&mut chance);
        let before = trainer.losses(&held_out);
        trainer.fit(&learned, 30, 0.1, &mut chance);
        let after = trainer.losses(&held_out);
        assert!(after.value < 0.9 * before.value && after.policy < 0.9 * before.policy, "{before:?}, then {after:?}");
    }
}
