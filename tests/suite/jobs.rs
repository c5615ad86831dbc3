//! A background job that is lost leaves its board at rest. To a board, one that panics is lost too.

use fivefold::games::gomoku::Gomoku;
use fivefold::{Cell, Rules, Seed};
use serde_json::json;

use crate::phone::{Phone, from_json};

/// Draws frames and drops every job that they ask for, until the board is still. Gives how many it dropped.
fn lose_jobs(phone: &mut Phone) -> usize {
    let mut lost = 0;
    for _ in 0..1000 {
        let frame = phone.frame();
        if frame.think {
            drop(phone.arcade.search(&phone.route()).unwrap().unwrap());
            lost += 1;
        } else if !frame.again {
            return lost;
        }
    }
    panic!("the board never came to rest, after {lost} lost jobs");
}

/// Presses a button, and runs no frame or job for it.
fn press_only(phone: &mut Phone, label: &str) {
    let action = phone.action(label);
    phone.arcade.perform(&action, "").unwrap();
}

#[test]
fn a_lost_hint_or_watch_goes_back_to_playing() {
    for tool in ["Hint", "Watch"] {
        let mut phone = Phone::playing("2048", 1);
        phone.press("Got it");
        let before = phone.board();
        press_only(&mut phone, tool);
        assert_ne!(phone.board(), before);
        assert_eq!(lose_jobs(&mut phone), 1);
        assert_eq!(phone.board(), before, "{tool}");
    }
}

#[test]
fn a_bot_whose_job_is_lost_plays_a_legal_move() {
    let mut phone = Phone::playing("Gomoku", 1);
    let stone = phone.offered().remove(112).action;
    phone.arcade.perform(&stone, "").unwrap();
    assert_eq!(lose_jobs(&mut phone), 1);
    assert_eq!(phone.count("White"), 1);
    assert_eq!(phone.board().status, "Your turn");
}

#[test]
fn a_lost_deal_says_so_and_can_be_tried_again() {
    let mut phone = Phone::new(1);
    phone.routes.push("board:chat-noir".into());
    phone.arcade.visit(&phone.route()).unwrap();
    assert_eq!(lose_jobs(&mut phone), 1);
    assert_eq!(phone.board().panel.unwrap().title, "This board could not be dealt");
    assert_eq!(phone.offered(), []);

    phone.press("Deal again");
    assert!(!phone.offered().is_empty());
}

#[test]
fn a_lost_analysis_leaves_the_result_without_it() {
    let mut game = Gomoku::deal(&from_json(json!({"opponent": "friend"})), Seed(1));
    for column in 0..4 {
        game.play(Cell::new(0, column)).unwrap();
        game.play(Cell::new(9, column)).unwrap();
    }
    let mut phone = Phone::at("gomoku", &game);
    phone.arcade.perform(&json!({"Play": ["gomoku", Cell::new(0, 4)]}).to_string(), "").unwrap();
    assert_eq!(lose_jobs(&mut phone), 1);
    assert!(phone.offers("Play again"));
    assert!(!phone.board().panel.unwrap().text.contains("Looking for"));
}
