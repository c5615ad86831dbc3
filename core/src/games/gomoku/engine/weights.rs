//! The learned evaluation and policy: what a position is worth, and which moves to try first.

use std::sync::LazyLock;

use super::points::Point;
use super::position::Position;
use super::shapes::{BLENDS, Blend, Threat};

/// The score of one unit of log-odds.
pub(super) const UNIT: f32 = 256.0;
/// Evaluations stay within this, far below the scores of forced wins.
const MAX_EVALUATION: i32 = 6000;
/// The number of [threat summaries](Position::threat_summary).
pub(super) const THREAT_SUMMARIES: usize = 1 << 9;
/// The number of [vicinities](Position::vicinity).
pub(super) const VICINITIES: usize = 1 << 4;

/// A blend's weights. Each pair is for the side to move and for the side that waits.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct BlendWeights {
    pub value: [i16; 2],
    pub policy_score: [i16; 2],
}

/// An evaluation and a move order for the [`Engine`](super::Engine).
#[derive(Clone)]
pub struct Weights {
    blends: Box<[BlendWeights; 1 << 12]>,
    threat_summaries: [i16; THREAT_SUMMARIES],
    vicinities: [i16; VICINITIES],
}

impl Weights {
    /// The ones that the app plays with.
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

    pub(super) fn blend(&self, blend: Blend) -> BlendWeights {
        self.blends[usize::from(blend) % self.blends.len()]
    }
}

impl Position<'_> {
    /// The static evaluation, for the side to move.
    pub fn evaluate(&self) -> i32 {
        let for_threats = i32::from(self.weights.threat_summaries[self.threat_summary()]);
        (self.value() + for_threats).clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }

    /// How likely the point is to be the best move, as log-odds against the other points.
    pub fn policy_score(&self, point: Point) -> i32 {
        let of = |side: usize, role: usize| i32::from(self.weights.blend(self.blend(side, point)).policy_score[role]);
        of(self.side(), 0) + of(self.side() ^ 1, 1) + i32::from(self.weights.vicinities[self.vicinity(point)])
    }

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
