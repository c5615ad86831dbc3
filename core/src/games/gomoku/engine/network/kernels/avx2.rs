//! The inner loops for x86-64 with AVX2, sixteen numbers at a time.

use std::arch::x86_64::{
    __m256i, _mm_add_epi32, _mm_cvtsi128_si32, _mm_shuffle_epi32, _mm256_add_epi16, _mm256_add_epi32,
    _mm256_castsi256_si128, _mm256_extracti128_si256, _mm256_madd_epi16, _mm256_max_epi16, _mm256_set1_epi16,
    _mm256_setzero_si256, _mm256_sub_epi16,
};

use bytemuck::{must_cast, must_cast_mut, must_cast_ref};

use super::{Change, POINTS, Vector, WIDTH};

const REGISTERS: usize = WIDTH / 16;
type Registers = [__m256i; REGISTERS];

#[target_feature(enable = "avx2")]
pub fn exchange(changes: &[Change], embeddings: &[Vector], points: &mut [Vector; POINTS], pooled: &mut Vector) {
    let zero = _mm256_setzero_si256();
    let mut sum: Registers = must_cast(*pooled);
    for change in changes {
        let features: &mut Registers = must_cast_mut(&mut points[change.point.index()]);
        let removed: &Registers = must_cast_ref(&embeddings[usize::from(change.old)]);
        let added: &Registers = must_cast_ref(&embeddings[usize::from(change.new)]);
        for register in 0..REGISTERS {
            let old = features[register];
            let new = _mm256_add_epi16(_mm256_sub_epi16(old, removed[register]), added[register]);
            let gain = _mm256_sub_epi16(_mm256_max_epi16(new, zero), _mm256_max_epi16(old, zero));
            features[register] = new;
            sum[register] = _mm256_add_epi16(sum[register], gain);
        }
    }
    *pooled = must_cast(sum);
}

#[target_feature(enable = "avx2")]
pub fn dot_each<'r>(factors: &Vector, rows: impl Iterator<Item = &'r Vector>, floor: i16, products: &mut [i32]) {
    let factors: Registers = must_cast(*factors);
    let floor = _mm256_set1_epi16(floor);
    for (row, product) in rows.zip(products) {
        let row: &Registers = must_cast_ref(row);
        let mut eight = _mm256_setzero_si256();
        for register in 0..REGISTERS {
            let pairs = _mm256_madd_epi16(_mm256_max_epi16(row[register], floor), factors[register]);
            eight = _mm256_add_epi32(eight, pairs);
        }
        let four = _mm_add_epi32(_mm256_castsi256_si128(eight), _mm256_extracti128_si256::<1>(eight));
        let two = _mm_add_epi32(four, _mm_shuffle_epi32::<0b1110>(four));
        *product = _mm_cvtsi128_si32(_mm_add_epi32(two, _mm_shuffle_epi32::<0b01>(two)));
    }
}
