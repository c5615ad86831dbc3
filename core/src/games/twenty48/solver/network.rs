//! The n-tuple network. It estimates how many more swipes a 4×4 board will last, as the sum of its patterns' weights.
//!
//! A weight is kept as a signed byte, its scaled square root, so that small weights are finer than large ones.
//! Most are 0, and the file leaves those out.

use std::sync::LazyLock;

use super::bitboard::Bitboard;
use super::patterns::{PATTERNS, patterns};
use crate::base::packed;

/// The weight, in swipes, of the root 1.
const UNIT: f32 = 0.125;
/// The bytes of masks that the file starts with.
const TOP_LEVEL: usize = PATTERNS / 8_usize.pow(4);

/// Each pattern's weight, as its root.
static ROOTS: LazyLock<Vec<i8>> = LazyLock::new(|| unpack(&packed!("network.bin")));

/// How many more swipes a board that waits for its drop is likely to last.
pub(super) fn swipes_left(board: Bitboard) -> f32 {
    let roots = &ROOTS[..PATTERNS];
    let weight = |&pattern: &usize| square(roots[pattern]);
    patterns(board).iter().map(weight).sum::<i32>() as f32 * UNIT
}

/// The square, with the root's sign.
fn square(root: i8) -> i32 {
    i32::from(root) * i32::from(root).abs()
}

/// Reads the file, a tree of bit masks. Each level has a bit for every byte of the next, and only the bytes whose bit
/// is set are stored.
fn unpack(file: &[u8]) -> Vec<i8> {
    let mut bytes = file.iter().copied();
    let mut level: Vec<u8> = bytes.by_ref().take(TOP_LEVEL).collect();
    while level.len() < PATTERNS {
        let mut next = vec![0; 8 * level.len()];
        for (eight, mut mask) in next.chunks_exact_mut(8).zip(level) {
            while mask != 0 {
                eight[mask.trailing_zeros() as usize] = bytes.next().unwrap_or(0);
                mask &= mask - 1;
            }
        }
        level = next;
    }
    level.into_iter().map(u8::cast_signed).collect()
}

/// The file for a weight of each pattern.
#[cfg(feature = "cli")]
pub(super) fn pack(weights: &[f32]) -> Vec<u8> {
    let root = |&weight: &f32| (weight.abs() / UNIT).sqrt().round().copysign(weight) as i8;
    let mask = |eight: &[u8]| eight.iter().rev().fold(0, |mask, &byte| mask << 1 | u8::from(byte != 0));
    let mut level: Vec<u8> = weights.iter().map(root).map(i8::cast_unsigned).collect();
    let mut file = Vec::new();
    while level.len() > TOP_LEVEL {
        file = level.iter().copied().filter(|&byte| byte != 0).chain(file).collect();
        level = level.chunks_exact(8).map(mask).collect();
    }
    [level, file].concat()
}

#[cfg(all(test, feature = "cli"))]
mod tests {
    use super::*;

    #[test]
    fn weights_come_back_from_the_file_as_their_nearest_roots() {
        let mut weights = vec![0.0; PATTERNS];
        let mut roots = vec![0; PATTERNS];
        for (pattern, units, root) in [(0, 9.0, 3), (7, -26.0, -5), (8, 0.1, 0), (PATTERNS - 1, 1e9, i8::MAX)] {
            weights[pattern] = units * UNIT;
            roots[pattern] = root;
        }
        assert!(unpack(&pack(&weights)) == roots);
    }
}
