//! Makes a network behind the 2048 hint. See docs/2048.md.

use std::path::PathBuf;
use std::{fs, io};

use clap::Parser;
use fivefold::Seed;
use fivefold::games::twenty48::Trainer;

/// Rounds, and their rate of learning, before and after the network is pruned. The slow ones at the end take the noise
/// out of the weights.
const BEFORE_PRUNING: [(u32, f32); 2] = [(28, 1.0), (10, 0.5)];
const AFTER_PRUNING: [(u32, f32); 2] = [(8, 0.25), (3, 0.06)];

/// Learns 2048 from nothing, and writes the network's file.
#[derive(Parser)]
struct Arguments {
    /// The file to write.
    file: PathBuf,
    /// The board's side.
    #[arg(long, default_value_t = 4, value_parser = clap::value_parser!(u8).range(3..=4))]
    size: u8,
    /// The swipes in each round of practice.
    #[arg(long, default_value_t = 3_000_000)]
    swipes: usize,
    /// How many six-cell weights to keep; each takes a little over a byte.
    #[arg(long, default_value_t = 550_000)]
    kept: usize,
    /// Decides the drops.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> io::Result<()> {
    let arguments = Arguments::parse();
    let file = if arguments.size == 3 { learn::<3>(&arguments) } else { learn::<4>(&arguments) };
    fs::write(arguments.file, file)
}

fn learn<const SIDE: usize>(arguments: &Arguments) -> Vec<u8> {
    let mut trainer = Trainer::<SIDE>::new(Seed(arguments.seed));
    practise(&mut trainer, BEFORE_PRUNING, arguments.swipes);
    trainer.prune(arguments.kept);
    practise(&mut trainer, AFTER_PRUNING, arguments.swipes);
    trainer.pack(arguments.kept)
}

fn practise<const SIDE: usize>(trainer: &mut Trainer<SIDE>, schedule: [(u32, f32); 2], swipes: usize) {
    for (rounds, rate) in schedule {
        for _ in 0..rounds {
            println!("rate {rate}: {} swipes a game", trainer.practise(swipes, rate));
        }
    }
}
