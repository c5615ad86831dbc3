//! Chat Noir's cats, deals, campaign and hints, through the public API.
#![cfg(test)]

use std::collections::HashSet;

use fivefold::games::chat_noir::{Advice, Cat, ChatNoir, Field, Options, campaign};
use fivefold::{Budget, Cell, Chance, Rules, Seed, Verdict};
use serde_json::{Value, from_value, json};

fn deal(options: Value, seed: u32) -> ChatNoir {
    ChatNoir::deal(&from_value(options).unwrap(), Seed(seed))
}

fn level(level: u16) -> ChatNoir {
    deal(json!({ "level": level }), 0)
}

fn spent() -> Budget {
    let budget = Budget::default();
    budget.cancel();
    budget
}

/// Plays the known line, which the hints must give without a search.
fn assert_won_at_par(mut game: ChatNoir) {
    for wall in game.line().to_vec() {
        assert_eq!((game.stars(), game.advise(&spent())), (0, Advice::Wall(wall)));
        game.play(wall).unwrap();
    }
    assert_eq!((game.standing().verdict, game.stars()), (Some(Verdict::Won), 3));
    assert!(game.par() >= Some(4));
}

fn follow_hints(game: &mut ChatNoir, budget: &Budget) {
    while let Advice::Wall(wall) = game.advise(budget) {
        game.play(wall).unwrap();
    }
}

#[test]
fn every_deal_is_won_by_its_line() {
    for (size, cat) in [9, 11].into_iter().flat_map(|size| Cat::ALL.map(|cat| (size, cat))) {
        for game in (0..3).map(|seed| deal(json!({ "size": size, "cat": cat }), seed)) {
            assert_eq!((Vec::from(*game.field()).len(), game.cat(), game.level()), (size, cat, None));
            assert_won_at_par(game);
        }
    }
}

#[test]
fn every_level_is_new_and_won_by_its_line() {
    let mut boards = HashSet::new();
    for number in 1..=campaign::LEVELS + campaign::PROVED {
        let game = level(number);
        assert_eq!((game.level(), game.is_proved()), (Some(number), number > campaign::LEVELS));
        assert!(!game.is_proved() || game.cat() == Cat::Master);
        assert!(boards.insert(*game.field()));
        assert_won_at_par(game);
    }
}

#[test]
fn a_level_out_of_range_is_the_nearest_one() {
    assert_eq!(level(0), level(1));
    assert_eq!(level(u16::MAX), level(campaign::LEVELS + campaign::PROVED));
}

#[test]
fn a_spent_budget_stops_deals_and_hints() {
    assert_eq!(ChatNoir::deal_within(&Options::default(), Seed(1), &spent()), None);
    assert_eq!(ChatNoir::from_field(*level(1).field(), Cat::Classic).advise(&spent()), Advice::Unknown);
}

#[test]
fn hints_win_without_the_known_line() {
    for number in [1, 41, 81, 120] {
        let mut game = ChatNoir::from_field(*level(number).field(), level(number).cat());
        follow_hints(&mut game, &Budget::default());
        assert_eq!(game.standing().verdict, Some(Verdict::Won), "level {number}");
    }
}

#[test]
fn stars_fall_with_the_walls_over_par() {
    let mut game = level(1);
    follow_hints(&mut game, &spent());
    let stars = [0, 1, 3, 4].map(|wasted| {
        let mut saved = json!(game);
        let spare = (0..).zip(Vec::from(*game.field()).concat().into_bytes()).filter(|&(_, mark)| mark == b'.');
        let size = saved["field"].as_array().unwrap().len();
        for (index, _) in spare.take(wasted) {
            let row: usize = index / size;
            let column: usize = index % size;
            let mut text = saved["field"][row].as_str().unwrap().to_owned();
            text.replace_range(column..=column, "#");
            saved["field"][row] = json!(text);
        }
        saved["walls"] = json!(game.line().len() + wasted);
        from_value::<ChatNoir>(saved).unwrap().stars()
    });
    assert_eq!(stars, [3, 2, 2, 1]);
}

/// Tries every legal move, with no pruning.
fn can_win(game: &ChatNoir) -> bool {
    let wins_with = |wall: Cell| {
        let mut game = game.clone();
        game.play(wall).unwrap();
        can_win(&game)
    };
    game.standing().verdict == Some(Verdict::Won) || game.moves().into_iter().any(wins_with)
}

#[test]
fn hints_agree_with_trying_every_line_near_the_edge() {
    let mut chance = Chance::new(Seed(5));
    let mut verdicts = HashSet::new();
    for cat in Cat::ALL.into_iter().cycle().take(60) {
        // A corner of the board is open, which is small enough to try everything.
        let mut mark = |row, column| match (row, column) {
            (2, 1) => 'C',
            (0..4, 0..4) if chance.below(5) > 0 => '.',
            _ => '#',
        };
        let rows: Vec<String> = (0..9).map(|row| (0..9).map(|column| mark(row, column)).collect()).collect();
        let mut game = ChatNoir::from_field(Field::try_from(rows).unwrap(), cat);
        let is_winnable = can_win(&game);
        assert_eq!(game.advise(&Budget::default()) == Advice::Lost, !is_winnable, "{game:?}");
        follow_hints(&mut game, &Budget::default());
        assert_eq!(game.field().is_trapped(), is_winnable, "{game:?}");
        verdicts.insert(is_winnable);
    }
    assert_eq!(verdicts.len(), 2, "some boards are won and some are lost");
}

#[test]
fn a_save_must_agree_with_its_deal() {
    let saved = json!(level(2));
    assert_eq!(from_value::<ChatNoir>(saved.clone()).unwrap(), level(2));
    for (path, value, cause) in [
        ("/puzzle/line", json!([]), "does not trap the cat"),
        ("/puzzle/line/0", json!([20, 20]), "off the board"),
        ("/cat", json!("master"), "does not follow from its deal"),
        ("/field", json!(level(3).field()), "does not follow from its deal"),
        ("/walls", json!(1), "miscounted"),
        ("/level", json!(3), "not that of its level"),
    ] {
        let mut damaged = saved.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        let error = from_value::<ChatNoir>(damaged).unwrap_err().to_string();
        assert!(error.contains(cause), "{path}: {error}");
    }
}

#[test]
fn a_save_without_a_line_opens_without_a_par() {
    let saved = json!({ "field": level(1).field(), "cat": "classic", "walls": 0, "faces_left": false });
    assert_eq!(from_value::<ChatNoir>(saved).unwrap().par(), None);
}

#[cfg(feature = "cli")]
mod reference_player {
    use fivefold::games::chat_noir::training;

    use super::*;

    #[test]
    fn each_cat_is_harder_than_the_last() {
        let wins = Cat::ALL.map(|cat| training::wins_on_random_boards(Options::default().size, 12, cat, 300, Seed(9)));
        assert!(wins.is_sorted_by(|easier, harder| easier > harder), "{wins:?}");
    }

    #[test]
    fn the_campaign_gets_harder() {
        let wins = |game: ChatNoir| training::wins(game.field(), game.cat(), 8, Seed(9));
        let levels: Vec<u16> = (1..=campaign::LEVELS).collect();
        let wins: Vec<u32> = levels.chunks(20).map(|part| part.iter().copied().map(level).map(wins).sum()).collect();
        assert!(wins.is_sorted_by(|easier, harder| easier > harder), "{wins:?}");
    }
}
