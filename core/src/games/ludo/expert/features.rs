//! What the network is told of one seat: how far each token has come, and who could catch it.

use super::Race;
use crate::games::ludo::{Seat, Step};

/// Steps are grouped in fours wherever the exact one matters little.
const STRETCHES: usize = 13;
/// Each token's step, by its rank within the seat, in the full game and in the quick one.
const STEPS: usize = 2 * 4 * 58;
/// When the seat rolls next, how many seats race, and whether a 1 leaves base.
const TABLE: usize = 4 + 3 + 1;
pub(super) const FEATURES: usize = STEPS + TABLE + PERILS * STRETCHES;

/// What surrounds a token on the shared track.
#[derive(Clone, Copy)]
enum Peril {
    /// The chance of capture before its seat rolls again.
    Imminent,
    /// The chance of capture if it stays put after that.
    Later,
    /// Rivals within one roll of a token that is safe for now.
    Besieged,
    /// Rivals 7 to 12 squares behind.
    Chased,
    /// Rivals 13 to 24 squares behind.
    Followed,
    /// Rivals just ahead that can be captured.
    Prey,
    /// Rivals just ahead on safe squares, which it will have to pass.
    Ambush,
    /// Rivals 7 to 12 squares ahead.
    Traffic,
    /// Rivals in a base that opens close behind.
    BaseBehind,
    /// Rivals in a base that opens close ahead.
    BaseAhead,
}

const PERILS: usize = Peril::BaseAhead as usize + 1;

/// Calls `note` with each feature that the seat has, and how much of it.
pub(super) fn of(race: &Race, seat: Seat, mut note: impl FnMut(usize, f32)) {
    let mut steps = race.board.0[seat.index()];
    steps.sort_unstable();
    let waits = race.order().position(|other| other == seat).unwrap_or(0);
    note(STEPS + waits, 1.0);
    note(STEPS + 4 + race.order().count().clamp(2, 4) - 2, 1.0);
    note(STEPS + 7, f32::from(race.rules.ones));
    for (rank, &step) in steps.iter().enumerate() {
        note((4 * usize::from(race.rules.quick) + rank) * 58 + step.index(), 1.0);
        let paired = race.rules.pairs && steps.iter().filter(|&&other| other == step).count() > 1;
        let perils = perils(race, seat, step, waits, paired).into_iter().flatten().enumerate();
        for (peril, amount) in perils.filter(|&(_, amount)| amount > 0.0) {
            note(STEPS + TABLE + peril * STRETCHES + step.index() / 4, amount);
        }
    }
}

fn perils(race: &Race, seat: Seat, step: Step, waits: usize, paired: bool) -> Option<[f32; PERILS]> {
    let square = step.square(seat)?;
    let (safe, mut perils) = (paired || square.is_safe(), [0.0; PERILS]);
    for (turn, rival) in race.order().enumerate().filter(|&(_, rival)| rival != seat) {
        // The square as a step of the rival's own path.
        let (there, mut hitting) = ((square.0 + 52 - 13 * rival.0) % 52 + 1, 0_u32);
        for theirs in race.board.0[rival.index()].into_iter().filter(|&theirs| theirs <= Step::LAST_SHARED) {
            let behind = if there <= Step::LAST_SHARED.0 { there.saturating_sub(theirs.0) } else { 0 };
            let ahead = (theirs.0 + 52 - there) % 52;
            let peril = match (theirs.square(rival), behind, ahead) {
                (None, 1..=6, _) => Peril::BaseBehind,
                (None, _, 0..=10) => Peril::BaseAhead,
                (None, ..) => continue,
                (_, 1..=6, _) if !safe => {
                    hitting |= 1 << behind;
                    continue;
                }
                (_, 1..=6, _) => Peril::Besieged,
                (_, 7..=12, _) => Peril::Chased,
                (_, 13..=24, _) => Peril::Followed,
                _ if step.0 + ahead > Step::LAST_SHARED.0 => continue,
                (Some(square), _, 0..=6) if square.is_safe() => Peril::Ambush,
                (_, _, 1..=6) => Peril::Prey,
                (_, _, 7..=12) => Peril::Traffic,
                _ => continue,
            };
            perils[peril as usize] += 0.25;
        }
        perils[if turn < waits { Peril::Imminent } else { Peril::Later } as usize] += hitting.count_ones() as f32 / 3.0;
    }
    Some(perils)
}
