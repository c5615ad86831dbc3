//! Tests of PopStar's review.

use super::*;
use crate::base::{Chance, Seed};
use crate::game::reviewing::checks::check_review;
use crate::game::{Rules, Scripted};
use crate::games::popstar::{Level, known_line};

fn game_of(board: Board, taps: &[Cell]) -> Scripted<PopStar> {
    let start = PopStar::from_board(board, Level::FIRST, 0, Seed(0));
    Scripted { start, moves: taps.iter().copied().map(Move::Tap).collect() }
}

/// The lowest rows of a random board, which are quick to search, played by the first legal tap each time.
fn careless_game(seed: u32) -> Scripted<PopStar> {
    let mut rows = Vec::from(Board::random(&mut Chance::new(Seed(seed))));
    rows[..6].fill(".".repeat(10));
    let mut game = game_of(Board::try_from(rows).unwrap(), &[]);
    let mut position = game.start.clone();
    while let Some(&first @ Move::Tap(_)) = position.moves().first() {
        position.play(first).unwrap();
        game.moves.push(first);
    }
    game
}

#[test]
fn a_blunder_in_a_well_played_game_is_the_first_key_move() {
    // Popping the middle columns joins two blocks of nine. The blunder pops one block before that.
    let mut rows = vec![".".repeat(10); 7];
    rows.extend(["11123111..", "11123111..", "11123111.."].map(String::from));
    let start = Board::try_from(rows).unwrap();
    let mut taps = vec![Cell::new(9, 3), Cell::new(9, 0)];
    let mut board = start;
    for &tap in &taps {
        board.pop(tap).unwrap();
    }
    taps.extend(known_line(&board).taps);
    let game = game_of(start, &taps);
    let notes = game.reviewed();
    assert_eq!(PopStar::key_moves(&game, &notes), [1]);
    assert_eq!(Replay::of(&game).loss(&notes, 1), Some(5 * 18 * 18 - 2 * 5 * 9 * 9));
    assert_eq!(PopStar::best_line(&game, &notes, 1).len(), 2);
}

#[test]
fn the_best_known_score_only_rises_and_its_line_scores_it() {
    let game = careless_game(1);
    let replay = Replay::of(&game);
    let mut notes = Notes::default();
    let mut best = replay.scored(replay.taps.len());
    while PopStar::progress(&game, &notes) < 1.0 {
        PopStar::study(&game, &mut notes, &Budget::default());
        let now = replay.reachable(&notes, 0).unwrap();
        assert!(now >= best);
        best = now;
    }
    let line = Scripted { start: game.start.clone(), moves: PopStar::best_line(&game, &notes, 0) };
    assert_eq!(line.position(line.moves.len()).standing().score, u64::from(best));
    let losses: u32 = (0..replay.taps.len()).map(|index| replay.loss(&notes, index).unwrap()).sum();
    assert_eq!(best - losses, replay.scored(replay.taps.len()));
}

#[test]
fn any_notes_can_be_shown() {
    let game = careless_game(2);
    check_review(&game, &game.reviewed(), &careless_game(3));
}
