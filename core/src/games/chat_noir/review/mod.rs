//! Chat Noir's review: the first wall after which no win is known, and one that still won. See docs/review.md.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::solver::{Beam, Outcome};
use super::{Cat, ChatNoir};
use crate::base::Cell;
use crate::game::reviewing::{KEY_MOVES, Mistake, costliest, legal_prefix, plain_comment, prepended};
use crate::game::{Budget, Comment, Curve, Played, Review, Rules, Voice};
use crate::i18n::say;

/// Every position gets the first beam. The others are for the first position with no known win, one to a slice.
const BEAMS: [Beam; 5] = [
    Beam { width: 32, slack: Some(2) },
    Beam { width: 128, slack: Some(2) },
    Beam { width: 128, slack: None },
    Beam { width: 512, slack: Some(2) },
    Beam { width: 8192, slack: None },
];
/// How many searches with the first beam make a slice.
const SLICE_SEARCHES: usize = 6;
/// The graph's height where no win was found and none was ruled out.
const UNDECIDED_HEIGHT: f32 = 0.25;

/// What is known of each position, the first first.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    positions: Vec<Finding>,
}

/// What is known of one position.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Finding {
    /// The shortest known line that traps the cat. It is empty if the cat is trapped already.
    win: Option<Vec<Cell>>,
    /// Whether it is proved that the cat gets out.
    lost: bool,
    /// How many of the [`BEAMS`] have been tried.
    beams: u8,
}

impl Finding {
    fn offer_win(&mut self, line: Vec<Cell>) {
        if self.win.as_ref().is_none_or(|known| line.len() <= known.len()) {
            self.win = Some(line);
        }
    }

    fn is_studied(&self) -> bool {
        self.beams > 0 || self.lost
    }

    /// Tries the next beam.
    fn search(&mut self, position: &ChatNoir, budget: &Budget) {
        let beam = BEAMS[usize::from(self.beams)];
        self.beams += 1;
        if position.field.is_trapped() {
            self.win = Some(Vec::new());
            return;
        }
        if position.field.is_escaped() {
            self.lost = true;
            return;
        }
        match beam.solve_limited(&position.field, position.cat, most_walls(position.cat), budget) {
            Outcome::Won(line) => self.offer_win(line),
            Outcome::Lost => self.lost = true,
            Outcome::Unknown => {}
        }
        if let Some(line) = shipped_line(position) {
            self.offer_win(line);
        }
    }
}

/// The walls that one search may try. A cleverer cat takes longer to answer each.
fn most_walls(cat: Cat) -> usize {
    match cat {
        Cat::Classic => 300_000,
        Cat::Clever => 200_000,
        Cat::Master => 60_000,
    }
}

/// The win that the deal's line or a shipped proof gives, if either covers the position.
fn shipped_line(start: &ChatNoir) -> Option<Vec<Cell>> {
    let mut position = start.clone();
    let mut line = Vec::new();
    while !position.field.is_trapped() {
        let wall = position.known_wall()?;
        position.play(wall).ok()?;
        line.push(wall);
    }
    Some(line)
}

impl Notes {
    /// The findings, or none if they are another game's.
    fn findings(&self, game: &dyn Played<ChatNoir>) -> &[Finding] {
        if self.positions.len() == game.moves().len() + 1 { &self.positions } else { &[] }
    }

    /// The position to search next; `None` once the review is done.
    fn next_search(&self) -> Option<usize> {
        if let Some(unstudied) = self.positions.iter().position(|finding| !finding.is_studied()) {
            return Some(unstudied);
        }
        let index = self.positions.iter().position(|finding| finding.win.is_none())?;
        let finding = &self.positions[index];
        (!finding.lost && usize::from(finding.beams) < BEAMS.len()).then_some(index)
    }

