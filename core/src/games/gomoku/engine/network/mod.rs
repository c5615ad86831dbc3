//! The incrementally updated network (NNUE) over line patterns. [`layout`] says how it is built.

mod accumulator;
mod inputs;
mod kernels;
mod layout;
#[cfg(feature = "cli")]
pub mod training;

use std::sync::LazyLock;

pub(super) use accumulator::Accumulator;
use inputs::Classes;
use kernels::Vector;
use layout::{CHANNELS, HEAD_ROWS, HEADS, WIDTH};

use crate::base::packed;

/// An evaluation and a move order for the [`Engine`](super::Engine), under every rule.
pub struct Network {
    /// For each pattern, its embeddings as black and as white see it.
    embeddings: Vec<Vector>,
    /// The rows of each head, one head after another.
    heads: Vec<Vector>,
}

impl Network {
    /// The one that the app plays with.
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(&packed!("network.bin")).expect("the trainer made it"));
        &LEARNED
    }

    /// Reads the trainer's file; `None` if it has the wrong length.
    ///
    /// The file has 16-bit weights: each class's embedding, and then the heads. All their low bytes come before all
    /// their high ones, which compresses better.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let classes = Classes::get();
        let embedding_weights = classes.first_pattern.len() * CHANNELS;
        let count = embedding_weights + HEADS * HEAD_ROWS * WIDTH;
        if bytes.len() != 2 * count {
            return None;
        }
        let weight = |index: usize| i16::from_le_bytes([bytes[index], bytes[count + index]]);
        let embedding = |views: &[u16; 2]| {
            Vector(std::array::from_fn(|lane| weight(usize::from(views[lane / CHANNELS]) * CHANNELS + lane % CHANNELS)))
        };
        let head_row = |row: usize| Vector(std::array::from_fn(|lane| weight(embedding_weights + row * WIDTH + lane)));
        Some(Self {
            embeddings: classes.of_pattern.iter().map(embedding).collect(),
            heads: (0..HEADS * HEAD_ROWS).map(head_row).collect(),
        })
    }

    fn head(&self, number: usize) -> &[Vector] {
        &self.heads[number * HEAD_ROWS..][..HEAD_ROWS]
    }
}
