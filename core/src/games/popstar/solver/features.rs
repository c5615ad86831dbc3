//! What the evaluation sees of a board.

use super::stars::{Cells, FLOOR, STRIDE, Stars, alone, beneath, columns, components};
use crate::games::popstar::board::{COLOURS, bonus};

/// How many of the commonest colours get a closer and costlier look. They are the ones worth saving for one big pop.
const SAVED: usize = 2;
/// The number of features of each colour, of each saved colour, and of the whole board.
const OF_A_COLOUR: usize = 6;
const OF_A_SAVED_COLOUR: usize = 4;
const OF_THE_BOARD: usize = 5;
pub(super) const FEATURES: usize = COLOURS * OF_A_COLOUR + SAVED * OF_A_SAVED_COLOUR + OF_THE_BOARD;

/// Measures of a board, each scaled to about 1.
pub(super) type Features = [f32; FEATURES];

/// The network's input. The commonest colour comes first, so that what is learned of one colour holds for all.
pub(super) fn features(stars: &Stars) -> Features {
    let colours = stars.colours();
    let numbers = colours.map(Cells::count_ones);
    let keys: [u32; COLOURS] = std::array::from_fn(|index| numbers[index] << 3 | index as u32);
    let mut ranked = [Colour::default(); COLOURS];
    for ((stars, number), key) in colours.into_iter().zip(numbers).zip(keys) {
        // Counting beats sorting here, as it needs no branches.
        let rank = keys.iter().filter(|&&other| other > key).count();
        ranked[rank] = Colour { stars, alone: alone(stars), number };
    }

    let mut features = [0.0; FEATURES];
    let (all, rest) = features.split_at_mut(COLOURS * OF_A_COLOUR);
    let (saved, rest) = rest.split_at_mut(SAVED * OF_A_SAVED_COLOUR);
    for (slot, colour) in all.as_chunks_mut().0.iter_mut().zip(&ranked) {
        *slot = colour.scatter();
    }
    for (slot, colour) in saved.as_chunks_mut().0.iter_mut().zip(&ranked) {
        *slot = colour.ripeness();
    }
    rest.copy_from_slice(&of_the_board(stars.all(), &ranked));
    features
}

fn count(cells: Cells) -> f32 {
    cells.count_ones() as f32
}

/// The stars of one colour, those of them that stand alone, and their number.
#[derive(Clone, Copy, Default)]
struct Colour {
    stars: Cells,
    alone: Cells,
    number: u32,
}

impl Colour {
    /// How many stars there are, and how far apart.
    fn scatter(&self) -> [f32; OF_A_COLOUR] {
        let number = self.number as f32;
        let held = columns(self.stars);
        // Stars on either side of a gap cannot meet until the columns between them are cleared.
        let stretches = held & !(held << 1);
        let stranded = columns(self.alone) & !(held << 1 | held >> 1);
        let tally = |columns: usize| f32::from(ONES[columns % ONES.len()]);
        [
            number * 0.06,
            number * number * 0.0025,
            count(self.alone) * 0.25,
            tally(held) * 0.125,
            tally(stretches) * 0.5,
            tally(stranded),
        ]
    }

    /// How near the stars are to one big group.
    fn ripeness(&self) -> [f32; OF_A_SAVED_COLOUR] {
        let sizes = components(self.stars & !self.alone).map(Cells::count_ones);
        let mut groups = 0;
        let mut squares = 0;
        let mut largest = 0;
        for size in sizes {
            groups += 1;
            squares += size * size;
            largest = size.max(largest);
        }
        let in_the_way = count(beneath(self.stars) & !self.stars);
        [groups as f32 * 0.3, squares as f32 * 0.005, largest as f32 * 0.1, in_the_way * 0.05]
    }
}

/// How many columns each set of them holds. A look-up is quicker on processors that cannot count bits.
const ONES: [u8; 1024] = {
    let mut ones = [0; 1024];
    let mut columns = 0;
    while columns < ones.len() {
        ones[columns] = columns.count_ones() as u8;
        columns += 1;
    }
    ones
};

/// A bias, the bonus as it stands, the board's width, and the lone stars that are unlikely to find a partner.
fn of_the_board(stars: Cells, colours: &[Colour; COLOURS]) -> [f32; OF_THE_BOARD] {
    let left = colours.iter().map(|colour| colour.number).sum();
    let mut alone = 0;
    let mut hopeless = 0;
    for colour in colours {
        let upright = colour.stars << 1 | colour.stars >> 1;
        let one_fall_away = upright << STRIDE | upright >> STRIDE | colour.stars << 2 | colour.stars >> 2;
        alone |= colour.alone;
        hopeless |= colour.alone & !one_fall_away;
    }
    // A star that stands alone with nothing to pop beneath it must wait for another to come to it.
    let stuck = alone & !(alone + FLOOR);
    [1.0, bonus(left) as f32 * 0.0005, count(stars & FLOOR) * 0.125, count(hopeless) * 0.15, count(stuck) * 0.2]
}
