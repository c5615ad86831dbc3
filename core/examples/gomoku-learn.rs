//! Learns the Gomoku engine's linear weights from nothing, by self-play.
//!
//! `cargo run --release --example gomoku-learn -- core/src/games/gomoku/engine/weights.bin`

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use fivefold::games::gomoku::{Weights, training};
use fivefold::{Chance, Seed};

#[derive(Parser)]
struct Arguments {
    /// Where to write the weights, after each generation.
    output: PathBuf,
    /// Each generation as GAMESxNODES: so many games, at so many nodes a move.
    #[arg(long, value_delimiter = ',', default_value = "1500x200,3000x300,5000x500,6000x1000")]
    plan: Vec<String>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments = Arguments::parse();
    let mut weights = Weights::from_bytes(&training::untaught());
    let mut chance = Chance::new(Seed(1));
    // The samples of the last two generations, and how many of them are the older one's.
    let mut samples = Vec::new();
    let mut older = 0;
    for generation in &arguments.plan {
        let (games, nodes) = generation.split_once('x').ok_or("a generation is written GAMESxNODES")?;
        let games: u32 = games.parse()?;
        let nodes: u64 = nodes.parse()?;
        let started = Instant::now();
        samples.drain(..older);
        older = samples.len();
        for _ in 0..games {
            samples.extend(training::self_play(&weights, nodes, &mut chance));
        }
        let (bytes, losses) = training::fit(&samples, &mut chance);
        std::fs::write(&arguments.output, &bytes)?;
        weights = Weights::from_bytes(&bytes);
        println!("{generation}: {} positions, losses {losses:.4?}, {:.0?}", samples.len(), started.elapsed());
    }
    Ok(())
}
