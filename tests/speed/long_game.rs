//! A game of 2048 of any length, the same every time.

use fivefold::games::twenty48::{Move, Twenty48, hint};
use fivefold::{Budget, Chance, Rules, Seed};

/// On 6×6, by the hint with no looking ahead. A dead end is undone, and left by a few random swipes.
pub fn long_game(length: usize) -> (Twenty48, Vec<Move>) {
    let start = Twenty48::deal(&serde_json::from_str(r#"{"size": 6}"#).unwrap(), Seed(1));
    let (mut game, mut line, spent) = (start.clone(), Vec::<(Twenty48, Move)>::new(), Budget::default());
    let (mut chance, mut strays) = (Chance::new(Seed(1)), 0_usize);
    spent.cancel();
    // Playing a little further shows that the end of the line is no dead end.
    while line.len() < length + 50 {
        let hinted =
            hint(game.board(), &spent).map(Move::Swipe).filter(|&swipe| strays == 0 && game.check(swipe).is_ok());
        if let Some(chosen) = hinted.or_else(|| chance.pick(&game.moves())) {
            line.push((game.clone(), chosen));
            game.play(chosen).unwrap();
            strays = strays.saturating_sub(1);
        } else {
            let back = line.len().saturating_sub(1 + chance.below(2000));
            (game, strays) = (line.drain(back..).next().unwrap().0, 3);
        }
    }
    (start, line.into_iter().take(length).map(|(_, chosen)| chosen).collect())
}
