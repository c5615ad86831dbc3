//! Prepares what the library embeds: its large tables, deflated, and the list of its languages.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The tables that `src/base/assets.rs` unpacks. A phone keeps its library uncompressed, so they are deflated here.
const TABLES: [&str; 4] = [
    "src/games/chat_noir/levels.jsonl",
    "src/games/chat_noir/proved.jsonl",
    "src/games/gomoku/engine/network/network.bin",
    "licences.json",
];

/// The folder that holds a folder of Fluent files for each language.
const LOCALES: &str = "locales";

fn main() -> Result<(), Box<dyn Error>> {
    let output = PathBuf::from(env::var("OUT_DIR")?);
    for table in TABLES {
        let source = Path::new(table);
        println!("cargo::rerun-if-changed={table}");
        let deflated = miniz_oxide::deflate::compress_to_vec(&fs::read(source)?, 9);
        fs::write(output.join(source.file_name().ok_or(table)?), deflated)?;
    }
    println!("cargo::rerun-if-changed={LOCALES}");
    fs::write(output.join("languages.rs"), list_languages()?)?;
    Ok(())
}

/// A Rust expression with every language and its files, so that adding a folder is all that a new language takes.
fn list_languages() -> Result<String, Box<dyn Error>> {
    let mut code = String::from("vec![");
    for tag in names_in(Path::new(LOCALES))? {
        write!(code, "Language {{ tag: {tag:?}, sources: vec![")?;
        for file in names_in(&Path::new(LOCALES).join(&tag))? {
            let path = format!("/{LOCALES}/{tag}/{file}");
            write!(code, "include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {path:?})),")?;
        }
        code.push_str("] },");
    }
    Ok(code + "]")
}

/// The sorted names of a folder's entries, without the hidden ones that editors and file managers leave.
fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            names.push(name);
        }
    }
    names.sort();
    Ok(names)
}
