//! Tests of 2048's review.

use super::*;
use crate::base::Seed;
use crate::game::reviewing::checks::{check_review, text};
use crate::game::{Scripted, Side};
use crate::games::twenty48::{Board, Options, hint};

fn start_from(rows: [[u64; 4]; 4]) -> Twenty48 {
    Twenty48::from_board(Board::try_from(rows.map(Vec::from).to_vec()).unwrap(), Seed(1))
}

/// A game of at most `length` moves, which takes the legal moves in turn.
fn careless_game(size: u8, length: usize) -> Scripted<Twenty48> {
    let start = Twenty48::deal(&Options { size: Side(size) }, Seed(2));
    let mut position = start.clone();
    let mut moves = Vec::new();
    for index in 0..length {
        let Some(chosen) = position.moves().into_iter().cycle().nth(index % 12) else { break };
        position.play(chosen).unwrap();
        moves.push(chosen);
    }
    Scripted { start, moves }
}

#[test]
fn a_blunder_in_a_well_played_game_is_the_first_key_move() {
    // Swiping down pulls the large tiles off their edge, and lets a tile drop in behind them.
    let start = start_from([[1024, 512, 256, 128], [8, 16, 32, 64], [4, 2, 8, 2], [0, 0, 0, 2]]);
    let mut position = start.clone();
    let mut moves = Vec::new();
    let mut blunder = None;
    let no_lookahead = Budget::default();
    no_lookahead.cancel();
    while moves.len() < 12 {
        let Some(best) = hint(position.board(), &no_lookahead) else { break };
        let mut chosen = Move::Swipe(best);
        if blunder.is_none() && !moves.is_empty() && position.check(Move::Swipe(Direction::Down)).is_ok() {
            chosen = Move::Swipe(Direction::Down);
            blunder = Some(moves.len());
        }
        position.play(chosen).unwrap();
        moves.push(chosen);
    }
    let game = Scripted { start, moves };
    let notes = game.reviewed();
    let blunder = blunder.unwrap();
    assert_eq!(Twenty48::key_moves(&game, &notes).first(), Some(&blunder));
    assert_ne!(Twenty48::best_line(&game, &notes, blunder)[0], game.moves[blunder]);
}

#[test]
fn the_swipe_that_got_stuck_is_named_with_its_exact_risk() {
    // Swiping left leaves one free cell, whose neighbours no drop can merge with.
    let start = start_from([[4, 8, 16, 32], [8, 16, 32, 64], [32, 128, 256, 512], [0, 16, 64, 8]]);
    let game = Scripted { start, moves: vec![Move::Swipe(Direction::Left)] };
    let notes = game.reviewed();
    assert_eq!(notes.choice(&game, 0).unwrap().played.risk, 100);
    assert_eq!(notes.fatal_swipe(&game), Some(0));
}

#[test]
fn only_the_end_of_a_long_game_is_studied() {
    let game = careless_game(6, STUDIED_MOVES + 50);
    let rated = Ratings { outlooks: [Some(100); 4], risks: [0; 4], swipes_left: None, free_cells: 9 };
    let mut notes = Notes { moves: game.moves.len(), from_end: vec![rated; STUDIED_MOVES - 3] };
    Twenty48::study(&game, &mut notes, &Budget::default());
    assert_eq!(notes.from_end.len(), STUDIED_MOVES);
    assert_eq!(Twenty48::progress(&game, &notes), 1.0);
    let voice = Voice { text: &text("en"), options: &Options::default() };
    assert!(Twenty48::comment(&game, &notes, 49, &voice).text.contains("2000"));
}

#[test]
fn any_notes_can_be_shown() {
    for size in [3, 4] {
        let game = careless_game(size, 70);
        check_review(&game, &game.reviewed(), &careless_game(5, 10));
    }
}
