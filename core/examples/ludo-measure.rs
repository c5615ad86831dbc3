//! Seats each Ludo bot against three classic ones, under each house rule, and times its decisions.
//!
//! `cargo run --release --example ludo-measure`

use std::time::{Duration, Instant};

use clap::Parser;
use fivefold::games::ludo::{Bot, Ludo, Move};
use fivefold::{Chance, Rules, Seed};
use serde_json::json;

#[derive(Parser)]
struct Arguments {
    /// Games for each figure. The bot takes each seat in turn.
    #[arg(long, default_value_t = 2000)]
    games: u32,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = Arguments::parse().games;
    for rules in [json!({}), json!({"pairs": true}), json!({"ones": true}), json!({"quick": true})] {
        for bot in Bot::ALL {
            let (mut wins, mut times, mut whim) = (0, Vec::<Duration>::new(), Chance::new(Seed(0)));
            for number in 0..games {
                let (mut game, own) =
                    (Ludo::deal(&serde_json::from_value(rules.clone())?, Seed(number)), number as usize % 4);
                while game.winner().is_none() {
                    let (tested, started) = (game.seat().index() == own, Instant::now());
                    let token = game
                        .sight()
                        .and_then(|sight| if tested { bot } else { Bot::Classic }.choose(&sight, &mut whim));
                    times.extend(token.filter(|_| tested).map(|_| started.elapsed()));
                    game.play(token.map_or(Move::Roll, Move::Token))?;
                }
                wins += u32::from(game.winner().is_some_and(|winner| winner.index() == own));
            }
            times.sort_unstable();
            let (share, at) =
                (100.0 * f64::from(wins) / f64::from(games), |part: usize| times[(times.len() - 1) * part / 1000]);
            println!(
                "{rules} {bot:?}: {share:.1}%; median {:.0?}, p99.9 {:.0?}, worst {:.0?}",
                at(500),
                at(999),
                at(1000)
            );
        }
    }
    Ok(())
}
