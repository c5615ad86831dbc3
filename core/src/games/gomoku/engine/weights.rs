//! The linear evaluation and policy, which the levels below Master play with.

use std::sync::LazyLock;

use super::evaluator::{THREAT_SUMMARIES, VICINITIES};
use super::points::Point;
use super::position::Position;
use super::shapes::{BLENDS, Blend};

/// A blend's weights. Each pair is for the side to move and for the side that waits.
#[derive(Debug, Clone, Copy, Default)]
struct BlendWeights {
    value: [i16; 2],
    policy_score: [i16; 2],
}

/// A linear evaluation and move order for the [`Engine`](super::Engine). A [`Network`](super::Network) is stronger.
#[derive(Clone)]
pub struct Weights {
    blends: Box<[BlendWeights; 1 << 12]>,
    threat_summaries: [i16; THREAT_SUMMARIES],
    vicinities: [i16; VICINITIES],
}

impl Weights {
    /// The ones that the app's levels below Master play with.
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));
        &LEARNED
    }

    /// Reads little-endian 16-bit numbers: four for each blend, then one for each threat summary and for each vicinity.
    /// Missing ones are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().unwrap_or(0);
        let mut blends = Box::new([BlendWeights::default(); 1 << 12]);
        blends[..BLENDS].fill_with(|| BlendWeights { value: [next(), next()], policy_score: [next(), next()] });
        Self { blends, threat_summaries: std::array::from_fn(|_| next()), vicinities: std::array::from_fn(|_| next()) }
    }

    /// The sum of what each free point and the threat summary are worth to the side to move.
    pub(super) fn evaluate(&self, position: &Position) -> i32 {
        let own = position.side();
        let of =
            |side: usize, point: Point, role: usize| i32::from(self.blend(position.blend(side, point)).value[role]);
        let for_points: i32 = position.free().iter().map(|point| of(own, point, 0) + of(own ^ 1, point, 1)).sum();
        for_points + i32::from(self.threat_summaries[position.threat_summary()])
    }

    /// How likely the point is to be the best move, as log-odds against the other points.
    pub(super) fn policy_score(&self, position: &Position, point: Point) -> i32 {
        let own = position.side();
        let of = |side: usize, role: usize| i32::from(self.blend(position.blend(side, point)).policy_score[role]);
        of(own, 0) + of(own ^ 1, 1) + i32::from(self.vicinities[position.vicinity(point)])
    }

    fn blend(&self, blend: Blend) -> BlendWeights {
        self.blends[usize::from(blend) % self.blends.len()]
    }
}
