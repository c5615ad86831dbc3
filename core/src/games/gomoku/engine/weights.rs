//! The learned numbers: what a position is worth, and which moves to try first. 256 is one unit of log-odds.

use std::sync::LazyLock;

use super::points::Point;
use super::position::Position;
use super::shapes::{BLENDS, Blend, Threat};

pub(super) const UNIT: f32 = 256.0;
/// Which threats each side can make, a bit for each.
pub(super) const CLIMATES: usize = 1 << 9;
/// Whether a point is in reach of each side's last stone, and whether it is near it.
pub(super) const VICINITIES: usize = 1 << 4;

/// Each pair is for the side to move and for the side that waits.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct BlendWeights {
    pub value: [i16; 2],
    pub appeal: [i16; 2],
}

/// An evaluation and a move order for the [`Engine`](super::Engine).
#[derive(Clone)]
pub struct Weights {
    blends: Box<[BlendWeights; 1 << 12]>,
    climates: [i16; CLIMATES],
    vicinities: [i16; VICINITIES],
}

impl Weights {
    /// The ones that the app plays with.
    pub fn learned() -> &'static Self {
        static LEARNED: LazyLock<Weights> = LazyLock::new(|| Weights::from_bytes(include_bytes!("weights.bin")));
        &LEARNED
    }

    /// Little-endian 16-bit numbers: four for each blend, then the climates, then the vicinities. Missing ones are 0.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut numbers = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        let mut next = || numbers.next().unwrap_or(0);
        let mut blends = Box::new([BlendWeights::default(); 1 << 12]);
        blends[..BLENDS].fill_with(|| BlendWeights { value: [next(), next()], appeal: [next(), next()] });
        Self { blends, climates: std::array::from_fn(|_| next()), vicinities: std::array::from_fn(|_| next()) }
    }

    pub(super) fn blend(&self, blend: Blend) -> BlendWeights {
        self.blends[usize::from(blend) % self.blends.len()]
    }
}

impl Position<'_> {
    /// For the side to move.
    pub fn evaluate(&self) -> i32 {
        (self.value() + i32::from(self.weights.climates[self.climate()])).clamp(-6000, 6000)
    }

    /// How likely the point is to be the best move, as log-odds against the other points.
    pub fn appeal(&self, point: Point) -> i32 {
        let of = |side: usize, role: usize| i32::from(self.weights.blend(self.blend(side, point)).appeal[role]);
        of(self.side(), 0) + of(self.side() ^ 1, 1) + i32::from(self.weights.vicinities[self.vicinity(point)])
    }

    pub fn climate(&self) -> usize {
        use Threat::{DoubleThree, Four, FourThree, OpenFour, Three};
        let (own, rival) = (self.side(), self.side() ^ 1);
        let signs =
            [Three, DoubleThree, Four, FourThree].into_iter().flat_map(|threat| [(own, threat), (rival, threat)]);
        signs
            .chain([(rival, OpenFour)])
            .fold(0, |bits, (side, threat)| bits << 1 | usize::from(self.count(side, threat) > 0))
    }

    pub fn vicinity(&self, point: Point) -> usize {
        self.last(self.side()).closeness(point) << 2 | self.last(self.side() ^ 1).closeness(point)
    }
}
