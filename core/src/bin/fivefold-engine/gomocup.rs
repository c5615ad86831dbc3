//! The Gomocup (piskvork) protocol, for tournament managers. Points are `x,y`: the column first.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use fivefold::games::gomoku::{Board, Engine, Rule, Size, Stone, Weights};
use fivefold::{Budget, Cell};

/// The time for a move, until the manager gives one.
const DEFAULT_TURN_TIME: Duration = Duration::from_secs(5);
/// A move takes at most the match's remaining time divided by this.
const MOVES_TO_GO: u32 = 12;
/// The most that is kept back from a move's time, for the answer to reach the manager.
const MAX_OVERHEAD: Duration = Duration::from_millis(30);
/// The bits of `INFO rule`.
const EXACTLY_FIVE_BIT: u64 = 1;
const RENJU_BIT: u64 = 4;

/// The line that answers a command, if it has one, or why the command is refused.
type Reply = Result<Option<String>, Box<dyn std::error::Error>>;

/// A stone, as the protocol knows it: by its owner, and not by its colour.
#[derive(Clone, Copy)]
struct Placed {
    cell: Cell,
    is_ours: bool,
}

/// The state of a player, which the protocol calls a brain.
struct Brain {
    size: Option<Size>,
    rule: Rule,
    stones: Vec<Placed>,
    /// The stones so far, between `BOARD` and `DONE`.
    incoming: Option<Vec<Placed>>,
    engine: Engine<'static>,
    turn_time: Duration,
    /// What is left of the match's time, once the manager has said.
    time_left: Option<Duration>,
    /// Whether the match has no time limit, so that `time_left` means nothing.
    untimed: bool,
}

/// Obeys each line of the input, until `END`.
pub fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let rule = Rule::Freestyle;
    let mut brain = Brain {
        size: None,
        rule,
        stones: Vec::new(),
        incoming: None,
        engine: engine(rule),
        turn_time: DEFAULT_TURN_TIME,
        time_left: None,
        untimed: false,
    };
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim().to_uppercase();
        if line == "END" {
            break;
        }
        let reply = brain.obey(&line).unwrap_or_else(|error| Some(format!("ERROR {error}")));
        if let Some(reply) = reply {
            writeln!(output, "{reply}")?;
            output.flush()?;
        }
    }
    Ok(())
}

fn engine(rule: Rule) -> Engine<'static> {
    Engine::new(rule, Weights::learned(), u64::MAX)
}

impl Brain {
    fn obey(&mut self, line: &str) -> Reply {
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        if command.is_empty() {
            return Ok(None);
        }
        if command == "DONE" {
            let stones = self.incoming.take().ok_or("DONE without BOARD")?;
            return self.play(stones);
        }
        if let Some(stones) = &mut self.incoming {
            let (point, owner) = line.rsplit_once(',').ok_or("a stone is written x,y,owner")?;
            stones.push(Placed { cell: parse(point)?, is_ours: owner.trim() == "1" });
            return Ok(None);
        }
        match command {
            "START" => {
                self.size = Some(rest.trim().parse::<u8>()?.try_into()?);
                self.restart()
            }
            "RESTART" => self.restart(),
            "BEGIN" => self.play(Vec::new()),
            "TURN" => {
                let mut stones = self.stones.clone();
                stones.push(Placed { cell: parse(rest)?, is_ours: false });
                self.play(stones)
            }
            "BOARD" => {
                self.incoming = Some(Vec::new());
                Ok(None)
            }
            "TAKEBACK" => {
                let taken = parse(rest)?;
                self.stones.retain(|stone| stone.cell != taken);
                Ok(Some("OK".into()))
            }
            "INFO" => self.set_info(rest),
            "ABOUT" => Ok(Some(format!(r#"name="Fivefold", version="{}""#, env!("CARGO_PKG_VERSION")))),
            _ => Ok(Some(format!("UNKNOWN {command}"))),
        }
    }

    fn restart(&mut self) -> Reply {
        let board = Board::empty(self.size.ok_or("START comes first")?);
        self.stones.clear();
        self.engine = engine(self.rule);
        // Builds the tables now, off the clock.
        self.engine.think(&board, Stone::Black, &Budget::default());
        Ok(Some("OK".into()))
    }

    /// Takes one setting from `INFO`, and ignores an unknown one.
    fn set_info(&mut self, info: &str) -> Reply {
        let (key, value) = info.split_once(' ').unwrap_or((info, ""));
        let number = || value.trim().parse::<i64>().map(|number| number.max(0) as u64);
        match key {
            "TIMEOUT_TURN" => self.turn_time = Duration::from_millis(number()?),
            "TIMEOUT_MATCH" => self.untimed = number()? == 0,
            "TIME_LEFT" => self.time_left = Some(Duration::from_millis(number()?)),
            "RULE" => self.set_rule(number().unwrap_or(0)),
            _ => {}
        }
        Ok(None)
    }

    fn set_rule(&mut self, bits: u64) {
        let rule = if bits & RENJU_BIT != 0 {
            Rule::Renju
        } else if bits & EXACTLY_FIVE_BIT != 0 {
            Rule::Standard
        } else {
            Rule::Freestyle
        };
        if rule != self.rule {
            self.rule = rule;
            self.engine = engine(rule);
        }
    }

    /// Time management: how long the next move's search may take.
    fn search_time(&self) -> Duration {
        let allowed = match self.time_left {
            Some(left) if !self.untimed => self.turn_time.min(left / MOVES_TO_GO),
            _ => self.turn_time,
        };
        let overhead = (allowed / 30).min(MAX_OVERHEAD);
        allowed.saturating_sub(overhead)
    }

    /// Takes up the stones and answers them, or else changes nothing.
    fn play(&mut self, mut stones: Vec<Placed>) -> Reply {
        let budget = Budget::default().within(self.search_time());
        let ours = if stones.len().is_multiple_of(2) { Stone::Black } else { Stone::White };
        let coloured = stones.iter().map(|stone| (stone.cell, if stone.is_ours { ours } else { ours.rival() }));
        let board = Board::with_stones(self.size.ok_or("START comes first")?, coloured)?;
        let best = self.engine.think(&board, ours, &budget).ok_or("there is no move left")?.best;
        stones.push(Placed { cell: best, is_ours: true });
        self.stones = stones;
        Ok(Some(format!("{},{}", best.column, best.row)))
    }
}

/// Reads a point, which is written `x,y`.
fn parse(point: &str) -> Result<Cell, Box<dyn std::error::Error>> {
    let (x, y) = point.split_once(',').ok_or("a point is written x,y")?;
    Ok(Cell::new(y.trim().parse()?, x.trim().parse()?))
}
