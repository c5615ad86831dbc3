//! The fast boards against the plain rules, and the hint as the app uses it.

use super::expectimax::Position;
use super::*;
use crate::base::{Cell, Chance, Seed};
use crate::game::{Rules, Side};
use crate::games::twenty48::{Move, Options, Size, Tile, Twenty48};

/// Boards from empty to full, with the powers of their tiles picked from `powers`.
fn boards(size: u8, powers: &[u8]) -> impl Iterator<Item = Board> {
    let mut chance = Chance::new(Seed(size.into()));
    (0..500).map(move |number| {
        let mut board = Board::empty(Side(size));
        for cell in Cell::all(size) {
            let is_filled = chance.below(8) < number % 10;
            let tile = chance.pick(powers).map(Tile);
            if is_filled {
                board.put(cell, tile);
            }
        }
        board
    })
}

fn board<const SIZE: usize>(rows: [[u64; SIZE]; SIZE]) -> Board {
    Vec::from(rows.map(Vec::from)).try_into().unwrap()
}

fn network_board(board: &Board) -> NetworkBoard<4> {
    NetworkBoard::new(&board.into()).unwrap()
}

fn spent() -> Budget {
    Budget::default().within(Duration::ZERO)
}

/// Checks every swipe and drop on a board against the same on its fast form.
fn agrees_with_the_rules<P: Position + PartialEq + std::fmt::Debug>(board: Board, fast: fn(&Board) -> P) {
    for direction in Direction::ALL {
        assert_eq!(fast(&board).slide(direction), board.slide(direction).map(|(after, _)| fast(&after)));
    }
    let dropped = |cell: Cell, power: u8| {
        let mut after = board;
        after.put(cell, Some(Tile(power)));
        fast(&after)
    };
    let empty = Cell::all(board.size()).filter(|&cell| board.at(cell).is_none());
    assert!(fast(&board).drops().eq(empty.map(|cell| [dropped(cell, 1), dropped(cell, 2)])), "{board:?}");
}

#[test]
fn bitboards_swipe_and_drop_by_the_rules() {
    for powers in [&[1, 2][..], &[1, 7, 8, 13], &Vec::from_iter(1..=13)] {
        for board in boards(4, powers) {
            agrees_with_the_rules(board, network_board);
        }
    }
    for board in boards(3, &[1, 2, 3, 8, 9]) {
        agrees_with_the_rules(board, |board| NetworkBoard::<3>::new(&board.into()).unwrap());
    }
}

#[test]
fn byte_boards_swipe_and_drop_by_the_rules() {
    for size in Size::all() {
        for board in boards(size, &[1, 2, 15, 16, 40]) {
            agrees_with_the_rules(board, |board| ByteBoard::from(board));
        }
    }
}

#[test]
fn the_network_judges_a_board_the_same_from_every_side() {
    for board in boards(4, &[1, 2, 3, 5, 9]).map(|board| network_board(&board)) {
        let swipes_left = |board| network::Network::learned(4).swipes_left(board);
        assert_eq!(board.0.symmetries().map(swipes_left), [swipes_left(board.0); 8]);
    }
}

#[test]
fn huge_tiles_come_down_to_the_nearest_gap() {
    let huge = board([[131_072, 65_536, 4096, 8], [2, 4, 0, 0], [0; 4], [0; 4]]);
    assert_eq!(network_board(&huge), network_board(&board([[16_384, 8192, 4096, 8], [2, 4, 0, 0], [0; 4], [0; 4]])));
}

#[test]
fn a_board_with_no_gap_still_gets_a_hint() {
    let chain = board([[65_536, 32_768, 16_384, 8192], [512, 1024, 2048, 4096], [256, 128, 64, 32], [4, 4, 8, 16]]);
    assert_eq!(NetworkBoard::<4>::new(&ByteBoard::from(&chain)), None);
    assert!(matches!(hint(&chain, &spent()), Some(Direction::Left | Direction::Right)));
}

#[test]
fn the_hint_is_legal_unless_the_board_is_stuck() {
    let powers = [1, 2, 3, 4, 5, 6, 14, 15, 16, 17, 40];
    for board in Size::all().into_iter().flat_map(|size| boards(size, &powers)) {
        for time in [Duration::ZERO, Duration::from_micros(100)] {
            match hint(&board, &Budget::default().within(time)) {
                Some(direction) => assert!(board.slide(direction).is_some(), "{board:?}"),
                None => assert!(board.is_stuck(), "{board:?}"),
            }
        }
    }
}

#[test]
fn a_cancelled_search_does_not_look_ahead() {
    let cancelled = Budget::default().within(Duration::from_secs(3600));
    cancelled.cancel();
    for board in boards(4, &[1, 2, 3, 4]).take(20) {
        assert_eq!(hint(&board, &cancelled), hint(&board, &spent()));
    }
}

#[test]
fn the_search_sees_a_loss_coming() {
    // After a swipe left, no drop has an equal neighbour. After one down, the two 8s meet.
    let cornered = board([[8, 256, 128], [64, 8, 16], [0, 8192, 32]]);
    assert_eq!(hint(&cornered, &Budget::default()), Some(Direction::Down));
}

#[test]
fn most_games_are_won_even_without_looking_ahead() {
    for size in [4, 6] {
        let is_won = |&seed: &Seed| {
            let mut game = Twenty48::deal(&Options { size: Side(size) }, seed);
            while !game.is_newly_won() {
                let Some(direction) = hint(game.board(), &spent()) else { break };
                game.play(Move::Swipe(direction)).unwrap();
            }
            game.is_newly_won()
        };
        assert!((0..10).map(Seed).filter(is_won).count() >= 8, "{size}×{size}");
    }
}

#[test]
fn the_small_board_often_reaches_512_even_without_looking_ahead() {
    let reaches_512 = |&seed: &Seed| {
        let mut game = Twenty48::deal(&Options { size: Side(3) }, seed);
        while let Some(direction) = hint(game.board(), &spent()) {
            game.play(Move::Swipe(direction)).unwrap();
            if game.standing().reached == Some(512) {
                return true;
            }
        }
        false
    };
    assert!((0..40).map(Seed).filter(reaches_512).count() >= 15);
}