    /// Shares findings along the game: a position is won if the next is, and lost if the one before is.
    fn share_findings(&mut self, walls: &[Cell]) {
        for (index, wall) in walls.iter().enumerate() {
            let finding = self.positions[index].clone();
            let next = &mut self.positions[index + 1];
            next.lost |= finding.lost;
            if let Some([first, rest @ ..]) = finding.win.as_deref()
                && first == wall
            {
                next.offer_win(rest.to_vec());
            }
        }
        for (index, &wall) in walls.iter().enumerate().rev() {
            if let Some(rest) = &self.positions[index + 1].win {
                let line = prepended(wall, rest);
                self.positions[index].offer_win(line);
            }
        }
    }
}

/// What a wall did.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Judgement {
    Unstudied,
    /// A win is still known. It takes `left` more walls, which is `extra` more than the shortest one before.
    KeptWin {
        left: usize,
        extra: usize,
    },
    /// A win in `walls` was known before it, and none is known after it.
    Slipped {
        walls: usize,
        proved: bool,
    },
    /// No win was known before it either.
    TooLate {
        proved: bool,
    },
}

fn judge(findings: &[Finding], index: usize) -> Judgement {
    let Some([before, after]) = findings.get(index..index + 2) else { return Judgement::Unstudied };
    if !before.is_studied() || !after.is_studied() {
        return Judgement::Unstudied;
    }
    match (&before.win, &after.win) {
        (Some(best), Some(rest)) => {
            Judgement::KeptWin { left: rest.len(), extra: (1 + rest.len()).saturating_sub(best.len()) }
        }
        (Some(best), None) => Judgement::Slipped { walls: best.len(), proved: after.lost },
        (None, _) => Judgement::TooLate { proved: before.lost },
    }
}

/// The first wall after which no win is known, and whether the loss is proved.
fn losing_wall(findings: &[Finding]) -> Option<(usize, bool)> {
    (0..findings.len()).find_map(|index| match judge(findings, index) {
        Judgement::Slipped { proved, .. } => Some((index, proved)),
        _ => None,
    })
}

/// A wall's number, which counts any that the game started with.
fn wall_number(game: &dyn Played<ChatNoir>, index: usize) -> usize {
    usize::from(game.position(0).walls) + index + 1
}

impl Review for ChatNoir {
    type Notes = Notes;

    fn study(game: &dyn Played<Self>, notes: &mut Notes, budget: &Budget) {
        if notes.findings(game).is_empty() {
            notes.positions = vec![Finding::default(); game.moves().len() + 1];
        }
        for searches in 0..SLICE_SEARCHES {
            let Some(index) = notes.next_search() else { break };
            let is_wide = notes.positions[index].beams > 0;
            if is_wide && searches > 0 {
                break;
            }
            notes.positions[index].search(&game.position(index), budget);
            notes.share_findings(game.moves());
            if is_wide || budget.is_spent() {
                break;
            }
        }
    }

    fn progress(game: &dyn Played<Self>, notes: &Notes) -> f32 {
        let findings = notes.findings(game);
        if findings.is_empty() {
            return 0.0;
        }
        if notes.next_search().is_none() {
            return 1.0;
        }
        // The first beam is half the work. How many wide searches follow is not known, so they only near the end.
        let studied = findings.iter().filter(|finding| finding.is_studied()).count() as f32;
        let wide: f32 = findings.iter().map(|finding| f32::from(finding.beams.saturating_sub(1))).sum();
        0.5 * studied / findings.len() as f32 + 0.5 * wide / (wide + 2.0)
    }

    fn graph(game: &dyn Played<Self>, notes: &Notes) -> Vec<Curve> {
        let findings = notes.findings(game);
        let shortest = findings.first().and_then(|finding| finding.win.as_ref()).map_or(0, Vec::len);
        let height = |index: usize| {
            let finding = findings.get(index).filter(|finding| finding.is_studied())?;
            Some(match &finding.win {
                // A win stays in the upper half, and sinks as it takes more walls in all.
                Some(line) => 0.5 + 0.5 * (shortest as f32 / (index + line.len()).max(1) as f32).min(1.0),
                None if finding.lost => 0.0,
                None => UNDECIDED_HEIGHT,
            })
        };
        vec![Curve { colour: None, heights: (0..=game.moves().len()).map(height).collect() }]
    }

