//! What holds for the rules of every game, on seeded random play.

use fivefold::games::{chat_noir, gomoku, ludo, popstar, twenty48};
use fivefold::{Cell, Chance, Direction, Rules, Seed};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

use crate::phone::from_json;

/// `candidates` holds every move that could be legal, and some that never are.
fn holds<G: Rules>(variants: &[Value], candidates: impl Iterator<Item = G::Move>, moves: usize) {
    let candidates: Vec<G::Move> = candidates.collect();
    let config = Config { cases: 12, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() };
    let outcome = TestRunner::new(config).run(&(any::<u32>(), 0..variants.len()), |(seed, variant)| {
        let options = from_json(variants[variant].clone());
        let (mut game, mut chance) = (G::deal(&options, Seed(seed)), Chance::new(Seed(!seed)));
        prop_assert_eq!(&game, &G::deal(&options, Seed(seed)), "a seed deals one game");
        for _ in 0..moves {
            let legal = game.moves();
            prop_assert!(legal.iter().all(|chosen| candidates.contains(chosen)));
            for &chosen in &candidates {
                let mut tried = game.clone();
                let played = tried.play(chosen).is_ok();
                prop_assert_eq!(game.check(chosen).is_ok(), legal.contains(&chosen), "{:?} in {:?}", chosen, game);
                prop_assert_eq!(played, legal.contains(&chosen));
                prop_assert_eq!(tried != game, played, "a move changes the game, and a refusal does not");
            }
            prop_assert_eq!(&from_json::<G>(json!(game)), &game, "save and load give the same game");
            let Some(chosen) = chance.pick(&legal) else {
                prop_assert!(game.standing().verdict.is_some(), "a game with no move has a verdict");
                break;
            };
            prop_assert_eq!(from_json::<G::Move>(json!(chosen)), chosen);
            game.play(chosen).unwrap();
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn popstar() {
    let taps = Cell::all(11).map(popstar::Move::Tap);
    holds::<popstar::PopStar>(&[json!({})], taps.chain([popstar::Move::Onward]), 100);
}

#[test]
fn twenty48() {
    let moves = Direction::ALL.map(twenty48::Move::Swipe).into_iter().chain([twenty48::Move::Onward]);
    holds::<twenty48::Twenty48>(&[3, 4, 5, 6].map(|size| json!({ "size": size })), moves, 1500);
}

#[test]
fn gomoku() {
    let variants = [json!({}), json!({"size": 19, "rule": "standard"}), json!({"opponent": "friend", "rule": "renju"})];
    holds::<gomoku::Gomoku>(&variants, Cell::all(20), 361);
}

#[test]
fn chat_noir() {
    holds::<chat_noir::ChatNoir>(&[json!({"size": 9}), json!({"size": 11})], Cell::all(12), 121);
}

#[test]
fn ludo() {
    let variants =
        [json!({}), json!({"players": 2, "pairs": true}), json!({"players": 3, "ones": true, "quick": true})];
    let moves = ludo::Token::all().map(ludo::Move::Token).chain([ludo::Move::Roll, ludo::Move::Onward]);
    holds::<ludo::Ludo>(&variants, moves, 3000);
}
