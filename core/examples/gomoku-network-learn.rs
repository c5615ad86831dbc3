//! Learns the Gomoku engine's network by self-play. See docs/gomoku.md.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use clap::Parser;
use fivefold::games::gomoku::network_training::{Record, Sample, Trainer, self_play};
use fivefold::games::gomoku::{Engine, Network, Rule, Weights};
use fivefold::{Chance, Seed};

/// The games take the rules in this order.
const RULES: [Rule; 4] = [Rule::Freestyle, Rule::Standard, Rule::Freestyle, Rule::Renju];
/// Games are saved in batches of so many. The last generation's first batch is held out, to measure the losses on.
const GAMES_IN_BATCH: u32 = 200;
const LEARNING_RATE: f32 = 0.004;

/// Learns the network, and writes its file. The first generation's games are played with the linear weights.
#[derive(Parser)]
struct Arguments {
    /// Where to write the network, after each generation.
    output: PathBuf,
    /// A folder for the games and the checkpoints. The same command goes on from what is there.
    #[arg(long)]
    checkpoints: PathBuf,
    /// Each generation as BATCHESxNODESxSTEPS: so many batches of 200 games at so many nodes a move, and then so many
    /// steps of gradient descent.
    #[arg(long, value_delimiter = ',', default_value = "60x600x8000,36x800x12000")]
    plan: Vec<String>,
    /// How many generations' games are learned from.
    #[arg(long, default_value_t = 3)]
    window: usize,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    fs::create_dir_all(&arguments.checkpoints)?;
    let mut trainer = Trainer::new(&mut Chance::new(Seed(0)));
    let mut network = None;
    // The files of each generation's games.
    let mut generations: Vec<Vec<PathBuf>> = Vec::new();
    for (generation, plan) in (1..).zip(&arguments.plan) {
        let numbers: Vec<u32> = plan.split('x').map(str::parse).collect::<Result<_, _>>()?;
        let [batches, nodes, steps] = numbers[..] else { return Err("a generation is BATCHESxNODESxSTEPS".into()) };
        let started = Instant::now();
        let mut files = Vec::new();
        for batch in 0..batches {
            let file = arguments.checkpoints.join(format!("games-{generation}-{batch}.json"));
            if !file.exists() {
                save(&file, &play_batch(network.as_ref(), nodes, Seed(generation << 16 | batch)))?;
            }
            files.push(file);
        }
        generations.push(files);

        let checkpoint = arguments.checkpoints.join(format!("trainer-{generation}.json"));
        if checkpoint.exists() {
            trainer = load(&checkpoint)?;
        } else {
            let newest_first: Vec<&PathBuf> = generations.iter().rev().take(arguments.window).flatten().collect();
            let (held_out, learned) = newest_first.split_first().ok_or("a generation needs games")?;
            let mut samples = Vec::new();
            for file in learned {
                samples.extend(load_samples(file)?);
            }
            let playing = started.elapsed();
            trainer.fit(&samples, steps as usize, LEARNING_RATE, &mut Chance::new(Seed(generation)));
            save(&checkpoint, &trainer)?;
            let losses = trainer.losses(&load_samples(held_out)?);
            let fitting = started.elapsed() - playing;
            println!("{plan}: {} positions, {losses:.4?}, played {playing:.0?}, fitted {fitting:.0?}", samples.len());
        }
        let bytes = trainer.to_bytes();
        fs::write(&arguments.output, &bytes)?;
        network = Network::from_bytes(&bytes);
    }
    Ok(())
}

fn play_batch(network: Option<&Network>, nodes: u32, seed: Seed) -> Vec<Record> {
    let mut chance = Chance::new(seed);
    let play = |rule: Rule| {
        let mut engine = match network {
            Some(network) => Engine::with_network(rule, network, nodes.into()),
            None => Engine::new(rule, Weights::learned(), nodes.into()),
        };
        self_play(&mut engine, &mut chance)
    };
    RULES.into_iter().cycle().take(GAMES_IN_BATCH as usize).map(play).collect()
}

fn load_samples(file: &Path) -> Result<Vec<Sample>, Box<dyn Error>> {
    Ok(load::<Vec<Record>>(file)?.iter().flat_map(Record::samples).collect())
}

fn load<T: serde::de::DeserializeOwned>(file: &Path) -> Result<T, Box<dyn Error>> {
    Ok(serde_json::from_reader(BufReader::new(File::open(file)?))?)
}

/// Writes the whole file or none of it, so that the command can be stopped at any moment.
fn save(file: &Path, value: &impl serde::Serialize) -> Result<(), Box<dyn Error>> {
    let mut temporary = tempfile::NamedTempFile::new_in(file.parent().ok_or("a checkpoint has no folder")?)?;
    temporary.write_all(&serde_json::to_vec(value)?)?;
    temporary.persist(file)?;
    Ok(())
}
