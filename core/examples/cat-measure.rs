//! Measures Chat Noir's cats, deals, campaign and hints. See docs/chat-noir.md.

use std::error::Error;
use std::time::{Duration, Instant};

use clap::{Parser, ValueEnum};
use fivefold::games::chat_noir::{Advice, Cat, ChatNoir, Options, Size, campaign, training};
use fivefold::{Budget, Chance, Rules, Seed};

#[derive(Clone, ValueEnum)]
enum Subject {
    /// The reference player's wins against each cat, on the same random boards.
    Cats,
    /// The time and the par of deals.
    Deals,
    /// The reference player's wins on each ten levels.
    Campaign,
    /// What a one-second hint says after a random wall, and whether following the hints then wins.
    Hints,
}

/// Prints figures about Chat Noir.
#[derive(Parser)]
struct Arguments {
    subject: Subject,
    /// Boards for each row, or games for each level.
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    #[arg(long, default_value_t = 77)]
    seed: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { subject, count, seed } = Arguments::parse();
    let mut variants = Vec::new();
    for (size, cat) in Size::all().into_iter().flat_map(|size| Cat::ALL.map(|cat| (size, cat))) {
        let mut options = Options::default();
        options.size = size.try_into()?;
        options.cat = cat;
        variants.push((format!("{size}×{size} {cat:?}"), options));
    }
    let measure = match subject {
        Subject::Cats => cats,
        Subject::Deals => deals,
        Subject::Hints => hints,
        Subject::Campaign => {
            levels(count, Seed(seed));
            return Ok(());
        }
    };
    for (name, options) in &variants {
        println!("{name}: {}", measure(options, count, Seed(seed)));
    }
    Ok(())
}

fn percent(part: u32, whole: u32) -> String {
    format!("{:.1}%", 100.0 * f64::from(part) / f64::from(whole))
}

fn cats(options: &Options, count: u32, seed: Seed) -> String {
    let won = |walls| percent(training::wins_on_random_boards(options.size, walls, options.cat, count, seed), count);
    [10, 15, 20].map(|walls| format!("{} with {walls} walls", won(walls))).join(", ")
}

fn deals(options: &Options, count: u32, seed: Seed) -> String {
    let mut chance = Chance::new(seed);
    let mut times = Vec::new();
    let mut pars = Vec::new();
    for _ in 0..count {
        let start = Instant::now();
        pars.push(ChatNoir::deal(options, Seed(chance.draw())).line().len());
        times.push(start.elapsed());
    }
    times.sort();
    pars.sort();
    let middle = times.len() / 2;
    let last = times.len() - 1;
    let pars = format!("par {} to {}, median {}", pars[0], pars[last], pars[middle]);
    format!("median {:.0?}, worst {:.0?}; {pars}", times[middle], times[last])
}

fn levels(games: u32, seed: Seed) {
    let mut options = Options::default();
    for first in (1..=campaign::LEVELS + campaign::PROVED).step_by(10) {
        let mut wins = 0;
        let mut pars = Vec::new();
        for level in first..first + 10 {
            options.level = Some(level);
            let game = ChatNoir::deal(&options, seed);
            wins += training::wins(game.field(), game.cat(), games, seed);
            pars.push(game.line().len());
        }
        println!("{first} to {}: {} won; pars {pars:?}", first + 9, percent(wins, 10 * games));
    }
}

fn hints(options: &Options, count: u32, seed: Seed) -> String {
    let advise = |game: &ChatNoir| game.advise(&Budget::default().within(Duration::from_secs(1)));
    let mut chance = Chance::new(seed);
    let mut won = 0;
    let mut dropped = 0;
    let mut lost = 0;
    let mut unknown = 0;
    for _ in 0..count {
        let mut game = ChatNoir::deal(options, Seed(chance.draw()));
        let mut advice = chance.pick(&game.moves()).map_or(Advice::Unknown, Advice::Wall);
        while let Advice::Wall(wall) = advice {
            let Ok(_) = game.play(wall) else { break };
            advice = advise(&game);
        }
        if game.field().is_trapped() {
            won += 1;
        } else if game.standing().score > 1 {
            dropped += 1;
        } else if advice == Advice::Lost {
            lost += 1;
        } else {
            unknown += 1;
        }
    }
    format!("{won} won by hints, {dropped} dropped on the way, {lost} proved lost, {unknown} unknown")
}
