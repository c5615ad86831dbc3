//! Iterative deepening with principal-variation search (PVS).
//!
//! Depth is counted in sixteenths of a move, so that reductions can be fractional. A forced move costs no depth, and
//! a move costs more the lower its policy score is.

use super::evaluator::Evaluator;
use super::meter::Meter;
use super::points::{POINTS, Point, Points};
use super::position::Position;
use super::shapes::Threat;
use super::threats::{Urgency, mate_score};
use super::transposition::{Bound, TableEntry, TranspositionTable};

/// The score of a five on the board. A win in `n` plies scores `WIN - n`.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up are forced wins.
pub(super) const WON: i32 = WIN - 1000;
/// The depth of one whole move.
const MOVE: i32 = 16;
/// The most plies on a path, and the most iterations.
const MAX_PLY: i32 = 120;
/// The most fours in a quick VCF.
const QUICK_VCF_FOURS: u8 = 8;

// Margins are in the units of the evaluation, and depths in sixteenths. They were tuned together, by self-play.

/// Half the width of the first aspiration window.
const ASPIRATION_WINDOW: i32 = 60;
/// An aspiration window that has grown past this is opened fully.
const WIDEST_ASPIRATION_WINDOW: i32 = 1500;
/// Razoring: a shallow node whose evaluation is this far below beta fails low without a search.
const RAZORING: Margin = Margin { base: 115, per_move: 120 };
const RAZORING_MAX_DEPTH: i32 = 5 * MOVE;
/// Reverse futility pruning: a quiet node whose evaluation is this far above beta fails high without a search.
const REVERSE_FUTILITY: Margin = Margin { base: 30, per_move: 80 };
const NULL_MOVE_MIN_DEPTH: i32 = 4 * MOVE;
/// What a null move's search loses besides a third of the depth.
const NULL_MOVE_REDUCTION: i32 = 54;
/// The depth that answering an open three costs. It is less than a move, which extends forcing lines.
const DEFENCE_DEPTH: i32 = 10;
/// What the history heuristic gives a move that raises alpha, and one that does not, before scaling by depth.
const HISTORY_BONUS: i32 = 42;
const HISTORY_PENALTY: i32 = -7;
const HISTORY_LIMIT: i32 = 200;

/// A pruning margin that grows with the depth left.
struct Margin {
    base: i32,
    per_move: i32,
}

impl Margin {
    fn at(&self, depth: i32) -> i32 {
        self.base + self.per_move * depth / MOVE
    }
}

/// Where a node stands in the search.
#[derive(Clone, Copy)]
struct Node {
    alpha: i32,
    beta: i32,
    depth: i32,
    /// The distance from the root.
    ply: i32,
    /// Whether the side to move has to stop an open four.
    threatened: bool,
}

impl Node {
    /// Whether the node is on the principal variation: any other has a null window.
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// Whether a transposition's score can stand for a search of this node.
    fn is_cut_off_by(self, entry: TableEntry) -> bool {
        let fails_high = entry.score >= self.beta;
        let useless_bound = if fails_high { Bound::Upper } else { Bound::Lower };
        let is_decisive = entry.score.abs() >= WON && (fails_high || entry.score <= self.alpha);
        let is_deep_enough = !self.is_pv() && i32::from(entry.depth) >= self.depth;
        entry.bound != useless_bound && (is_decisive || is_deep_enough)
    }

    /// What a score from a search of this node says of its true value.
    fn bound(self, score: i32) -> Bound {
        if score >= self.beta {
            Bound::Lower
        } else if score > self.alpha {
            Bound::Exact
        } else {
            Bound::Upper
        }
    }
}

/// The state of one search. Its quiescence search is in [`threats`](super::threats).
pub(super) struct Search<'s, 'w> {
    pub position: &'s mut Position,
    pub meter: &'s mut Meter,
    evaluator: &'s mut Evaluator<'w>,
    table: &'s mut TranspositionTable,
    /// The move lists of every node on the path, one after another. Each move has its ordering score.
    lists: Vec<(i32, Point)>,
    root_best: Option<Point>,
    /// The history heuristic: how well each side's moves have done elsewhere, in the units of the policy score.
    history: Box<[[i16; POINTS]; 2]>,
}

impl<'s, 'w> Search<'s, 'w> {
    pub fn new(
        position: &'s mut Position,
        evaluator: &'s mut Evaluator<'w>,
        table: &'s mut TranspositionTable,
        meter: &'s mut Meter,
    ) -> Self {
        Self {
            position,
            meter,
            evaluator,
            table,
            lists: Vec::new(),
            root_best: None,
            history: Box::new([[0; POINTS]; 2]),
        }
    }

    /// Plays the point, calls `look`, and takes the move back.
    pub fn after<T>(&mut self, point: Point, look: impl FnOnce(&mut Self) -> T) -> T {
        self.position.play(point);
        let seen = look(self);
        self.position.undo();
        seen
    }

