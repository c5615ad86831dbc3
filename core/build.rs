//! Deflates the large tables, since a phone keeps its library uncompressed. `src/shipped.rs` reads them.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const TABLES: [&str; 4] = [
    "src/games/chat_noir/levels.jsonl",
    "src/games/chat_noir/proved.jsonl",
    "src/games/twenty48/solver/network.bin",
    "licences.json",
];

fn main() -> Result<(), Box<dyn Error>> {
    let output = PathBuf::from(env::var("OUT_DIR")?);
    for table in TABLES {
        let source = Path::new(table);
        println!("cargo::rerun-if-changed={}", source.display());
        let deflated = miniz_oxide::deflate::compress_to_vec(&fs::read(source)?, 9);
        fs::write(output.join(source.file_name().ok_or(table)?), deflated)?;
    }
    Ok(())
}
