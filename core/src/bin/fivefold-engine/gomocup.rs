//! The Gomocup (piskvork) protocol, for tournament managers. Points are `x,y`: the column first.

use std::error::Error;
use std::io::{self, BufRead, Write};
use std::time::Duration;

use fivefold::games::gomoku::swap2::{self, Choice};
use fivefold::games::gomoku::{Board, Engine, Network, Rule, Stone};
use fivefold::{Budget, Cell, Chance, Seed};

/// The time for a move, until the manager gives one.
const DEFAULT_TURN_TIME: Duration = Duration::from_secs(5);
/// A move takes at most the match's remaining time divided by this.
const MOVES_TO_GO: u32 = 12;
/// The most that is kept back from a move's time, for the answer to reach the manager.
const MAX_OVERHEAD: Duration = Duration::from_millis(30);
/// The bits of `INFO rule` that can be played. The others are 2 for a continuous game, and 8 for Caro.
const EXACTLY_FIVE_BIT: u64 = 1;
const RENJU_BIT: u64 = 4;

/// The line that answers a command, if it has one, or why the command is refused.
type Reply = Result<Option<String>, Box<dyn Error>>;

/// A stone, as the protocol knows it: by its owner, and not by its colour.
#[derive(Clone, Copy)]
struct Placed {
    cell: Cell,
    is_ours: bool,
}

/// A command whose stones follow it, a line each, up to `DONE`.
#[derive(Clone, Copy)]
enum Listing {
    Board,
    Swap2,
}

/// The state of a player, which the protocol calls a brain.
struct Brain {
    /// The board without its stones, once the manager has said its size.
    empty_board: Option<Board>,
    /// The manager's last `INFO rule`.
    rule_bits: String,
    stones: Vec<Placed>,
    /// The command that is waiting for `DONE`, and its lines so far. They are read then, so that it gets one answer.
    incoming: Option<(Listing, Vec<String>)>,
    /// It keeps what it has found from one move to the next, for as long as the game and the rule last.
    engine: Option<Engine<'static>>,
    turn_time: Duration,
    /// What is left of the match's time, once the manager has said.
    time_left: Option<Duration>,
    /// Whether the match has no time limit, so that `time_left` means nothing.
    untimed: bool,
    /// Varies the openings that it proposes.
    chance: Chance,
}