    /// Iterative deepening with aspiration windows. Improves on `best` until the search must stop, and gives it with
    /// the last finished iteration's score.
    pub fn deepen(&mut self, mut best: Point) -> (Point, i32) {
        let mut value = self.evaluator.evaluate(self.position);
        for depth in (1..MAX_PLY).map(|moves| moves * MOVE) {
            let mut window = if depth > 3 * MOVE { ASPIRATION_WINDOW } else { WIN };
            let found = loop {
                self.root_best = None;
                let is_open = window > WIDEST_ASPIRATION_WINDOW;
                let alpha = if is_open { -WIN } else { value - window };
                let beta = if is_open { WIN } else { value + window };
                let found = self.negamax(alpha, beta, depth, 0);
                // A lost iteration keeps the earlier move: the one that took longest to refute is hardest to answer.
                if self.meter.is_stopped() || found > -WON {
                    best = self.root_best.unwrap_or(best);
                }
                if self.meter.is_stopped() || (alpha < found && found < beta) {
                    break found;
                }
                window *= 3;
            };
            if self.meter.is_stopped() {
                break;
            }
            value = found;
            if value.abs() >= WON {
                break;
            }
        }
        (best, value)
    }

    /// Fail-soft alpha-beta: the position's score for the side to move. It means nothing once the search is stopped.
    fn negamax(&mut self, alpha: i32, beta: i32, depth: i32, ply: i32) -> i32 {
        let is_root = ply == 0;
        // The root has to name a move, even where the threats decide the game.
        let threatened = if is_root {
            self.position.count(self.position.side() ^ 1, Threat::OpenFour) > 0
        } else {
            match self.position.urgency() {
                Urgency::Decided(plies) => return mate_score(plies, ply),
                Urgency::Block(block) => {
                    return -self.after(block, |search| search.negamax(-beta, -alpha, depth, ply + 1));
                }
                Urgency::Defend => true,
                Urgency::Free => false,
            }
        };
        if self.meter.visit_or_stop() {
            return 0;
        }
        let static_eval = self.evaluator.evaluate(self.position);
        if depth <= 0 || ply >= MAX_PLY {
            if static_eval >= beta {
                return static_eval;
            }
            return self.quick_vcf(ply, None, QUICK_VCF_FOURS).unwrap_or(static_eval);
        }

        let mut node = Node { alpha, beta, depth, ply, threatened };
        let hash = self.position.hash();
        let entry = self.table.get(hash, ply);
        if !is_root {
            let settled = match entry {
                Some(entry) => node.is_cut_off_by(entry).then_some(entry.score),
                None => self.quick_vcf(ply, None, QUICK_VCF_FOURS),
            };
            if let Some(score) = settled {
                return score;
            }
        }
        if !node.is_pv()
            && let Some(score) = self.prune(node, static_eval)
        {
            return score;
        }

        // Internal iterative reduction: a deep node with no hash move is badly ordered, so it is searched less deep.
        let hash_move = entry.map_or(Point::NONE, |entry| entry.best);
        if hash_move == Point::NONE && depth > 4 * MOVE {
            node.depth -= MOVE / 2;
        }
        let start = self.lists.len();
        self.push_moves(self.generate_moves(node));
        let (score, best) = self.search_moves(node, start, hash_move);
        self.lists.truncate(start);
        if !self.meter.is_stopped() {
            self.table.put(hash, ply, TableEntry { score, depth: node.depth as i16, best, bound: node.bound(score) });
        }
        score
    }

    /// Forward pruning: the score of a node off the principal variation, if it is plain without trying its moves.
    fn prune(&mut self, node: Node, static_eval: i32) -> Option<i32> {
        let Node { beta, depth, threatened, .. } = node;
        if beta.abs() >= WON {
            return None;
        }
        if depth <= RAZORING_MAX_DEPTH && static_eval + RAZORING.at(depth) < beta {
            return Some(static_eval);
        }
        if threatened {
            return None;
        }
        if static_eval - REVERSE_FUTILITY.at(depth) >= beta {
            return Some(static_eval);
        }
        let follows_null_move = self.position.last(self.position.side() ^ 1) == Point::NONE;
        if follows_null_move || static_eval < beta || depth < NULL_MOVE_MIN_DEPTH {
            return None;
        }
        (self.null_move_score(node) >= beta).then_some(beta)
    }

    /// The null-move search. A stone never harms its owner, so a side that holds beta by passing holds it anyway.
    fn null_move_score(&mut self, Node { beta, depth, ply, .. }: Node) -> i32 {
        let reduced = depth * 2 / 3 - NULL_MOVE_REDUCTION;
        -self.after(Point::NONE, |search| search.negamax(-beta, 1 - beta, reduced, ply + 1))
    }

