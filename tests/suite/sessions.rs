//! What every game does in the app: results, saves, undo, and calls that make no sense.

use std::fs;

use fivefold::{Error, Item, Phase, Touch, Viewport};

use crate::phone::{GAMES, Phone, VIEWPORT};

#[test]
fn every_game_is_played_to_a_result_and_counted_once() {
    for game in GAMES {
        let mut phone = Phone::playing(game, 1);
        while !phone.offers("Play again") {
            phone.play(5000);
            if phone.offers("Next level") {
                phone.press("Next level");
            }
        }
        phone = phone.restart();
        phone.press("Play again");
        assert_eq!(phone.board().panel, None);
        phone.press("Records");
        let Item::Figures { figures } = &phone.items()[0] else { panic!("{game} has no totals") };
        assert_eq!((figures[0].label.as_str(), figures[0].value.as_str()), ("Played", "1"), "{game}");
    }
}

#[test]
fn the_app_reopens_on_the_same_board_with_its_history() {
    for game in GAMES {
        let mut phone = Phone::playing(game, 2);
        let dealt = phone.labels();
        phone.play(2);
        let (labels, picture) = (phone.labels(), phone.frame().marks);
        phone = phone.restart();
        assert_eq!((phone.labels(), phone.frame().marks), (labels.clone(), picture), "{game}");
        if game == "Ludo" {
            assert!(!phone.offers("Undo"));
            continue;
        }
        phone.press("Undo");
        phone.press("Undo");
        assert_eq!((phone.labels(), phone.offers("Undo")), (dealt, false), "{game}");
        phone = phone.restart();
        phone.press("Redo");
        phone.press("Redo");
        assert_eq!((phone.labels(), phone.offers("Redo")), (labels, false), "{game}");
    }
}

#[test]
fn undo_goes_all_the_way_back_and_never_rerolls_a_tile() {
    let mut phone = Phone::playing("2048", 3);
    phone.start(&["6×6"]);
    let dealt = phone.labels();
    phone.play(150);
    let played = phone.labels();
    (0..150).for_each(|_| drop(phone.press("Undo")));
    assert_eq!(phone.labels(), dealt);
    phone.play(150);
    assert_eq!(phone.labels(), played);
    phone.press("Retry");
    assert_eq!(phone.labels(), dealt);
}

#[test]
fn each_size_of_2048_keeps_its_own_game() {
    let mut phone = Phone::playing("2048", 3);
    phone.play(9);
    let small = phone.labels();
    phone.start(&["5×5"]);
    assert_eq!(phone.labels().len(), 25);
    for label in ["New game", "4×4", "Continue saved game"] {
        phone.press(label);
    }
    assert_eq!(phone.labels(), small);
}

#[test]
fn a_new_game_by_accident_can_be_taken_back() {
    for game in GAMES {
        let mut phone = Phone::playing(game, 4);
        phone.play(2);
        let left = phone.labels();
        phone.start(&[]);
        assert!(phone.arcade.notices()[0].command.is_some());
        phone = phone.restart();
        phone.press("Back to the last game");
        assert_eq!((phone.labels(), phone.offers("Back to the last game")), (left, false), "{game}");
    }
}

#[test]
fn a_damaged_save_touches_that_one_game_only() {
    let mut phone = Phone::playing("PopStar", 5);
    phone.play(2);
    let stars = phone.labels();
    phone.back();
    phone.press("2048");
    phone.play(2);
    for file in ["game-twenty48.4.json", "game-twenty48.4.json.bak"] {
        fs::write(phone.folder().join(file), "{").unwrap();
    }
    phone = phone.restart();
    assert_eq!(phone.count("Empty"), 14);
    assert!(phone.arcade.notices()[0].text.contains("damaged"));
    phone.back();
    phone.press("PopStar");
    assert_eq!(phone.labels(), stars);
}

#[test]
fn a_still_board_asks_for_nothing() {
    for game in GAMES {
        let mut phone = Phone::playing(game, 6);
        phone.play(2);
        let frame = phone.frame();
        assert!(!frame.again && !frame.think && !frame.stale && frame.cues.is_empty(), "{game}");
    }
}

#[test]
fn nonsense_gets_an_error_and_changes_nothing() {
    let mut phone = Phone::playing("Gomoku", 7);
    phone.play(1);
    let (before, board) = (phone.labels(), phone.route());
    let arcade = &mut phone.arcade;
    assert!(matches!(arcade.screen("board:chess"), Err(Error::Route(_))));
    assert!(matches!(arcade.screen("board:twenty48.9"), Err(Error::Route(_))));
    assert!(matches!(arcade.frame("home", VIEWPORT, 0.0), Err(Error::Input(_))));
    assert!(matches!(arcade.frame(&board, Viewport { width: 0.0, height: 1.0 }, 0.0), Err(Error::Input(_))));
    assert!(matches!(
        arcade.touch(&board, VIEWPORT, Touch { phase: Phase::Up, x: f32::NAN, y: 0.0 }),
        Err(Error::Input(_))
    ));
    assert!(matches!(arcade.perform("win", ""), Err(Error::Action(_))));
    assert!(matches!(arcade.perform(r#"{"Play":["gomoku",[0,0]]}"#, ""), Err(Error::Move(_))));
    assert!(matches!(arcade.perform(r#"{"Choose":["gomoku","size",16]}"#, ""), Err(Error::Option(_))));
    assert_eq!(phone.labels(), before);
}
