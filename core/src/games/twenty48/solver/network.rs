//! The n-tuple networks of 3×3 and 4×4, and their files.
//!
//! A network estimates how many more swipes a board will last: the sum of its patterns' weights, which is near 1 for
//! a healthy board, times a scale for its stage.

use std::sync::LazyLock;

use super::bitboard::Bitboard;
use super::patterns::{Features, LARGE_PATTERNS, SMALL_PATTERNS, STAGES};

/// The weight that a stored 1 stands for.
const UNIT: f32 = 1.0 / 32768.0;
/// The longest step in a file from one six-cell pattern to the next.
#[cfg(feature = "cli")]
const LONGEST_STEP: usize = u8::MAX as usize;

/// The weights of one board size.
#[cfg_attr(test, derive(PartialEq))]
pub(super) struct Network {
    /// For each stage, the swipes left on a board whose weights sum to 1.
    scales: Vec<f32>,
    small: Vec<i16>,
    /// Most of these are 0. Each is the signed square root of its weight, so that small ones are finer than large ones.
    large_roots: Vec<i8>,
}

impl Network {
    /// The network that the app plays with on a board of 3 or 4 cells a side.
    #[inline]
    pub fn learned(side: usize) -> &'static Self {
        static THREE: LazyLock<Network> = LazyLock::new(|| Network::unpack(include_bytes!("network-3.bin")));
        static FOUR: LazyLock<Network> = LazyLock::new(|| Network::unpack(include_bytes!("network-4.bin")));
        if side == 3 { &THREE } else { &FOUR }
    }

    /// How many more swipes a board that waits for its drop is likely to last.
    #[inline]
    pub fn swipes_left<const SIDE: usize>(&self, board: Bitboard<SIDE>) -> f32 {
        let features = Features::of(board);
        let square = |root: i8| i32::from(root) * i32::from(root).abs();
        let large: i32 = features.large.iter().map(|&pattern| square(self.large_roots[pattern as usize])).sum();
        let small: i32 = features.small.iter().map(|&pattern| i32::from(self.small[pattern as usize])).sum();
        (small + large) as f32 * UNIT * self.scales[features.stage]
    }

    /// Reads a file, which is deflated. It holds the scales and the four-cell weights, little-endian, and then the
    /// six-cell weights that are not 0: first each one's step from the pattern before, then each one's root.
    fn unpack(file: &[u8]) -> Self {
        let bytes = miniz_oxide::inflate::decompress_to_vec(file).expect("the trainer deflated it");
        let (scales, rest) = bytes.split_at(STAGES * size_of::<f32>());
        let (small, rest) = rest.split_at(SMALL_PATTERNS * size_of::<i16>());
        let (steps, roots) = rest.split_at(rest.len() / 2);
        let mut large_roots = vec![0; LARGE_PATTERNS];
        let mut pattern = 0;
        for (&step, &root) in steps.iter().zip(roots) {
            pattern += usize::from(step);
            // Memory that is never written is never taken up.
            if root != 0 {
                large_roots[pattern] = root.cast_signed();
            }
        }
        Self {
            scales: scales.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect(),
            small: small.as_chunks().0.iter().copied().map(i16::from_le_bytes).collect(),
            large_roots,
        }
    }
}

#[cfg(feature = "cli")]
impl Network {
    /// The network that is nearest to a trainer's numbers.
    pub fn rounded(scales: &[f32], small: &[f32], large: &[f32]) -> Self {
        let root = |&weight: &f32| (weight.abs() / UNIT).sqrt().round().copysign(weight) as i8;
        Self {
            scales: scales.to_vec(),
            small: small.iter().map(|weight| (weight / UNIT).round() as i16).collect(),
            large_roots: large.iter().map(root).collect(),
        }
    }

    /// The file that [`unpack`](Self::unpack) reads.
    pub fn pack(&self) -> Vec<u8> {
        let mut bytes: Vec<u8> = self.scales.iter().copied().flat_map(f32::to_le_bytes).collect();
        bytes.extend(self.small.iter().copied().flat_map(i16::to_le_bytes));
        let mut roots = Vec::new();
        let mut previous = 0;
        for (pattern, &root) in self.large_roots.iter().enumerate() {
            if root != 0 || pattern - previous == LONGEST_STEP {
                bytes.push((pattern - previous) as u8);
                roots.push(root.cast_unsigned());
                previous = pattern;
            }
        }
        bytes.extend(roots);
        miniz_oxide::deflate::compress_to_vec(&bytes, 9)
    }
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn weights_come_back_from_the_file_as_their_nearest_roots() {
        let cases = [(0, 9.0, 3), (7, -26.0, -5), (8, 0.1, 0), (262, 1.0, 1), (LARGE_PATTERNS - 1, 1e9, i8::MAX)];
        let mut large = vec![0.0; LARGE_PATTERNS];
        for (pattern, units, _) in cases {
            large[pattern] = units * UNIT;
        }
        let network = Network::rounded(&[1.5; STAGES], &vec![-0.25; SMALL_PATTERNS], &large);
        for (pattern, _, root) in cases {
            assert_eq!(network.large_roots[pattern], root);
        }
        assert!(Network::unpack(&network.pack()) == network);
    }
}
