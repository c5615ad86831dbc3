//! The Gomocup (piskvork) protocol, for tournament managers. Points are `x,y`: the column first.

use std::io::{self, BufRead, Write};
use std::time::Duration;

use fivefold::games::gomoku::{Board, Engine, Rule, Size, Stone, Weights};
use fivefold::{Budget, Cell};

type Reply = Result<Option<String>, Box<dyn std::error::Error>>;

struct Brain {
    size: Option<Size>,
    rule: Rule,
    /// Each stone, and whether it is ours.
    stones: Vec<(Cell, bool)>,
    /// The stones so far, between `BOARD` and `DONE`.
    incoming: Option<Vec<(Cell, bool)>>,
    engine: Engine<'static>,
    turn: Duration,
    /// What is left of the match's time, if that is limited.
    left: Option<Duration>,
    untimed: bool,
}

pub fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let rule = Rule::Freestyle;
    let mut brain = Brain {
        size: None,
        rule,
        stones: Vec::new(),
        incoming: None,
        engine: engine(rule),
        turn: Duration::from_secs(5),
        left: None,
        untimed: false,
    };
    for line in input.split(b'\n') {
        let line = String::from_utf8_lossy(&line?).trim().to_uppercase();
        if line == "END" {
            break;
        }
        if let Some(reply) = brain.obey(&line).unwrap_or_else(|error| Some(format!("ERROR {error}"))) {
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
        match command {
            "" => Ok(None),
            "DONE" => self.incoming.take().map_or(Err("DONE without BOARD".into()), |stones| self.play(stones)),
            _ if self.incoming.is_some() => {
                let (point, owner) = line.rsplit_once(',').ok_or("a stone is written x,y,owner")?;
                let stone = (parse(point)?, owner.trim() == "1");
                self.incoming.iter_mut().for_each(|stones| stones.push(stone));
                Ok(None)
            }
            "START" => {
                self.size = Some(rest.trim().parse::<u8>()?.try_into()?);
                self.restart()
            }
            "RESTART" => self.restart(),
            "BEGIN" => self.play(Vec::new()),
            "TURN" => self.play([&self.stones[..], &[(parse(rest)?, false)]].concat()),
            "BOARD" => Ok(self.incoming.replace(Vec::new()).and(None)),
            "TAKEBACK" => {
                let taken = parse(rest)?;
                self.stones.retain(|&(stone, _)| stone != taken);
                Ok(Some("OK".into()))
            }
            "INFO" => self.note(rest),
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

    fn note(&mut self, info: &str) -> Reply {
        let (key, value) = info.split_once(' ').unwrap_or((info, ""));
        let number = || value.trim().parse::<i64>().map(|number| number.max(0) as u64);
        match key {
            "TIMEOUT_TURN" => self.turn = Duration::from_millis(number()?),
            "TIMEOUT_MATCH" => self.untimed = number()? == 0,
            "TIME_LEFT" => self.left = Some(Duration::from_millis(number()?)),
            "RULE" => {
                let rule = [(4, Rule::Renju), (1, Rule::Standard)]
                    .into_iter()
                    .find(|(bit, _)| number().is_ok_and(|bits| bits & bit != 0));
                let rule = rule.map_or(Rule::Freestyle, |(_, rule)| rule);
                if rule != self.rule {
                    (self.rule, self.engine) = (rule, engine(rule));
                }
            }
            _ => {}
        }
        Ok(None)
    }

    /// Takes up the stones and answers them, or else changes nothing.
    fn play(&mut self, mut stones: Vec<(Cell, bool)>) -> Reply {
        let allowed = self.left.filter(|_| !self.untimed).map_or(self.turn, |left| self.turn.min(left / 12));
        let budget = Budget::default().within(allowed.saturating_sub((allowed / 30).min(Duration::from_millis(30))));
        let ours = if stones.len().is_multiple_of(2) { Stone::Black } else { Stone::White };
        let coloured = stones.iter().map(|&(cell, own)| (cell, if own { ours } else { ours.rival() }));
        let board = Board::with_stones(self.size.ok_or("START comes first")?, coloured)?;
        let best = self.engine.think(&board, ours, &budget).ok_or("there is no move left")?.best;
        stones.push((best, true));
        self.stones = stones;
        Ok(Some(format!("{},{}", best.column, best.row)))
    }
}

fn parse(point: &str) -> Result<Cell, Box<dyn std::error::Error>> {
    let (x, y) = point.split_once(',').ok_or("a point is written x,y")?;
    Ok(Cell::new(y.trim().parse()?, x.trim().parse()?))
}
