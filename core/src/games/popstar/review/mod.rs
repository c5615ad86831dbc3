//! PopStar's review: the points that each tap gave up against the best known line. See docs/review.md.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::solver::solve_with;
use super::{Board, Move, PopStar};
use crate::base::Cell;
use crate::game::reviewing::{Mistake, costliest, legal_prefix, plain_comment, prepended};
use crate::game::{Budget, Comment, Curve, Played, Review, Voice};
use crate::i18n::say;
use crate::ui::Figure;

/// The beam widths of the quick pass and of the thorough one.
const NARROW: usize = 16;
const WIDE: usize = 400;
/// A slice begins no new search after this much [work](Search::work).
const SLICE_WORK: usize = 400;
/// A tap that gives up fewer points than this is no key move. The search itself varies by more.
const LEAST_MISTAKE: u32 = 100;

/// The best lines found so far.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Notes {
    /// How many searches of the [schedule](Replay::schedule) are done.
    searches: usize,
    /// One for each position, the first first.
    lines: Vec<BestLine>,
}

/// The best known way to go on from a position. It is only ever replaced by one that scores more.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct BestLine {
    /// What the taps score, with the bonus.
    points: u32,
    taps: Vec<Cell>,
    /// Whether this position has had a search of its own.
    searched: bool,
}

impl BestLine {
    fn offer(&mut self, points: u32, taps: Vec<Cell>) {
        if points > self.points {
            self.points = points;
            self.taps = taps;
        }
    }
}

/// One beam search from one position.
struct Search {
    index: usize,
    width: usize,
}

impl Search {
    /// Its cost, as the width of a search of a full board that takes as long.
    fn work(&self, replay: &Replay) -> usize {
        let stars = replay.boards[self.index].left() as usize;
        1 + self.width * stars * stars / 10_000
    }
}

/// The level as it was played.
struct Replay {
    /// The board before each tap, and after the last.
    boards: Vec<Board>,
    taps: Vec<Cell>,
    /// What each tap scored, with any bonus.
    gains: Vec<u32>,
}

impl Replay {
    fn of(game: &dyn Played<PopStar>) -> Self {
        let mut board = *game.position(0).board();
        let mut replay = Self { boards: vec![board], taps: Vec::new(), gains: Vec::new() };
        for &chosen in game.moves() {
            let Move::Tap(tap) = chosen else { break };
            let Ok(pop) = board.pop(tap) else { break };
            replay.boards.push(board);
            replay.taps.push(tap);
            replay.gains.push(pop.gained + pop.bonus.unwrap_or(0));
        }
        replay
    }

    /// The searches in order: the first board, for the result card; then all the others, quickly and thoroughly.
    ///
    /// Every position ends with the same width, so that no tap looks bad only for a wider search before it.
    fn schedule(&self) -> Vec<Search> {
        let mut schedule = vec![Search { index: 0, width: WIDE }];
        for width in [NARROW, WIDE] {
            schedule.extend((1..self.boards.len()).map(|index| Search { index, width }));
        }
        schedule
    }

    /// The points scored before a tap.
    fn scored(&self, index: usize) -> u32 {
        self.gains.iter().take(index).sum()
    }

    /// The notes' lines, or none if they are another game's.
    fn lines<'a>(&self, notes: &'a Notes) -> &'a [BestLine] {
        if notes.lines.len() == self.boards.len() { &notes.lines } else { &[] }
    }

    /// The best known score of the level for a player who has come to this position.
    fn reachable(&self, notes: &Notes, index: usize) -> Option<u32> {
        let line = self.lines(notes).get(index).filter(|line| line.searched)?;
        Some(self.scored(index).saturating_add(line.points))
    }

    /// The points that a tap gave up.
    fn loss(&self, notes: &Notes, index: usize) -> Option<u32> {
        Some(self.reachable(notes, index)?.saturating_sub(self.reachable(notes, index + 1)?))
    }

    /// Shares lines between neighbouring positions, so that no tap can seem to gain points.
    fn share_lines(&self, lines: &mut [BestLine]) {
        for (index, &tap) in self.taps.iter().enumerate() {
            let group = self.boards[index].group(tap).unwrap_or_default();
            if let Some((first, rest)) = lines[index].taps.split_first()
                && group.contains(first)
            {
                let rest = rest.to_vec();
                let points = lines[index].points.saturating_sub(self.gains[index]);
                lines[index + 1].offer(points, rest);
            }
        }
        for (index, &tap) in self.taps.iter().enumerate().rev() {
            let points = lines[index + 1].points.saturating_add(self.gains[index]);
            let taps = prepended(tap, &lines[index + 1].taps);
            // On a tie the player's own tap is shown as the best.
            if points >= lines[index].points {
                lines[index].points = points;
                lines[index].taps = taps;
            }
        }
    }
}

/// Where a line's points come from.
#[derive(Default)]
struct Highlights {
    largest_group: usize,
    bonus: u32,
}

impl Highlights {
    fn of(mut board: Board, taps: &[Cell]) -> Self {
        let mut highlights = Self::default();
        for &tap in taps {
            let Ok(pop) = board.pop(tap) else { break };
            highlights.largest_group = highlights.largest_group.max(pop.group.len());
            highlights.bonus = pop.bonus.unwrap_or(0);
        }
        highlights
    }
}

