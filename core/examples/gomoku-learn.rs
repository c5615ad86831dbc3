//! Learns the Gomoku engine's weights from nothing, by self-play. The same command makes the same file.
//!
//! `cargo run --release --example gomoku-learn -- core/src/games/gomoku/engine/weights.bin`

use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;
use fivefold::games::gomoku::{Weights, learning};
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
    let mut bytes = learning::untaught();
    let (mut chance, mut lessons, mut older) = (Chance::new(Seed(1)), Vec::new(), 0);
    for generation in &arguments.plan {
        let (games, nodes) = generation.split_once('x').ok_or("a generation is written GAMESxNODES")?;
        let (games, nodes, weights, started): (u32, u64, _, _) =
            (games.parse()?, nodes.parse()?, Weights::from_bytes(&bytes), Instant::now());
        // The last two generations are kept.
        lessons.drain(..older);
        older = lessons.len();
        lessons.extend((0..games).flat_map(|_| learning::self_play(&weights, nodes, &mut chance)));
        let losses;
        (bytes, losses) = learning::fit(&lessons, &mut chance);
        std::fs::write(&arguments.output, &bytes)?;
        println!("{generation}: {} positions, losses {losses:.4?}, {:.0?}", lessons.len(), started.elapsed());
    }
    Ok(())
}
