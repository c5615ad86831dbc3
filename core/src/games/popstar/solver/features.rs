//! What the evaluation sees of a board.

use std::cmp::Reverse;

use super::stars::{Cells, FLOOR, STRIDE, Stars, alone, columns};
use crate::games::popstar::board::{COLOURS, bonus};

const OF_A_COLOUR: usize = 10;
const OF_THE_BOARD: usize = 4;
pub(super) const FEATURES: usize = COLOURS * OF_A_COLOUR + OF_THE_BOARD;

/// Measures of a board, each scaled to about 1.
pub(super) type Features = [f32; FEATURES];

/// The commonest colour comes first, so that what is learned of one colour holds for all.
pub(super) fn features(stars: &Stars) -> Features {
    let colours = stars.colours();
    let mut order: [_; COLOURS] = std::array::from_fn(|index| (Reverse(colours[index].count_ones()), index));
    order.sort_unstable();

    let mut features = [0.0; FEATURES];
    let (by_colour, rest) = features.as_chunks_mut::<OF_A_COLOUR>();
    for (slot, (Reverse(number), index)) in by_colour.iter_mut().zip(order) {
        if number > 0 {
            *slot = of_a_colour(colours[index], number as f32);
        }
    }
    rest.copy_from_slice(&of_the_board(stars.all()));
    features
}

fn count(cells: Cells) -> f32 {
    cells.count_ones() as f32
}

fn of_a_colour(stars: Cells, number: f32) -> [f32; OF_A_COLOUR] {
    let beside = stars & stars >> STRIDE;
    // Runs of stars up a column, and the places where two such runs touch.
    let runs = count(stars & !(stars << 1));
    let joins = count(beside & !(beside << 1));
    let alone = alone(stars);
    let upright = stars << 1 | stars >> 1;
    let one_fall_away = upright << STRIDE | upright >> STRIDE | stars << 2 | stars >> 2;
    let held = columns(stars);
    let stretches = count(held & !(held << STRIDE));
    // The number of groups and lone stars, less one for each ring.
    let pieces = runs - joins;
    [
        number / 16.0,
        number * number / 400.0,
        runs / 8.0,
        pieces / 6.0,
        count(alone) / 4.0,
        count(alone & !one_fall_away) / 3.0,
        count(held) / 8.0,
        stretches / 2.0,
        number * number / (pieces.max(1.0) * 200.0),
        count(columns(alone) & !(held << STRIDE | held >> STRIDE)),
    ]
}

fn of_the_board(stars: Cells) -> [f32; OF_THE_BOARD] {
    let left = stars.count_ones();
    let steps = stars >> STRIDE & !stars;
    [1.0, bonus(left) as f32 / 2000.0, count(stars & FLOOR) / 8.0, count(steps) / 10.0]
}
