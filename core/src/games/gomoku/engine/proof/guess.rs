//! First guesses at a child's proof and disproof numbers, from the evaluation and the policy.
//!
//! Each guess is worked out as a logarithm, in which 256 doubles it. The weights were tuned on wins from self-play.

use crate::games::gomoku::engine::shapes::Threat;

/// The attacker's evaluation from which a proof looks as easy as it can, and how far below that it looks hardest.
const CONFIDENT: i32 = 1200;
const MOST_DOUBT: i32 = 2000;
/// What an open three and a quiet move add to a proof number, since each leaves more defences than a four does.
const FOR_A_THREE: i32 = 128;
const FOR_A_QUIET_MOVE: i32 = 256;

/// The numbers after an attacker's move whose policy score is `gap` below the best.
pub(super) fn attack(doubt: i32, gap: i32, threat: Threat) -> [u16; 2] {
    let for_defences = match threat {
        Threat::None => FOR_A_QUIET_MOVE,
        Threat::Three | Threat::DoubleThree => FOR_A_THREE,
        _ => 0,
    };
    [exponential(doubt + gap / 2 + for_defences), exponential(-gap * 7 / 8)]
}

/// The same after a defender's move.
pub(super) fn defence(doubt: i32, gap: i32) -> [u16; 2] {
    [exponential(doubt - gap / 2), exponential(gap * 3 / 4)]
}

/// What a node adds to its children's proof numbers, from the attacker's evaluation.
pub(super) fn doubt(value: i32) -> i32 {
    (CONFIDENT - value).clamp(0, MOST_DOUBT) * 7 / 8
}

/// About 16 × 2 ^ (logarithm / 256), from 1 to 65,535. It is in integers, to be the same on every processor.
fn exponential(logarithm: i32) -> u16 {
    let from_one = (logarithm + 4 * 256).clamp(0, 16 * 256 - 1);
    ((256 + from_one % 256) << (from_one / 256) >> 8) as u16
}
