//! Iterative deepening with principal-variation search.
//!
//! Depth is a budget in sixteenths of a move. A forced move costs nothing, and a move costs more the less it appeals.

use std::collections::HashMap;

use super::points::{POINTS, Point};
use super::position::Position;
use super::shapes::Threat;
use super::table::{Bound, Entry, Table};
use super::threats::{Urgency, score};
use crate::game::Budget;

pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const WON: i32 = WIN - 1000;
const MOVE: i32 = 16;
const DEEPEST: i32 = 120;

// Margins in the units of the evaluation, and depths in sixteenths. They were tuned together, by self-play.
const ASPIRATION: i32 = 60;
/// A node this far below alpha is given up: so much, and so much more for each move of depth.
const HOPELESS: (i32, i32) = (115, 120);
/// A node this far above beta is trusted, if nothing threatens.
const COMFORTABLE: (i32, i32) = (30, 80);
/// What answering an open three costs.
const DEFENCE: i32 = 10;

pub(super) struct Search<'s, 'w> {
    pub position: &'s mut Position<'w>,
    pub nodes: u64,
    pub limit: u64,
    /// Positions with no win by threats, and how many threes were allowed there.
    pub fruitless: HashMap<u64, u8>,
    table: &'s mut Table,
    budget: &'s Budget,
    spent: bool,
    /// The moves of every node on the path, one list after another.
    lists: Vec<(i32, Point)>,
    root_best: Option<Point>,
    /// How well each side's moves have done elsewhere in this search, in the units of appeal.
    history: Box<[[i16; POINTS]; 2]>,
}

impl<'s, 'w> Search<'s, 'w> {
    pub fn new(position: &'s mut Position<'w>, table: &'s mut Table, limit: u64, budget: &'s Budget) -> Self {
        Self {
            position,
            nodes: 0,
            limit,
            fruitless: HashMap::new(),
            table,
            budget,
            spent: false,
            lists: Vec::new(),
            root_best: None,
            history: Box::new([[0; POINTS]; 2]),
        }
    }

    /// Counts a node, and says whether the search must stop.
    pub fn is_out(&mut self) -> bool {
        self.nodes += 1;
        self.spent |= self.nodes.is_multiple_of(256) && self.budget.is_spent();
        self.is_stopped()
    }

    pub fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(point);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// Improves on `best` until the search must stop, and gives the last score.
    pub fn deepen(&mut self, mut best: Point) -> (Point, i32) {
        let mut value = self.position.evaluate();
        for depth in (1..DEEPEST).map(|moves| moves * MOVE) {
            let mut window = if depth > 3 * MOVE { ASPIRATION } else { WIN };
            let found = loop {
                self.root_best = None;
                let (alpha, beta) = if window > 1500 { (-WIN, WIN) } else { (value - window, value + window) };
                let found = self.node(alpha, beta, depth, 0);
                // When all is lost, the move that took longest to refute is the hardest to answer.
                best = self.root_best.filter(|_| self.is_stopped() || found > -WON).unwrap_or(best);
                if self.is_stopped() || (alpha < found && found < beta) {
                    break found;
                }
                window *= 3;
            };
            if self.is_stopped() {
                break;
            }
            value = found;
            if value.abs() >= WON {
                break;
            }
        }
        (best, value)
    }

    fn is_stopped(&self) -> bool {
        self.spent || self.nodes > self.limit
    }