/// Why the best line scores `loss` more than the best one after the tap that was played.
fn explain_loss(replay: &Replay, lines: &[BestLine], index: usize, loss: u32, voice: &Voice<PopStar>) -> String {
    let board = replay.boards[index];
    let best = Highlights::of(board, &lines[index].taps);
    let own = Highlights::of(board, &prepended(replay.taps[index], &lines[index + 1].taps));
    if best.bonus.saturating_sub(own.bonus) > loss / 2 {
        say!(voice.text, "popstar-review-bonus", best = best.bonus, own = own.bonus)
    } else if best.largest_group > own.largest_group {
        say!(voice.text, "popstar-review-group", best = best.largest_group, own = own.largest_group)
    } else {
        say!(voice.text, "popstar-review-order", points = loss)
    }
}

impl Review for PopStar {
    type Notes = Notes;

    fn study(game: &dyn Played<Self>, notes: &mut Notes, budget: &Budget) {
        let replay = Replay::of(game);
        if replay.lines(notes).is_empty() {
            *notes = Notes { searches: 0, lines: vec![BestLine::default(); replay.boards.len()] };
        }
        let mut work = 0;
        for search in replay.schedule().iter().skip(notes.searches) {
            let board = &replay.boards[search.index];
            let line = &mut notes.lines[search.index];
            // A finished board's bonus has been counted with the tap that finished it.
            if !board.is_finished() {
                let found = solve_with(board, budget, search.width);
                line.offer(found.score, found.taps);
            }
            line.searched = true;
            notes.searches += 1;
            work += search.work(&replay);
            if work >= SLICE_WORK || budget.is_spent() {
                break;
            }
        }
        replay.share_lines(&mut notes.lines);
    }

    fn progress(game: &dyn Played<Self>, notes: &Notes) -> f32 {
        let replay = Replay::of(game);
        if replay.lines(notes).is_empty() {
            return 0.0;
        }
        let work: Vec<usize> = replay.schedule().iter().map(|search| search.work(&replay)).collect();
        let done: usize = work.iter().take(notes.searches).sum();
        done as f32 / work.iter().sum::<usize>() as f32
    }

    fn graph(game: &dyn Played<Self>, notes: &Notes) -> Vec<Curve> {
        let replay = Replay::of(game);
        let top = replay.reachable(notes, 0).unwrap_or(0).max(1);
        let height = |index: usize| {
            let reachable = replay.reachable(notes, index.min(replay.taps.len()))?;
            Some((reachable as f32 / top as f32).min(1.0))
        };
        vec![Curve { colour: None, heights: (0..=game.moves().len()).map(height).collect() }]
    }

    fn key_moves(game: &dyn Played<Self>, notes: &Notes) -> Vec<usize> {
        let replay = Replay::of(game);
        let mistake = |index| {
            let loss = replay.loss(notes, index)?;
            (loss >= LEAST_MISTAKE).then_some(Mistake { index, cost: loss as f32, by_bot: false })
        };
        costliest((0..replay.taps.len()).filter_map(mistake).collect())
    }

    fn best_line(game: &dyn Played<Self>, notes: &Notes, index: usize) -> Vec<Move> {
        let line = Replay::of(game).lines(notes).get(index).filter(|line| line.searched);
        let Some(line) = line else { return Vec::new() };
        legal_prefix(game.position(index), line.taps.iter().copied().map(Move::Tap))
    }

    fn comment(game: &dyn Played<Self>, notes: &Notes, index: usize, voice: &Voice<Self>) -> Comment {
        let text = voice.text;
        let replay = Replay::of(game);
        let number = index + 1;
        if index >= replay.taps.len() {
            return plain_comment(say!(text, "popstar-onward"), say!(text, "popstar-review-onward"));
        }
        let Some((before, loss)) = replay.reachable(notes, index).zip(replay.loss(notes, index)) else {
            let title = say!(text, "popstar-review-tap", number = number);
            return plain_comment(title, say!(text, "popstar-review-unstudied"));
        };
        let figures = vec![
            Figure::new(say!(text, "popstar-review-before"), before),
            Figure::new(say!(text, "popstar-review-after"), before - loss).active(),
        ];
        if loss == 0 {
            let title = say!(text, "popstar-review-best-title", number = number);
            return Comment { title, text: say!(text, "popstar-review-best", score = before), figures };
        }
        let title = say!(text, "popstar-review-loss-title", number = number, points = loss);
        Comment { title, text: explain_loss(&replay, replay.lines(notes), index, loss, voice), figures }
    }

    fn overview(game: &dyn Played<Self>, notes: &Notes, voice: &Voice<Self>) -> Comment {
        let title = say!(voice.text, "popstar-review-overview");
        let graph = say!(voice.text, "popstar-review-graph");
        match Self::findings(game, notes, voice) {
            Some(findings) => plain_comment(title, format!("{findings} {graph}")),
            None => plain_comment(title, graph),
        }
    }

    fn findings(game: &dyn Played<Self>, notes: &Notes, voice: &Voice<Self>) -> Option<String> {
        let replay = Replay::of(game);
        let own = replay.scored(replay.taps.len());
        let best = replay.reachable(notes, 0)?;
        let id = if best > own { "popstar-review-findings" } else { "popstar-review-unbeaten" };
        Some(say!(voice.text, id, own = own, best = best))
    }
}