/// Obeys each line of the input, until `END`.
pub fn serve(input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut brain = Brain {
        empty_board: None,
        rule_bits: "0".into(),
        stones: Vec::new(),
        incoming: None,
        engine: None,
        turn_time: DEFAULT_TURN_TIME,
        time_left: None,
        untimed: false,
        chance: Chance::new(Seed(std::process::id())),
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

impl Brain {
    fn obey(&mut self, line: &str) -> Reply {
        let (command, rest) = line.split_once(' ').unwrap_or((line, ""));
        if command.is_empty() {
            return Ok(None);
        }
        if command == "DONE" {
            return match self.incoming.take().ok_or("DONE without BOARD")? {
                (Listing::Board, lines) => {
                    self.play(lines.iter().map(|line| parse_stone(line)).collect::<Result<_, _>>()?)
                }
                (Listing::Swap2, lines) => {
                    self.swap2(lines.iter().map(|line| parse_point(line)).collect::<Result<_, _>>()?)
                }
            };
        }
        if let Some((_, lines)) = &mut self.incoming {
            // One line more than the largest board has points is enough to refuse them all.
            if lines.len() <= usize::from(Board::MOST_LINES).pow(2) {
                lines.push(line.into());
            }
            return Ok(None);
        }
        match command {
            "START" => self.start(rest),
            "RECTSTART" => match rest.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => self.start(width),
                _ => Err("only square boards are played".into()),
            },
            "RESTART" => self.restart(),
            "BEGIN" => self.play(Vec::new()),
            "TURN" => {
                let mut stones = self.stones.clone();
                stones.push(Placed { cell: parse_point(rest)?, is_ours: false });
                self.play(stones)
            }
            "BOARD" | "SWAP2BOARD" => {
                let listing = if command == "BOARD" { Listing::Board } else { Listing::Swap2 };
                self.incoming = Some((listing, Vec::new()));
                Ok(None)
            }
            "TAKEBACK" => {
                let taken = parse_point(rest)?;
                self.stones.retain(|stone| stone.cell != taken);
                Ok(Some("OK".into()))
            }
            "INFO" => self.set_info(rest),
            "ABOUT" => Ok(Some(format!(r#"name="Fivefold", version="{}""#, env!("CARGO_PKG_VERSION")))),
            _ => Ok(Some(format!("UNKNOWN {command}"))),
        }
    }

    fn start(&mut self, size: &str) -> Reply {
        let board = size.trim().parse().ok().and_then(Board::with_lines);
        let sizes = || format!("the size is from {} to {}", Board::FEWEST_LINES, Board::MOST_LINES);
        self.empty_board = Some(board.ok_or_else(sizes)?);
        self.restart()
    }

    fn restart(&mut self) -> Reply {
        let board = self.board(&[])?.0;
        self.stones.clear();
        self.engine = None;
        // Builds the tables now, off the clock. A rule that cannot be played is refused at the next move.
        if let Ok(engine) = self.engine() {
            engine.think(&board, Stone::Black, &Budget::default());
        }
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
            "RULE" if value.trim() != self.rule_bits => {
                self.rule_bits = value.trim().into();
                self.engine = None;
            }
            _ => {}
        }
        Ok(None)
    }

    /// The engine for the manager's rule, or why that cannot be played.
    fn engine(&mut self) -> Result<&mut Engine<'static>, Box<dyn Error>> {
        let bits = self.rule_bits.parse::<u64>().ok().filter(|bits| bits & !(EXACTLY_FIVE_BIT | RENJU_BIT) == 0);
        let bits = bits.ok_or_else(|| format!("rule {} is not played, but only 0, 1 and 4", self.rule_bits))?;
        let rule = if bits & RENJU_BIT != 0 {
            Rule::Renju
        } else if bits & EXACTLY_FIVE_BIT != 0 {
            Rule::Standard
        } else {
            Rule::Freestyle
        };
        Ok(self.engine.get_or_insert_with(|| Engine::with_network(rule, Network::learned(), u64::MAX)))
    }

    /// Time management: the limit on the next move's search.
    fn budget(&self) -> Budget {
        let allowed = match self.time_left {
            Some(left) if !self.untimed => self.turn_time.min(left / MOVES_TO_GO),
            _ => self.turn_time,
        };
        let overhead = (allowed / 30).min(MAX_OVERHEAD);
        Budget::default().within(allowed.saturating_sub(overhead))
    }

    /// The board with these stones, and our colour if it is our move.
    fn board(&self, stones: &[Placed]) -> Result<(Board, Stone), Box<dyn Error>> {
        let mut board = self.empty_board.clone().ok_or("START comes first")?;
        let ours = if stones.len().is_multiple_of(2) { Stone::Black } else { Stone::White };
        for stone in stones {
            board.place(stone.cell, if stone.is_ours { ours } else { ours.rival() })?;
        }
        Ok((board, ours))
    }

    /// Takes up the stones and answers them, or else changes nothing.
    fn play(&mut self, mut stones: Vec<Placed>) -> Reply {
        let budget = self.budget();
        let (board, ours) = self.board(&stones)?;
        let best = self.engine()?.think(&board, ours, &budget).ok_or("there is no move left")?.best;
        stones.push(Placed { cell: best, is_ours: true });
        self.stones = stones;
        Ok(Some(written(&[best])))
    }

    /// Answers the stones of a Swap2 opening, which are black's and white's in turn.
    fn swap2(&mut self, mut moves: Vec<Cell>) -> Reply {
        if ![0, 3, 5].contains(&moves.len()) {
            return Err("SWAP2BOARD takes no stones, three or five".into());
        }
        let budget = self.budget();
        let (board, _) = self.board(&owned_by(&moves, Stone::White))?;
        let mut chance = self.chance.fork(0);
        self.chance.draw();
        let choice = swap2::choose(self.engine()?, &board, &mut chance, &budget).ok_or("there is no move left")?;
        let (reply, ours) = match choice {
            Choice::TakeBlack => ("SWAP".into(), Stone::Black),
            Choice::TakeWhite(cell) => {
                moves.push(cell);
                (written(&[cell]), Stone::White)
            }
            // Whose these are is open, until the manager sends the board or a move. A move would be white's.
            Choice::Offer(cells) => {
                moves.extend(&cells);
                (written(&cells), Stone::Black)
            }
        };
        self.stones = owned_by(&moves, ours);
        Ok(Some(reply))
    }
}

/// The stones of a game's moves, if we hold this colour.
fn owned_by(moves: &[Cell], ours: Stone) -> Vec<Placed> {
    let colours = [Stone::Black, Stone::White].into_iter().cycle();
    moves.iter().zip(colours).map(|(&cell, colour)| Placed { cell, is_ours: colour == ours }).collect()
}

/// Reads a stone, which is written `x,y,owner`.
fn parse_stone(stone: &str) -> Result<Placed, Box<dyn Error>> {
    let [x, y, owner] = stone.split(',').collect::<Vec<_>>()[..] else {
        return Err("a stone is written x,y,owner".into());
    };
    let is_ours = match owner.trim() {
        "1" => true,
        "2" => false,
        "3" => return Err("a stone of owner 3 belongs to a continuous game, which is not played".into()),
        _ => return Err("a stone's owner is 1 or 2".into()),
    };
    Ok(Placed { cell: Cell::new(y.trim().parse()?, x.trim().parse()?), is_ours })
}

/// Reads a point, which is written `x,y`.
fn parse_point(point: &str) -> Result<Cell, Box<dyn Error>> {
    let (x, y) = point.split_once(',').ok_or("a point is written x,y")?;
    Ok(Cell::new(y.trim().parse()?, x.trim().parse()?))
}

fn written(points: &[Cell]) -> String {
    let points: Vec<String> = points.iter().map(|point| format!("{},{}", point.column, point.row)).collect();
    points.join(" ")
}
