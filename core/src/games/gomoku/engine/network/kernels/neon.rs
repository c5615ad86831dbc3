//! The inner loops for arm64 with NEON, eight numbers at a time. They use nothing that a Cortex-A53 lacks.

use std::arch::aarch64::{
    int16x8_t, vaddq_s16, vaddq_s32, vaddvq_s32, vdupq_n_s16, vdupq_n_s32, vget_low_s16, vmaxq_s16, vmlal_high_s16,
    vmlal_s16, vsubq_s16,
};

use bytemuck::{must_cast, must_cast_mut, must_cast_ref};

use super::{Change, POINTS, Vector, WIDTH};

const REGISTERS: usize = WIDTH / 8;
type Registers = [int16x8_t; REGISTERS];

#[target_feature(enable = "neon")]
pub fn exchange(changes: &[Change], embeddings: &[Vector], points: &mut [Vector; POINTS], pooled: &mut Vector) {
    let zero = vdupq_n_s16(0);
    let mut sum: Registers = must_cast(*pooled);
    for change in changes {
        let features: &mut Registers = must_cast_mut(&mut points[change.point.index()]);
        let removed: &Registers = must_cast_ref(&embeddings[usize::from(change.old)]);
        let added: &Registers = must_cast_ref(&embeddings[usize::from(change.new)]);
        for register in 0..REGISTERS {
            let old = features[register];
            let new = vaddq_s16(vsubq_s16(old, removed[register]), added[register]);
            let gain = vsubq_s16(vmaxq_s16(new, zero), vmaxq_s16(old, zero));
            features[register] = new;
            sum[register] = vaddq_s16(sum[register], gain);
        }
    }
    *pooled = must_cast(sum);
}

#[target_feature(enable = "neon")]
pub fn dot_each<'r>(factors: &Vector, rows: impl Iterator<Item = &'r Vector>, floor: i16, products: &mut [i32]) {
    let factors: Registers = must_cast(*factors);
    let floor = vdupq_n_s16(floor);
    for (row, product) in rows.zip(products) {
        let row: &Registers = must_cast_ref(row);
        let mut low = vdupq_n_s32(0);
        let mut high = vdupq_n_s32(0);
        for register in 0..REGISTERS {
            let lanes = vmaxq_s16(row[register], floor);
            low = vmlal_s16(low, vget_low_s16(lanes), vget_low_s16(factors[register]));
            high = vmlal_high_s16(high, lanes, factors[register]);
        }
        *product = vaddvq_s32(vaddq_s32(low, high));
    }
}
