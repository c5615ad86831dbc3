//! The toy game gets the whole app from its one line in the list of games.

use std::path::Path;

use super::*;
use crate::session::{Phase, Touch, Viewport};
use crate::ui::{Board, Command, Item, Page};

const BOARD: &str = "board:nim.7";
const VIEWPORT: Viewport = Viewport { width: 400.0, height: 400.0 };

fn open(folder: &Path) -> Arcade {
    let device = Device { languages: vec!["en".into()], today: "2026-12-31".into(), dark: false, reduced_motion: true };
    Arcade::open(folder.into(), device, Some(Seed(1))).unwrap()
}

fn page(arcade: &Arcade, route: &str) -> Page {
    let Screen::Listing { page } = arcade.view(route).unwrap() else { panic!("{route} is a board") };
    page
}

fn board(arcade: &Arcade) -> Board {
    let Screen::Playing { board } = arcade.view(BOARD).unwrap() else { panic!("{BOARD} is a page") };
    board
}

fn labels(commands: &[Command]) -> Vec<&str> {
    commands.iter().map(|command| command.label.as_str()).collect()
}

/// Runs frames and their jobs until the board is at rest.
fn settle(arcade: &mut Arcade) {
    for second in 0..100 {
        let frame = arcade.frame(BOARD, VIEWPORT, f64::from(second) * 1000.0).unwrap();
        match arcade.search(BOARD).unwrap() {
            Some(search) => search.run(),
            None if frame.again => {}
            None => return,
        }
    }
    panic!("the board never came to rest");
}

fn press_tool(arcade: &mut Arcade, label: &str) {
    let tool = board(arcade).tools.into_iter().find(|tool| tool.label == label).unwrap();
    arcade.perform(&tool.action, "").unwrap();
    settle(arcade);
}

/// Taps the middle of the accessibility node whose move has this label.
fn tap(arcade: &mut Arcade, label: &str) {
    let spots = arcade.spots(BOARD, VIEWPORT).unwrap();
    let area = spots.iter().find(|spot| spot.tap.as_ref().is_some_and(|tap| tap.label == label)).unwrap().area;
    for phase in [Phase::Down, Phase::Up] {
        let touch = Touch { phase, x: area.x + area.width / 2.0, y: area.y + area.height / 2.0 };
        arcade.touch(BOARD, VIEWPORT, touch).unwrap();
    }
    settle(arcade);
}

#[test]
fn a_new_game_gets_a_card_options_a_guide_and_only_the_tools_that_it_offers() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = open(folder.path());
    let card = page(&arcade, "home").cards.pop().unwrap();
    assert_eq!((card.title.as_str(), card.caption.as_str()), ("Nim", "Take the last counter"));
    assert_eq!(arcade.perform(&card.action, ""), Ok(Some(Effect::Open { route: BOARD.into() })));
    arcade.visit(BOARD).unwrap();
    assert_eq!(labels(&board(&arcade).tools), ["Undo", "Redo", "Hint", "New game"]);
    assert_eq!(page(&arcade, "guide:nim").blocks.len(), 4);

    let form = page(&arcade, "new:nim");
    let Item::Choice { choices, .. } = &form.blocks[0].items[0] else { panic!("the length is no choice") };
    arcade.perform(&choices[2].action, "").unwrap();
    assert_eq!(arcade.perform(&form.commands[0].action, ""), Ok(Some(Effect::Show { route: "board:nim.10".into() })));
}

#[test]
fn a_new_game_is_played_hinted_undone_saved_recorded_and_backed_up() {
    let folder = tempfile::tempdir().unwrap();
    let mut arcade = open(folder.path());
    arcade.visit(BOARD).unwrap();
    tap(&mut arcade, "Take 2");
    assert_eq!(board(&arcade).figures[0].value, "4");
    press_tool(&mut arcade, "Undo");
    assert_eq!(board(&arcade).figures[0].value, "7");
    tap(&mut arcade, "Take 1");

    drop(arcade);
    let mut arcade = open(folder.path());
    assert_eq!(arcade.routes(), ["home", BOARD]);
    assert_eq!(page(&arcade, "home").cards.pop().unwrap().caption, "5 left");
    for _ in 0..2 {
        press_tool(&mut arcade, "Hint");
        let advice = board(&arcade).status;
        tap(&mut arcade, &advice);
    }
    assert_eq!(board(&arcade).panel.unwrap().title, "You took the last one");

    let other_folder = tempfile::tempdir().unwrap();
    let mut other_phone = open(other_folder.path());
    other_phone.import(&arcade.export());
    // The second block has the results that took help.
    let records = page(&other_phone, "records:nim");
    assert!(matches!(records.blocks[1].items.last(), Some(Item::Entry { title, .. }) if title == "5 turns"));
}
