//! The inner loops in plain Rust. They run on any processor, and define what the others must give.

use super::{Change, POINTS, Vector};

pub fn exchange(changes: &[Change], embeddings: &[Vector], points: &mut [Vector; POINTS], pooled: &mut Vector) {
    for change in changes {
        let old = points[change.point.index()];
        let new = old.minus(&embeddings[usize::from(change.old)]).plus(&embeddings[usize::from(change.new)]);
        points[change.point.index()] = new;
        *pooled = pooled.minus(&old.rectified()).plus(&new.rectified());
    }
}

pub fn dot_each<'r>(factors: &Vector, rows: impl Iterator<Item = &'r Vector>, floor: i16, products: &mut [i32]) {
    for (row, product) in rows.zip(products) {
        let terms = row.0.iter().zip(factors.0).map(|(&lane, factor)| i32::from(lane.max(floor)) * i32::from(factor));
        *product = terms.fold(0, i32::wrapping_add);
    }
}
