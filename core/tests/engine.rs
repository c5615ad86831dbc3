//! `fivefold-engine`, as a script would use it.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

#[test]
fn bad_requests_get_their_cause_and_the_engine_reads_on() {
    let empty = [".........."; 9];
    let floating = [["1........."].as_slice(), &empty].concat();
    let ludo = |first: u8, second: u8| json!([[first, 0, 0, 0], [second, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]);
    let refusals = [
        (json!({"ask": "chess.move"}), "`chess.move` is about none of"),
        (json!({"ask": "popstar.tap", "board": floating, "tap": [0, 0]}), "a star floats"),
        (json!({"ask": "popstar.tap", "board": empty, "tap": [0, 0]}), "the board has 9 rows"),
        (json!({"ask": "2048.slide", "board": [[3, 0, 0], [0, 0, 0], [0, 0, 0]], "move": "up"}), "there is no tile 3"),
        (
            json!({"ask": "gomoku.judge", "size": 15, "rule": "standard", "moves": [[15, 0]]}),
            "[15, 0] is off the board",
        ),
        (json!({"ask": "2048.hint", "board": [[2, 4, 2], [4, 2, 4], [2, 4, 2]], "ms": 1}), "the game is over"),
        (json!({"ask": "cat.step", "board": (["........."; 9]), "cat": "classic"}), "exactly one cat"),
        (json!({"ask": "ludo.play", "board": ludo(1, 0), "seat": 0, "die": 7, "token": 0}), "there is no roll 7"),
        (json!({"ask": "ludo.play", "board": ludo(15, 2), "seat": 0, "die": 1, "token": 0}), "two colours share"),
    ];
    let mut engine = Command::new(env!("CARGO_BIN_EXE_fivefold-engine"))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = engine.stdin.take().unwrap();
    for (request, _) in &refusals {
        writeln!(input, "{request}").unwrap();
    }
    input.write_all(b"\xFF not JSON\n").unwrap();
    writeln!(input, "{}", json!({"ask": "2048.slide", "board": [[2, 2, 0], [0, 0, 0], [0, 0, 0]], "move": "left"}))
        .unwrap();
    drop(input);

    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    let answers: Vec<Value> = output.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    for ((_, cause), answer) in refusals.iter().zip(&answers) {
        assert!(answer["error"].as_str().unwrap().contains(cause), "{answer}");
    }
    assert!(answers[refusals.len()]["error"].is_string());
    assert_eq!(answers[refusals.len() + 1], json!({"board": [[4, 0, 0], [0, 0, 0], [0, 0, 0]], "gained": 4}));
}

#[test]
fn gomocup_plays_refuses_nonsense_and_reads_on() {
    let mut engine = Command::new(env!("CARGO_BIN_EXE_fivefold-engine"))
        .arg("gomocup")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let fours = "BOARD\n0,0,1\n0,5,2\n1,0,1\n1,5,2\n2,0,1\n2,5,2\n3,0,1\n3,5,2\nDONE";
    let talk = [
        ("BEGIN", "ERROR START comes first"),
        ("START 20", "ERROR bad option: size 20 is not in [15, 19]"),
        ("START 15\r\nINFO timeout_turn 20", "OK"),
        ("BEGIN", "7,7"),
        ("TURN 7,7", "ERROR [7, 7] is taken"),
        ("SWAP2BOARD", "UNKNOWN SWAP2BOARD"),
        ("RESTART", "OK"),
        (fours, "4,0"),
        ("ABOUT\nEND\nBEGIN", r#"name="Fivefold", version="1.0.0""#),
    ];
    writeln!(engine.stdin.take().unwrap(), "{}", talk.map(|(command, _)| command).join("\n")).unwrap();
    let output = String::from_utf8(engine.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(output.lines().collect::<Vec<_>>(), talk.map(|(_, reply)| reply));
}
