//! The rules and opponents that the phones run, on the command line. See docs/engine.md.

mod request;

use std::io::{self, BufRead, Write};
use std::process::ExitCode;

use clap::Parser;
use fivefold::{Chance, Seed};
use request::Request;
use serde_json::json;

/// Answers each line of JSON on standard input with one line of JSON.
///
/// For example: {"ask": "2048.slide", "board": [[2,2,0],[0,0,0],[0,0,0]], "move": "left"}
#[derive(Parser)]
#[command(name = "fivefold-engine", version)]
struct Arguments {}

fn main() -> ExitCode {
    let Arguments {} = Arguments::parse();
    match serve(io::stdin().lock(), io::stdout().lock()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            eprintln!("fivefold-engine: {error}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut whim = Chance::new(Seed(0));
    // Lines are read as bytes, so that one which is not UTF-8 gets an error like any other bad request.
    for line in input.split(b'\n') {
        let line = line?;
        let request = serde_json::from_slice::<Request>(line.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&line));
        let answer = request.map_err(Into::into).and_then(|request| request.answer(&mut whim));
        writeln!(output, "{}", answer.unwrap_or_else(|error| json!({ "error": error.to_string() })))?;
        output.flush()?;
    }
    Ok(())
}
