//! Timing and easing. Each curve takes progress from 0 to 1.

use std::f64::consts::PI;

/// How far `ms` is through the stretch that begins at `start` and lasts `length`.
pub(crate) fn phase(ms: f64, start: f64, length: f64) -> f64 {
    ((ms - start) / length).clamp(0.0, 1.0)
}

/// Linear interpolation.
pub(crate) fn lerp(from: f64, to: f64, progress: f64) -> f64 {
    from + (to - from) * progress
}

/// Cubic ease-out: it starts fast and slows down.
pub(crate) fn ease_out(progress: f64) -> f64 {
    1.0 - (1.0 - progress).powi(3)
}

/// Smoothstep: it starts and ends slowly.
pub(crate) fn ease_in_out(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}

/// Back ease-out: it goes a little past 1 and settles.
pub(crate) fn overshoot(progress: f64) -> f64 {
    let left = progress - 1.0;
    1.0 + left * left * (2.7 * left + 1.7)
}

/// Half a sine wave: it rises from 0 to 1 and comes back.
pub(crate) fn arch(progress: f64) -> f64 {
    (progress * PI).sin()
}

/// Hash noise: a number from 0 to 1 that looks random and is the same in every frame.
pub(crate) fn scatter(key: usize, salt: u32) -> f64 {
    let mixed = (key as u32 ^ salt.wrapping_mul(0x85EB_CA6B)).wrapping_mul(0x9E37_79B9);
    f64::from((mixed ^ mixed >> 15).wrapping_mul(0xC2B2_AE35) >> 8) / f64::from(1 << 24)
}