    fn node(&mut self, alpha: i32, beta: i32, depth: i32, ply: i32) -> i32 {
        let threatened = match self.position.urgency() {
            _ if ply == 0 => self.position.count(self.position.side() ^ 1, Threat::OpenFour) > 0,
            Urgency::Decided(moves) => return score(moves, ply),
            Urgency::Block(block) => return -self.after(block, |search| search.node(-beta, -alpha, depth, ply + 1)),
            urgency => matches!(urgency, Urgency::Defend),
        };
        if self.is_out() {
            return 0;
        }
        let (hash, principal, standing) = (self.position.hash(), beta - alpha > 1, self.position.evaluate());
        if depth <= 0 || ply >= DEEPEST {
            return if standing >= beta { standing } else { self.quick_fours(ply, None, 8).unwrap_or(standing) };
        }
        let known = self.table.get(hash, ply);
        if let Some(Entry { score, depth: searched, bound, .. }) = known.filter(|_| ply > 0) {
            let holds = if score >= beta { bound != Bound::AtMost } else { bound != Bound::AtLeast };
            if holds
                && (score.abs() >= WON && (score >= beta || score <= alpha)
                    || !principal && i32::from(searched) >= depth)
            {
                return score;
            }
        }
        if known.is_none()
            && ply > 0
            && let Some(won) = self.quick_fours(ply, None, 8)
        {
            return won;
        }
        if !principal && let Some(score) = self.shortcut(standing, beta, (depth, ply), threatened) {
            return score;
        }
        let first = known.map_or(Point::NONE, |known| known.best);
        let depth = if first == Point::NONE && depth > 4 * MOVE { depth - MOVE / 2 } else { depth };
        let start = self.lists.len();
        let moves = if ply == 0 {
            self.position.sensible_moves()
        } else if threatened {
            self.position.defences()
        } else {
            self.position.candidates()
        };
        let (position, history) = (&*self.position, &self.history[self.position.side()]);
        self.lists
            .extend(moves.iter().map(|point| (position.appeal(point) + i32::from(history[point.index()]), point)));
        let (score, best) = self.try_moves(start, first, (alpha, beta), (depth, ply), threatened);
        self.lists.truncate(start);
        if !self.is_stopped() {
            let bound = if score >= beta {
                Bound::AtLeast
            } else if score > alpha {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            self.table.put(hash, ply, Entry { score, depth: depth as i16, best, bound });
        }
        score
    }

    /// The score of a node off the principal variation, if it is plain without trying its moves.
    fn shortcut(&mut self, standing: i32, beta: i32, (depth, ply): (i32, i32), threatened: bool) -> Option<i32> {
        let margin = |(least, each): (i32, i32)| least + each * depth / MOVE;
        if beta.abs() >= WON {
            return None;
        } else if (depth <= 5 * MOVE && standing + margin(HOPELESS) < beta)
            || (!threatened && standing - margin(COMFORTABLE) >= beta)
        {
            return Some(standing);
        }
        // A stone never harms its owner, so a side that holds beta by passing holds it anyway.
        let passed = self.position.last(self.position.side() ^ 1) == Point::NONE;
        let may_pass = !threatened && !passed && standing >= beta && depth >= 4 * MOVE;
        let shallow = depth * 2 / 3 - 54;
        (may_pass && -self.after(Point::NONE, |search| search.node(-beta, 1 - beta, shallow, ply + 1)) >= beta)
            .then_some(beta)
    }

    /// Searches `lists[start..]`: `first`, and then the most appealing.
    fn try_moves(
        &mut self,
        start: usize,
        first: Point,
        (mut alpha, beta): (i32, i32),
        (depth, ply): (i32, i32),
        threatened: bool,
    ) -> (i32, Point) {
        let (mut top, mut best) =
            (if threatened || self.lists.len() > start { score(-4, ply) } else { 0 }, Point::NONE);
        let favourite = self.lists[start..].iter().map(|&(appeal, _)| appeal).max().unwrap_or(0);
        let full = depth - if threatened { DEFENCE } else { MOVE };
        let mut tried = 0_i32;
        while let Some((appeal, point)) = self.take_next(start, first) {
            if !self.position.is_legal(point) {
                continue;
            }
            tried += 1;
            let discount = if tried == 1 { 0 } else { discount(tried, favourite - appeal, depth) };
            // The rest are left untried only once some move is known not to lose.
            if ply > 0 && top > -WON && full - discount < -MOVE / 2 {
                break;
            }
            let found = -self.after(point, |search| {
                let mut found =
                    if tried == 1 { i32::MIN } else { search.node(-alpha - 1, -alpha, full - discount, ply + 1) };
                if tried > 1 && found < -alpha && discount > 0 && full > 0 {
                    found = search.node(-alpha - 1, -alpha, full, ply + 1);
                }
                if tried == 1 || (-beta < found && found < -alpha) {
                    search.node(-beta, -alpha, full, ply + 1)
                } else {
                    found
                }
            });
            if self.is_stopped() {
                break;
            }
            top = top.max(found);
            self.remember(point, if found > alpha { 42 } else { -7 } * (depth + MOVE).min(10 * MOVE) / 64);
            if found > alpha {
                (alpha, best) = (found, point);
                self.root_best = if ply == 0 && found > -WON { Some(point) } else { self.root_best };
                if found >= beta || found >= WON {
                    break;
                }
            }
        }
        (top, best)
    }

    /// Each nudge counts for less as the history nears its limit.
    fn remember(&mut self, point: Point, nudge: i32) {
        const LIMIT: i32 = 200;
        let history = &mut self.history[self.position.side()][point.index()];
        *history += (nudge - i32::from(*history) * nudge.abs() / LIMIT) as i16;
    }

    fn take_next(&mut self, start: usize, first: Point) -> Option<(i32, Point)> {
        let rest = self.lists[start..].iter().enumerate();
        let key = rest
            .map(|(index, &(appeal, point))| (if point == first { 1 << 20 } else { appeal }) << 9 | index as i32)
            .max()?;
        Some(self.lists.swap_remove(start + (key & 511) as usize))
    }
}

/// How much less deep a move is searched for its rank, and for the appeal that it lacks beside the favourite.
fn discount(rank: i32, lack: i32, depth: i32) -> i32 {
    (18 * (rank * rank).ilog2() as i32 / 4 + 10 * lack / 256) * (8 * MOVE + depth) / (12 * MOVE)
}
