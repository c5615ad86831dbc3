//! The network's two inner loops, in plain Rust and in vector code.
//!
//! All arithmetic is on integers and wraps, so every version gives exactly the same numbers.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;

use bytemuck::{Pod, Zeroable};

use super::inputs::Change;
use super::layout::WIDTH;
use crate::games::gomoku::engine::points::POINTS;

/// Features or weights, aligned to a cache line.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Vector(pub [i16; WIDTH]);

impl Vector {
    pub fn plus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    pub fn minus(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }

    /// With 0 in the place of every negative number (ReLU).
    pub fn rectified(&self) -> Self {
        Self(self.0.map(|lane| lane.max(0)))
    }
}

/// One version of the inner loops, which this processor can run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Kernels {
    /// Only [`Kernels::fastest`] sets this, after it has asked the processor.
    vectorised: bool,
}

#[cfg(target_arch = "x86_64")]
use avx2 as vector;
#[cfg(target_arch = "aarch64")]
use neon as vector;
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
use scalar as vector;

// Calling a function that was compiled for an extension of the instruction set is unsafe, and nothing else here is.
#[allow(unsafe_code, unused_unsafe)]
impl Kernels {
    #[cfg(test)]
    pub const SCALAR: Self = Self { vectorised: false };

    pub fn fastest() -> Self {
        #[cfg(target_arch = "x86_64")]
        let vectorised = std::arch::is_x86_feature_detected!("avx2");
        #[cfg(target_arch = "aarch64")]
        let vectorised = std::arch::is_aarch64_feature_detected!("neon");
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let vectorised = false;
        Self { vectorised }
    }

    /// Exchanges each changed point's old embedding for its new one, and keeps the sum of rectified features.
    #[inline]
    pub fn exchange(
        self,
        changes: &[Change],
        embeddings: &[Vector],
        points: &mut [Vector; POINTS],
        pooled: &mut Vector,
    ) {
        if self.vectorised {
            // SAFETY: the processor has the extension.
            unsafe { vector::exchange(changes, embeddings, points, pooled) }
        } else {
            scalar::exchange(changes, embeddings, points, pooled);
        }
    }

    /// The dot product of a vector with each row, whose numbers count as no less than `floor`.
    #[inline]
    pub fn dot_each<'r>(
        self,
        factors: &Vector,
        rows: impl IntoIterator<Item = &'r Vector>,
        floor: i16,
        products: &mut [i32],
    ) {
        if self.vectorised {
            // SAFETY: the processor has the extension.
            unsafe { vector::dot_each(factors, rows.into_iter(), floor, products) }
        } else {
            scalar::dot_each(factors, rows.into_iter(), floor, products);
        }
    }
}
