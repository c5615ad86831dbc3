//! A bot that looks one stone ahead: it takes the crossing that makes, or spoils, the strongest shapes.

use super::board::AXES;
use super::{Gomoku, Rule, Stone};
use crate::{Cell, Chance};

/// What a stone makes along one axis, the weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Shape {
    Nothing,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

#[derive(Clone, Copy, PartialEq)]
enum Point {
    Own,
    Free,
    Blocked,
}

/// Five points each way, because a sixth stone spoils a five under the standard rule.
type Line = [Point; 11];
const MIDDLE: usize = 5;

pub(super) fn choose(game: &Gomoku) -> Option<Cell> {
    let (size, own) = (game.board.size(), game.to_move());
    let near = |cell: &Cell| {
        let within =
            |other: &Cell, reach| other.row.abs_diff(cell.row).max(other.column.abs_diff(cell.column)) <= reach;
        game.played().iter().any(|stone| within(stone, if game.played().len() == 1 { 1 } else { 2 }))
    };
    let weighed = game.board.free().filter(near).map(|crossing| {
        // Each of our threats outranks the same threat of theirs, for it is our move.
        (crossing, 3 * worth(game, crossing, own) + 2 * worth(game, crossing, own.rival()))
    });
    let chosen = Chance::new(game.seed()).fork(game.played().len() as u32).heaviest(weighed);
    chosen.or_else(|| game.played().is_empty().then_some(Cell::new(size / 2, size / 2)))
}

fn worth(game: &Gomoku, crossing: Cell, stone: Stone) -> u32 {
    let mut shapes = AXES.map(|(down, right)| {
        let line: Line = std::array::from_fn(|index| {
            let offset = index as i8 - MIDDLE as i8;
            match crossing.shifted((down * offset, right * offset), game.board.size()).map(|cell| game.board.at(cell)) {
                Some(None) if offset != 0 => Point::Free,
                Some(found) if offset == 0 || found == Some(stone) => Point::Own,
                _ => Point::Blocked,
            }
        });
        shape(line, game.rule(), 3)
    });
    shapes.sort_unstable();
    let forced_win = match (shapes[3], shapes[2]) {
        (Shape::Five, _) => 10_000_000,
        (Shape::OpenFour, _) | (Shape::Four, Shape::Four) => 1_000_000,
        (Shape::Four, Shape::OpenThree) => 100_000,
        (Shape::OpenThree, Shape::OpenThree) => 10_000,
        _ => 0,
    };
    forced_win + shapes.iter().map(|&shape| [0, 3, 20, 22, 70, 60, 0, 0][shape as usize]).sum::<u32>()
}

/// A shape is named for the best that one more stone makes of it; `depth` is how many more to try.
fn shape(line: Line, rule: Rule, depth: u8) -> Shape {
    let own = |point: &&Point| **point == Point::Own;
    let length = line[..MIDDLE].iter().rev().take_while(own).count() + line[MIDDLE..].iter().take_while(own).count();
    if rule.wins_with(length) {
        return Shape::Five;
    }
    let (mut best, mut fives) = (Shape::Nothing, 0);
    for index in (1..line.len() - 1).filter(|&index| depth > 0 && line[index] == Point::Free) {
        let mut next = line;
        next[index] = Point::Own;
        let made = shape(next, rule, depth - 1);
        fives += usize::from(made == Shape::Five);
        best = best.max(made);
    }
    match best {
        Shape::Five if fives > 1 => Shape::OpenFour,
        Shape::Five => Shape::Four,
        Shape::OpenFour => Shape::OpenThree,
        Shape::Four => Shape::Three,
        Shape::OpenThree => Shape::OpenTwo,
        Shape::Three => Shape::Two,
        _ => Shape::Nothing,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Side;

    /// White's reply, where Black has one stone more than White.
    fn reply(rule: Rule, black: &[[u8; 2]], white: &[[u8; 2]]) -> [u8; 2] {
        let moves = black.iter().enumerate().flat_map(|(turn, stone)| [Some(stone), white.get(turn)]).flatten();
        choose(&Gomoku::from_moves(Side(15), rule, moves.map(|&stone| stone.into()).collect()).unwrap()).unwrap().into()
    }

    #[test]
    fn it_wins_rather_than_blocks() {
        let black = [[7, 3], [7, 4], [7, 5], [0, 4], [7, 6]];
        assert_eq!(reply(Rule::Freestyle, &black, &[[0, 5], [0, 6], [0, 7], [0, 8]]), [0, 9]);
    }

    #[test]
    fn it_blocks_a_broken_four_rather_than_make_an_open_one() {
        assert_eq!(reply(Rule::Freestyle, &[[7, 3], [7, 4], [7, 6], [7, 7]], &[[2, 5], [2, 6], [2, 7]]), [7, 5]);
    }

    #[test]
    fn it_blocks_open_threes() {
        assert!([[4, 4], [8, 8]].contains(&reply(Rule::Freestyle, &[[5, 5], [6, 6], [7, 7]], &[[1, 8], [1, 9]])));
        assert_eq!(reply(Rule::Freestyle, &[[7, 4], [7, 5], [7, 7]], &[[1, 8], [1, 9]]), [7, 6]);
    }

    #[test]
    fn it_knows_that_six_is_no_win_under_the_standard_rule() {
        let black = [[7, 0], [7, 1], [7, 2], [12, 12], [14, 9], [7, 3]];
        let white = [[0, 0], [0, 1], [0, 2], [0, 4], [0, 5]];
        assert_eq!(reply(Rule::Freestyle, &black, &white), [0, 3]);
        assert_eq!(reply(Rule::Standard, &black, &white), [7, 4]);
    }
}
