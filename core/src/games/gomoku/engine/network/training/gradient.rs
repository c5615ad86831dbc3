//! The network in floating point: its losses on one sample, and their gradient by backpropagation.

use super::sample::Sample;
use super::{Block, add_scaled};
use crate::games::gomoku::engine::evaluator::sigmoid;
use crate::games::gomoku::engine::network::inputs::Classes;
use crate::games::gomoku::engine::network::layout::{
    CHANNELS, EMBEDDING_ONE, FIRST_LAYER, HEAD_ONE_BITS, HEAD_ROWS, POLICY_LAYER, SECOND_LAYER, SUMMARY_BITS,
    SUMMARY_ROWS, THRESHOLD, TRAIT_ROWS, VALUE_ROW, WIDTH,
};

/// How much the value's loss counts beside the policy's.
const VALUE_WEIGHT: f32 = 4.0;
/// The engine reads the sum of the features in the units of a head, which divides it by this much.
const POOLING: f32 = EMBEDDING_ONE as f32 / (1 << HEAD_ONE_BITS) as f32;

type Row = [f32; WIDTH];

/// How far the network is from some samples.
#[derive(Debug, Clone, Copy, Default)]
pub struct Losses {
    /// The squared error of the winning chance.
    pub value: f32,
    /// The cross-entropy between the best move and the policy.
    pub policy: f32,
}

/// Works out gradients, one sample at a time.
pub(super) struct Backpropagation {
    /// For each class, that of the same patterns with the colours exchanged.
    exchanged: Vec<u16>,
    /// The rectified features of each point of the sample in hand.
    features: Vec<Row>,
}

impl Backpropagation {
    pub fn new() -> Self {
        let classes = Classes::get();
        let exchanged = classes.first_pattern.iter().map(|&pattern| classes.of_pattern[usize::from(pattern)][1]);
        Self { exchanged: exchanged.collect(), features: Vec::new() }
    }

    /// Adds a sample's gradient, and gives its losses.
    pub fn run(&mut self, sample: &Sample, weights: &[Block], gradient: &mut [Block]) -> Losses {
        let (embeddings, heads) = weights.split_at(self.exchanged.len());
        let (embedding_gradient, head_gradients) = gradient.split_at_mut(self.exchanged.len());
        let head: &[Row] = &heads.as_flattened().as_chunks().0[sample.head * HEAD_ROWS..];
        let head_gradient = &mut head_gradients.as_flattened_mut().as_chunks_mut().0[sample.head * HEAD_ROWS..];
        let summary_rows =
            (0..SUMMARY_BITS).filter(|bit| sample.threat_summary >> bit & 1 == 1).map(|bit| SUMMARY_ROWS + bit);

        // Forwards.
        let pooled = self.pool(sample, embeddings);
        let mut first = layer(&head[FIRST_LAYER..], &pooled);
        for row in summary_rows.clone() {
            add_scaled(&mut first, 1.0, &head[row]);
        }
        let first = rectified(first);
        let hidden = rectified(layer(&head[SECOND_LAYER..], &first));
        let policy_weights = layer(&head[POLICY_LAYER..], &hidden);
        let value_error = sigmoid(dot(&head[VALUE_ROW], &hidden)) - sample.target;
        let (policy_loss, move_errors) = self.policy_errors(sample, &policy_weights, head[TRAIT_ROWS..].as_flattened());

        // Backwards. `by_x` is the derivative of the loss by x.
        let mut by_policy_weights = [0.0; WIDTH];
        for ((&error, features), traits) in move_errors.iter().zip(&self.features).zip(&sample.moves) {
            add_scaled(&mut by_policy_weights, error, features);
            for &index in traits {
                head_gradient[TRAIT_ROWS..].as_flattened_mut()[usize::from(index)] += error;
            }
        }
        let mut by_hidden =
            back(&head[POLICY_LAYER..], &mut head_gradient[POLICY_LAYER..], &hidden, &by_policy_weights);
        add_scaled(&mut by_hidden, VALUE_WEIGHT * value_error, &head[VALUE_ROW]);
        add_scaled(&mut head_gradient[VALUE_ROW], VALUE_WEIGHT * value_error, &hidden);
        let by_second = where_active(by_hidden, &hidden);
        let by_first =
            where_active(back(&head[SECOND_LAYER..], &mut head_gradient[SECOND_LAYER..], &first, &by_second), &first);
        for row in summary_rows {
            add_scaled(&mut head_gradient[row], 1.0, &by_first);
        }
        let by_pooled = back(&head[FIRST_LAYER..], &mut head_gradient[FIRST_LAYER..], &pooled, &by_first);
        for (index, (classes, features)) in sample.points.iter().zip(&self.features).enumerate() {
            let mut by_features = by_pooled.map(|derivative| derivative * POOLING);
            add_scaled(&mut by_features, move_errors.get(index).copied().unwrap_or(0.0), &policy_weights);
            let by_features = where_active(by_features, features);
            for class in classes.map(usize::from) {
                add_scaled(&mut embedding_gradient[class], 1.0, &by_features[..CHANNELS]);
                add_scaled(&mut embedding_gradient[usize::from(self.exchanged[class])], 1.0, &by_features[CHANNELS..]);
            }
        }
        Losses { value: value_error.powi(2), policy: policy_loss }
    }

