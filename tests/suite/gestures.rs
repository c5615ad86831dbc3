//! What a shell is told of each board's gestures, to keep them from the system's.

use fivefold::Gestures;

use crate::phone::{Phone, VIEWPORT};

fn gestures(game: &str) -> Gestures {
    let mut phone = Phone::playing(game, 1);
    phone.arcade.gestures(&phone.route(), VIEWPORT).unwrap()
}

#[test]
fn each_board_says_how_it_is_touched_and_2048_where() {
    assert_eq!(["PopStar", "Chat Noir", "Ludo"].map(gestures), [Gestures::Taps; 3]);
    assert_eq!(gestures("Gomoku"), Gestures::Drags);
    let Gestures::Swipes { area } = gestures("2048") else { panic!("2048 takes no swipes") };
    assert_eq!([area.x, area.y, area.width, area.height].map(f32::round), [10.0, 90.0, 380.0, 380.0]);
    assert!(Phone::new(1).arcade.gestures("home", VIEWPORT).is_err());
}
