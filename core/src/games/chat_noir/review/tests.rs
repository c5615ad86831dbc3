//! Tests of Chat Noir's review.

use super::*;
use crate::base::Seed;
use crate::game::Scripted;
use crate::game::reviewing::checks::check_review;
use crate::games::chat_noir::Options;

/// A level of the campaign, won by its own line.
fn won_game(level: u16) -> Scripted<ChatNoir> {
    let start = ChatNoir::deal(&Options { level: Some(level), ..Options::default() }, Seed(0));
    Scripted { moves: start.line().to_vec(), start }
}

/// The level's line up to the first time that the cat is next to the edge. The wall then built is not the one there.
fn blundered_game() -> (Scripted<ChatNoir>, usize) {
    for level in 1.. {
        let mut game = won_game(level);
        let Some(blunder) = (1..game.moves.len()).find(|&index| !game.position(index).field.exits().is_empty()) else {
            continue;
        };
        let field = game.position(blunder).field;
        game.moves.truncate(blunder);
        game.moves.extend((field.free() - field.exits()).iter().next());
        return (game, blunder);
    }
    unreachable!()
}

#[test]
fn a_blunder_in_a_well_played_game_is_the_first_key_move() {
    let (game, blunder) = blundered_game();
    let notes = game.reviewed();
    assert_eq!(ChatNoir::key_moves(&game, &notes).first(), Some(&blunder));
    assert_eq!(losing_wall(notes.findings(&game)), Some((blunder, true)));
    let line = Scripted { start: game.position(blunder), moves: ChatNoir::best_line(&game, &notes, blunder) };
    assert!(line.position(line.moves.len()).field.is_trapped());
}

#[test]
fn a_won_game_has_no_losing_wall() {
    let game = won_game(2);
    let notes = game.reviewed();
    assert!(notes.positions.iter().all(|finding| finding.win.is_some() && !finding.lost));
    check_review(&game, &notes, &won_game(3));
}

#[test]
fn any_notes_can_be_shown() {
    let (game, _) = blundered_game();
    check_review(&game, &game.reviewed(), &won_game(4));
}
