//! Makes Chat Noir's shipped boards. See docs/chat-noir.md.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use clap::{Parser, ValueEnum};
use fivefold::Seed;
use fivefold::games::chat_noir::training;

#[derive(Clone, ValueEnum)]
enum Boards {
    /// The graded levels.
    Levels,
    /// The boards that are proved against every cat.
    Proved,
}

/// Makes one of Chat Noir's data files.
#[derive(Parser)]
struct Arguments {
    boards: Boards,
    /// The file to write.
    file: PathBuf,
    /// The default gives the shipped boards.
    #[arg(long, default_value_t = 1)]
    seed: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let Arguments { boards, file, seed } = Arguments::parse();
    let lines = match boards {
        Boards::Levels => training::levels(Seed(seed))?,
        Boards::Proved => training::proved_boards(Seed(seed))?,
    };
    Ok(fs::write(file, lines.join("\n") + "\n")?)
}
