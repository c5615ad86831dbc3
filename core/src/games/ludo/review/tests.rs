//! Tests of Ludo's review.

use super::*;
use crate::base::{Chance, Seed};
use crate::game::reviewing::checks::check_review;
use crate::game::{Scripted, Side};
use crate::games::ludo::{Board, Bot, Die, HouseRules, Options};

fn quick_options(players: u8) -> Options {
    Options { players: Side(players), rules: HouseRules { quick: true, ..HouseRules::default() }, ..Options::default() }
}

/// A game to its last place, in which `choose` picks each token.
fn game_of(start: Ludo, mut choose: impl FnMut(&Ludo, usize) -> Move) -> Scripted<Ludo> {
    let mut position = start.clone();
    let mut moves = Vec::new();
    while let Some(&first) = position.moves().first() {
        let chosen = if position.die.is_some() { choose(&position, moves.len()) } else { first };
        position.play(chosen).unwrap();
        moves.push(chosen);
    }
    Scripted { start, moves }
}

fn classic_game(players: u8, seed: u32) -> Scripted<Ludo> {
    game_of(Ludo::deal(&quick_options(players), Seed(seed)), |position, _| position.bot_move(Bot::Classic).unwrap())
}

#[test]
fn a_blunder_in_a_well_played_game_is_the_first_key_move() {
    let captures = |position: &Ludo, chosen| matches!(position.clone().play(chosen), Ok(Events::Advanced(advance)) if !advance.captured.is_empty());
    // The expert plays both seats, but Red passes over its first capture.
    for seed in 0.. {
        let mut blunder = None;
        let game = game_of(Ludo::deal(&quick_options(2), Seed(seed)), |position, index| {
            let best = position.bot_move(Bot::Expert).unwrap();
            let tame = position.moves().into_iter().find(|&chosen| !captures(position, chosen));
            match tame {
                Some(tame) if blunder.is_none() && position.seat == Seat(0) && captures(position, best) => {
                    blunder = Some((index, best));
                    tame
                }
                _ => best,
            }
        });
        let Some((index, capture)) = blunder else { continue };
        let notes = game.reviewed();
        assert_eq!(Ludo::key_moves(&game, &notes), [index]);
        assert_eq!(Ludo::best_line(&game, &notes, index), [capture]);
        assert_eq!(notes.cost(&game, Seat(2)), 0.0);
        return;
    }
}

#[test]
fn luck_averages_zero_over_many_games() {
    const GAMES: u32 = 100;
    let luck_of = |seed| {
        let game = classic_game(2, seed);
        game.reviewed().luck(&game, Seat(0))
    };
    let lucks: Vec<f32> = (0..GAMES).map(luck_of).collect();
    let mean = lucks.iter().sum::<f32>() / GAMES as f32;
    let deviation = (lucks.iter().map(|luck| (luck - mean).powi(2)).sum::<f32>() / GAMES as f32).sqrt();
    assert!(deviation > 20.0, "luck should decide much of a game, not {deviation} points");
    assert!(mean.abs() < 3.0 * deviation / (GAMES as f32).sqrt(), "the mean luck is {mean} points");
}

#[test]
fn the_six_faces_cancel_out_even_when_a_six_would_be_the_third() {
    let board = Board([[10, 20, 0, 0], [0; 4], [15, 0, 0, 0], [0; 4]].map(|steps| steps.map(Step)));
    let mut position = Ludo::from_board(board, &quick_options(2), Seed(0)).unwrap();
    for sixes in 0..3 {
        let lucks: Vec<i16> = Die::all().map(|face| Assessment::of_roll(&position, face).luck[0]).collect();
        // Each of the six is rounded by at most a half.
        assert!(lucks.iter().sum::<i16>().abs() <= 3, "{lucks:?}");
        if sixes == 2 {
            assert!(lucks[5] < 0, "{lucks:?}");
        } else {
            position.roll(Die::SIX);
            position.play(Move::Token(Token(0))).unwrap();
        }
    }
}

#[test]
fn the_dice_to_come_change_nothing() {
    let position = classic_game(2, 1).position(0);
    let mut reseeded = position.clone();
    reseeded.dice = Chance::new(Seed(99));
    assert_eq!(Assessment::of_roll(&position, Die(3)).luck, Assessment::of_roll(&reseeded, Die(3)).luck);
}

#[test]
fn any_notes_can_be_shown() {
    let game = classic_game(3, 1);
    check_review(&game, &game.reviewed(), &classic_game(2, 2));
}