    fn key_moves(game: &dyn Played<Self>, notes: &Notes) -> Vec<usize> {
        let findings = notes.findings(game);
        let detour = |index| match judge(findings, index) {
            Judgement::KeptWin { extra: extra @ 1.., .. } => Some(Mistake { index, cost: extra as f32, by_bot: false }),
            _ => None,
        };
        let detours = costliest((0..game.moves().len()).filter_map(detour).collect());
        let losing = losing_wall(findings).map(|(index, _)| index);
        losing.into_iter().chain(detours).take(KEY_MOVES).collect()
    }

    fn best_line(game: &dyn Played<Self>, notes: &Notes, index: usize) -> Vec<Cell> {
        let line = notes.findings(game).get(index).and_then(|finding| finding.win.clone());
        legal_prefix(game.position(index), line.unwrap_or_default())
    }

    fn comment(game: &dyn Played<Self>, notes: &Notes, index: usize, voice: &Voice<Self>) -> Comment {
        let text = voice.text;
        let best = Self::best_line(game, notes, index).first().map(|&wall| text.cell(wall)).unwrap_or_default();
        let (title, body) = match judge(notes.findings(game), index) {
            Judgement::Unstudied => ("chat-noir-review-wall", say!(text, "chat-noir-review-unstudied")),
            Judgement::KeptWin { left: 0, .. } => ("chat-noir-review-wall", say!(text, "chat-noir-review-trapped")),
            Judgement::KeptWin { left, extra: 0 } => {
                ("chat-noir-review-kept-title", say!(text, "chat-noir-review-kept", left = left))
            }
            Judgement::KeptWin { extra, .. } => {
                ("chat-noir-review-detour-title", say!(text, "chat-noir-review-detour", extra = extra, best = best))
            }
            Judgement::Slipped { walls, proved: true } => {
                ("chat-noir-review-lost-title", say!(text, "chat-noir-review-lost", walls = walls, best = best))
            }
            Judgement::Slipped { walls, proved: false } => {
                ("chat-noir-review-slipped-title", say!(text, "chat-noir-review-slipped", walls = walls, best = best))
            }
            Judgement::TooLate { proved: true } => ("chat-noir-review-wall", say!(text, "chat-noir-review-too-late")),
            Judgement::TooLate { proved: false } => ("chat-noir-review-wall", say!(text, "chat-noir-review-no-win")),
        };
        plain_comment(say!(text, title, number = wall_number(game, index)), body)
    }

    fn overview(game: &dyn Played<Self>, notes: &Notes, voice: &Voice<Self>) -> Comment {
        let text = voice.text;
        let findings = notes.findings(game);
        let end = game.position(game.moves().len());
        let last = findings.last().filter(|finding| finding.is_studied());
        let verdict = if end.field.is_trapped() {
            match end.par() {
                Some(par) => say!(text, "chat-noir-review-won-par", walls = end.walls, par = par),
                None => say!(text, "chat-noir-review-won", walls = end.walls),
            }
        } else if let Some((index, proved)) = losing_wall(findings) {
            let id = if proved { "chat-noir-review-lost-at" } else { "chat-noir-review-slipped-at" };
            say!(text, id, number = wall_number(game, index))
        } else {
            match last {
                Some(Finding { win: Some(_), .. }) => say!(text, "chat-noir-review-winnable"),
                Some(_) => say!(text, "chat-noir-review-never-won"),
                None => say!(text, "chat-noir-review-studying"),
            }
        };
        let graph = say!(text, "chat-noir-review-graph");
        plain_comment(say!(text, "chat-noir-review-overview"), format!("{verdict} {graph}"))
    }
}