    fn generate_moves(&self, node: Node) -> Points {
        if node.ply == 0 {
            self.position.sensible_moves()
        } else if node.threatened {
            self.position.defences()
        } else {
            self.position.candidates()
        }
    }

    /// Adds a node's move list. A move's ordering score is its policy score plus its history.
    fn push_moves(&mut self, moves: Points) {
        let start = self.lists.len();
        self.evaluator.score_moves(self.position, moves, &mut self.lists);
        let history = &self.history[self.position.side()];
        for (order, point) in &mut self.lists[start..] {
            *order += i32::from(history[point.index()]);
        }
    }

    /// Searches `lists[start..]`, the hash move first. Gives the best score, and the move if one raised alpha.
    fn search_moves(&mut self, node: Node, start: usize, hash_move: Point) -> (i32, Point) {
        let Node { mut alpha, beta, depth, ply, threatened } = node;
        // Without a defence, an open four wins in four plies. Without a free point, the game is drawn.
        let mut best_score = if threatened || self.lists.len() > start { mate_score(-4, ply) } else { 0 };
        let mut best_move = Point::NONE;
        let top_order = self.lists[start..].iter().map(|&(order, _)| order).max().unwrap_or(0);
        let child_depth = depth - if threatened { DEFENCE_DEPTH } else { MOVE };
        let mut tried = 0_i32;
        while let Some((order, point)) = self.take_next(start, hash_move) {
            if !self.position.is_legal(point) {
                continue;
            }
            tried += 1;
            let reduction = if tried == 1 { 0 } else { late_move_reduction(tried, top_order - order, depth) };
            // Late-move pruning. The rest are left untried only once some move is known not to lose.
            if ply > 0 && best_score > -WON && child_depth - reduction < -MOVE / 2 {
                break;
            }
            self.position.play(point);
            let score = if tried == 1 {
                -self.negamax(-beta, -alpha, child_depth, ply + 1)
            } else {
                self.scout(alpha, beta, child_depth, reduction, ply + 1)
            };
            self.position.undo();
            if self.meter.is_stopped() {
                break;
            }
            best_score = best_score.max(score);
            self.update_history(point, score > alpha, depth);
            if score > alpha {
                alpha = score;
                best_move = point;
                if ply == 0 && score > -WON {
                    self.root_best = Some(point);
                }
                if score >= beta || score >= WON {
                    break;
                }
            }
        }
        (best_score, best_move)
    }

    /// The score of a later move that has just been played, for the side that played it.
    ///
    /// It gets a reduced null-window search, and is searched again, deeper and then wider, only while it beats alpha.
    fn scout(&mut self, alpha: i32, beta: i32, depth: i32, reduction: i32, ply: i32) -> i32 {
        let mut score = -self.negamax(-alpha - 1, -alpha, depth - reduction, ply);
        if score > alpha && reduction > 0 && depth > 0 {
            score = -self.negamax(-alpha - 1, -alpha, depth, ply);
        }
        if alpha < score && score < beta {
            score = -self.negamax(-beta, -alpha, depth, ply);
        }
        score
    }

    /// The history update, with gravity: each change counts for less as the history nears its limit.
    fn update_history(&mut self, point: Point, raised_alpha: bool, depth: i32) {
        let weight = if raised_alpha { HISTORY_BONUS } else { HISTORY_PENALTY };
        let change = weight * (depth + MOVE).min(10 * MOVE) / 64;
        let history = &mut self.history[self.position.side()][point.index()];
        *history += (change - i32::from(*history) * change.abs() / HISTORY_LIMIT) as i16;
    }

    /// One step of a selection sort: removes the hash move from `lists[start..]`, or else the best-ordered move.
    fn take_next(&mut self, start: usize, hash_move: Point) -> Option<(i32, Point)> {
        const HASH_MOVE_ORDER: i32 = 1 << 20;
        const INDEX_BITS: u32 = 9;
        // The index rides in the key's low bits, so that one plain maximum finds the move.
        let key = |(index, &(order, point)): (usize, &(i32, Point))| {
            let order = if point == hash_move { HASH_MOVE_ORDER } else { order };
            order << INDEX_BITS | index as i32
        };
        let best_key = self.lists[start..].iter().enumerate().map(key).max()?;
        let index = best_key & ((1 << INDEX_BITS) - 1);
        Some(self.lists.swap_remove(start + index as usize))
    }
}

/// Late-move reduction (LMR): the depth that a move loses for its rank, and for its gap to the best ordering score.
fn late_move_reduction(rank: i32, order_gap: i32, depth: i32) -> i32 {
    let for_rank = 18 * (rank * rank).ilog2() as i32 / 4;
    let for_gap = 10 * order_gap / 256;
    (for_rank + for_gap) * (8 * MOVE + depth) / (12 * MOVE)
}
