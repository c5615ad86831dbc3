//! Makes the network behind the 2048 hint. See docs/2048.md.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use fivefold::Seed;
use fivefold::games::twenty48::Learner;

/// Rounds, and their rate of learning. The slow ones at the end take the noise out of the weights.
const SCHEDULE: [(u32, f32); 3] = [(30, 1.0), (10, 0.25), (3, 0.06)];

/// Learns 2048 on 4×4 from nothing, and writes the network's file.
#[derive(Parser)]
struct Arguments {
    /// The file to write.
    file: PathBuf,
    /// The swipes in each round of practice.
    #[arg(long, default_value_t = 10_000_000)]
    swipes: usize,
    /// How many weights to keep; each takes about a byte and a half.
    #[arg(long, default_value_t = 320_000)]
    kept: usize,
    /// Decides the drops.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let mut learner = Learner::new(Seed(arguments.seed));
    let rates = SCHEDULE.into_iter().flat_map(|(rounds, rate)| (0..rounds).map(move |_| rate));
    for (round, rate) in (1..).zip(rates) {
        let mean_swipes = learner.practise(arguments.swipes, rate);
        println!("round {round}: {mean_swipes} swipes a game");
    }
    fs::write(arguments.file, learner.pack(arguments.kept))
}
