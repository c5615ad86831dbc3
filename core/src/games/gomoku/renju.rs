//! Renju's forbidden points: black may not make an overline, two fours or two real open threes, short of a five.

use super::board::AXES;
use super::{Board, Stone};
use crate::base::Cell;

impl Board {
    /// Whether black may not play this free crossing in Renju.
    pub fn is_forbidden(&self, crossing: Cell) -> bool {
        crossing.is_on(self.size()) && self.at(crossing).is_none() && self.clone().fouls(crossing)
    }

    fn fouls(&mut self, crossing: Cell) -> bool {
        if self.makes_five(crossing) {
            return false;
        }
        self.trying(crossing, |board| {
            let fours = AXES.map(|axis| board.fours(crossing, axis));
            let is_three =
                |&(axis, fours): &((i8, i8), usize)| fours == 0 && board.has_open_three(crossing, axis, false);
            let threes: Vec<_> = AXES.into_iter().zip(fours).filter(is_three).collect();
            AXES.iter().any(|&axis| board.length(crossing, Stone::Black, axis) > 5)
                || fours.iter().sum::<usize>() > 1
                || (threes.len() > 1
                    && threes.iter().filter(|(axis, _)| board.has_open_three(crossing, *axis, true)).count() > 1)
        })
    }

    fn makes_five(&self, crossing: Cell) -> bool {
        AXES.iter().any(|&axis| self.length(crossing, Stone::Black, axis) == 5)
    }

    /// How far along the axis each stone is that would make exactly five with the one at `crossing`.
    fn fives(&mut self, crossing: Cell, axis: (i8, i8)) -> Vec<i8> {
        let mut gaps = self.gaps(crossing, axis);
        gaps.retain(|&(_, gap)| self.trying(gap, |board| board.length(crossing, Stone::Black, axis) == 5));
        gaps.into_iter().map(|(offset, _)| offset).collect()
    }

    /// The two ends of a straight four make one four, not two.
    fn fours(&mut self, crossing: Cell, axis: (i8, i8)) -> usize {
        let fives = self.fives(crossing, axis);
        if is_straight(&fives) { 1 } else { fives.len() }
    }

    /// A three is `real` only if the stone that makes it a straight four may itself be played.
    fn has_open_three(&mut self, crossing: Cell, axis: (i8, i8), real: bool) -> bool {
        self.gaps(crossing, axis).into_iter().any(|(_, gap)| {
            self.trying(gap, |board| is_straight(&board.fives(crossing, axis)))
                && !(real && (self.makes_five(gap) || self.fouls(gap)))
        })
    }

    /// The free crossings at the two ends of the row through `crossing`, with their offsets.
    fn gaps(&self, crossing: Cell, (down, right): (i8, i8)) -> Vec<(i8, Cell)> {
        let end = |way: i8| {
            let along = (1..=4).map_while(|steps: i8| {
                Some((way * steps, crossing.shifted((down * way * steps, right * way * steps), self.size())?))
            });
            { along }
                .find(|&(_, cell)| self.at(cell) != Some(Stone::Black))
                .filter(|&(_, cell)| self.at(cell).is_none())
        };
        [-1, 1].into_iter().filter_map(end).collect()
    }

    fn trying<T>(&mut self, crossing: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.put(crossing, Some(Stone::Black));
        let seen = look(self);
        self.put(crossing, None);
        seen
    }
}

fn is_straight(fives: &[i8]) -> bool {
    matches!(fives, [first, last] if last - first == 5)
}
