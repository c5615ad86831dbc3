//! The learned estimate of how many more swipes a 4×4 board will last: the sum of its patterns' weights.
//!
//! A weight is kept as a signed byte, its scaled square root, so that small weights are finer than large ones.
//! The file has these bytes in the patterns' order, but a 0 is followed by how many more zeros it stands for.

use std::sync::LazyLock;

use super::bitboard::Bitboard;
use super::patterns::{PATTERNS, patterns};

/// The weight, in swipes, of the root 1.
const UNIT: f32 = 0.125;

static ROOTS: LazyLock<Vec<i8>> = LazyLock::new(|| unpack(include_bytes!("network.bin")));

/// How many more swipes a board that waits for its drop is likely to last.
pub(super) fn swipes_left(board: Bitboard) -> f32 {
    let roots = &ROOTS[..PATTERNS];
    let weight = |&pattern: &usize| square(roots[pattern]);
    patterns(board).iter().map(weight).sum::<i32>() as f32 * UNIT
}

fn square(root: i8) -> i32 {
    i32::from(root) * i32::from(root).abs()
}

fn unpack(file: &[u8]) -> Vec<i8> {
    let (mut roots, mut bytes) = (Vec::with_capacity(PATTERNS), file.iter());
    while let Some(&byte) = bytes.next() {
        roots.push(byte.cast_signed());
        if byte == 0 {
            roots.resize(roots.len() + bytes.next().map_or(0, |&more| more.into()), 0);
        }
    }
    roots
}

/// The file for these weights.
#[cfg(feature = "cli")]
pub(super) fn pack(weights: &[f32]) -> Vec<u8> {
    let root = |&weight: &f32| (weight.abs() / UNIT).sqrt().round().copysign(weight) as i8;
    let roots: Vec<i8> = weights.iter().map(root).collect();
    let mut file = Vec::new();
    for run in roots.chunk_by(|&a, &b| a == 0 && b == 0).flat_map(|run| run.chunks(256)) {
        file.push(run[0].cast_unsigned());
        if run[0] == 0 {
            file.push((run.len() - 1) as u8);
        }
    }
    file
}