    /// Works out each point's features, and gives their sum.
    fn pool(&mut self, sample: &Sample, embeddings: &[Block]) -> Row {
        let mut pooled = [0.0; WIDTH];
        self.features.clear();
        for classes in &sample.points {
            let mut features = [-f32::from(THRESHOLD) / f32::from(EMBEDDING_ONE); WIDTH];
            for class in classes.map(usize::from) {
                add_scaled(&mut features[..CHANNELS], 1.0, &embeddings[class]);
                add_scaled(&mut features[CHANNELS..], 1.0, &embeddings[usize::from(self.exchanged[class])]);
            }
            let features = rectified(features);
            add_scaled(&mut pooled, POOLING, &features);
            self.features.push(features);
        }
        pooled
    }

    /// The policy's loss, and its derivative by each move's score.
    fn policy_errors(&self, sample: &Sample, policy_weights: &Row, trait_weights: &[f32]) -> (f32, Vec<f32>) {
        let odds = |(traits, features): (&[u8; 2], &Row)| {
            let for_traits: f32 = traits.iter().map(|&index| trait_weights[usize::from(index)]).sum();
            (dot(policy_weights, features) + for_traits).clamp(-40.0, 40.0).exp()
        };
        let mut errors: Vec<f32> = sample.moves.iter().zip(&self.features).map(odds).collect();
        let total: f32 = errors.iter().sum();
        for error in &mut errors {
            *error /= total;
        }
        let Some(best) = errors.first_mut() else { return (0.0, errors) };
        let loss = -best.ln();
        *best -= 1.0;
        (loss, errors)
    }
}

/// The outputs of the layer that `rows` begins with.
fn layer(rows: &[Row], input: &Row) -> Row {
    std::array::from_fn(|output| dot(&rows[output], input) + rows[WIDTH][output])
}

/// Adds a layer's gradient, and gives the derivative by its input.
fn back(rows: &[Row], gradient: &mut [Row], input: &Row, by_output: &Row) -> Row {
    let mut by_input = [0.0; WIDTH];
    for (output, &derivative) in by_output.iter().enumerate() {
        add_scaled(&mut gradient[output], derivative, input);
        add_scaled(&mut by_input, derivative, &rows[output]);
    }
    add_scaled(&mut gradient[WIDTH], 1.0, by_output);
    by_input
}

/// In eight separate sums, which lets the compiler use vector instructions.
#[inline]
fn dot(one: &Row, other: &Row) -> f32 {
    let mut sums = [0.0; 8];
    for (one, other) in one.as_chunks::<8>().0.iter().zip(other.as_chunks::<8>().0) {
        for lane in 0..8 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    sums.iter().sum()
}

#[inline]
fn rectified(row: Row) -> Row {
    where_active(row, &row)
}

/// With 0 wherever `activations` is not positive.
#[inline]
fn where_active(mut row: Row, activations: &Row) -> Row {
    for (number, &activation) in row.iter_mut().zip(activations) {
        *number = if activation > 0.0 { *number } else { 0.0 };
    }
    row
}
