//! The board as the search needs it: every free point knows what it would make, and a move updates only its own lines.

use super::points::{POINTS, Point, Points};
use super::shapes::{BLOCKED, Blend, LineKey, OWN, ShapeTable, Threat, blends, digit, is_suspect};
use super::weights::Weights;
use crate::base::Cell;
use crate::game::Side;
use crate::games::gomoku::{Board, Rule, Stone};

/// The width of each counter in [`Tally::counts`]: enough for the 361 points of the largest board.
const COUNT_BITS: u32 = 9;

/// What is known of one point, for black and for white.
#[derive(Clone, Copy, Default)]
struct PointState {
    /// The line through the point along each axis, as each side sees it.
    lines: [[LineKey; 2]; 4],
    /// The shape that a stone here would make along each axis, in four bits apiece.
    shapes: [u16; 2],
    blends: [Blend; 2],
}

/// One side's sums over the free points.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// What they are worth if it is this side's move, and if it is the other's.
    values: [i32; 2],
    /// How many make each threat, in nine bits apiece, so that counting needs no branch.
    counts: u64,
}

impl Tally {
    /// What one point adds to the sums.
    fn of(blend: Blend, shape_table: &ShapeTable, weights: &Weights) -> Self {
        // The shift back drops the counter of `Threat::None`.
        let counts = 1 << (COUNT_BITS * shape_table.threat(blend) as u32) >> COUNT_BITS;
        Self { values: weights.blend(blend).value.map(i32::from), counts }
    }

    fn exchange(&mut self, old: Self, new: Self) {
        self.values = [0, 1].map(|role| self.values[role] + new.values[role] - old.values[role]);
        self.counts = self.counts.wrapping_add(new.counts).wrapping_sub(old.counts);
    }

    fn has_four(self) -> bool {
        self.counts >> (COUNT_BITS * (Threat::BareFour as u32 - 1)) != 0
    }
}

/// What is known of the whole board. It is copied at each move, which is quicker than undoing it.
#[derive(Clone, Copy, Default)]
struct Totals {
    /// The Zobrist hash of the stones.
    hash: u64,
    tallies: [Tally; 2],
    /// Where each side makes a four or better.
    fours: [Points; 2],
    free: Points,
    /// The points near any stone, free or not.
    near: Points,
    /// Each side's last move.
    last: [Point; 2],
    /// The journal's length before the next move.
    journal: usize,
}

/// A position with make and unmake, and an incrementally updated evaluation.
pub(super) struct Position<'a> {
    pub weights: &'a Weights,
    size: u8,
    rule: Rule,
    shape_tables: [&'static ShapeTable; 2],
    blends: &'static [Blend; 1 << 16],
    states: Box<[PointState; POINTS]>,
    totals: Totals,
    /// 0 is black.
    side: usize,
    /// The undo stack: each move, and the totals before it.
    moves: Vec<(Point, Totals)>,
    /// The earlier state of each point that those moves changed.
    journal: Vec<(Point, PointState)>,
    /// The stones that were there before `moves`.
    board: Board,
}

impl<'a> Position<'a> {
    pub fn new(board: &Board, rule: Rule, to_move: Stone, weights: &'a Weights) -> Self {
        let size = board.size();
        let mut position = Self {
            weights,
            size,
            rule,
            shape_tables: [Stone::Black, Stone::White].map(|side| ShapeTable::of(rule, side)),
            blends: blends(),
            states: Box::new([PointState::default(); POINTS]),
            totals: Totals::default(),
            side: 0,
            moves: Vec::new(),
            journal: Vec::new(),
            board: Board::empty(Side(size)),
        };
        for cell in Cell::all(size) {
            position.totals.free.toggle(Point::of(cell));
        }
        for point in position.totals.free.iter() {
            position.init_point(point);
        }
        for (cell, stone) in Cell::all(size).filter_map(|cell| Some((cell, board.at(cell)?))) {
            position.side = stone as usize;
            position.play(Point::of(cell));
        }
        position.side = to_move as usize;
        position.board = board.clone();
        position.totals.last = [Point::NONE; 2];
        position.moves.clear();
        position
    }

    /// The side to move; the other is `side() ^ 1`.
    pub fn side(&self) -> usize {
        self.side & 1
    }

    pub fn hash(&self) -> u64 {
        if self.side == 0 { self.totals.hash } else { !self.totals.hash }
    }

    /// The sum over the free points of what they are worth to the side to move.
    pub fn value(&self) -> i32 {
        self.totals.tallies[self.side()].values[0] + self.totals.tallies[self.side() ^ 1].values[1]
    }

    /// How many points make just this threat, which is not `None`.
    pub fn count(&self, side: usize, threat: Threat) -> u16 {
        (self.totals.tallies[side & 1].counts >> (COUNT_BITS * (threat as u32 - 1)) & ((1 << COUNT_BITS) - 1)) as u16
    }

    pub fn threat(&self, side: usize, point: Point) -> Threat {
        self.shape_tables[side & 1].threat(self.blend(side, point))
    }

    /// The shapes that the side would make at a free point.
    pub fn blend(&self, side: usize, point: Point) -> Blend {
        self.states[point.index()].blends[side & 1]
    }

    /// The points where the side makes a four or better.
    pub fn fours(&self, side: usize) -> &Points {
        &self.totals.fours[side & 1]
    }

    pub fn free(&self) -> &Points {
        &self.totals.free
    }

    /// The free points near a stone.
    pub fn candidates(&self) -> Points {
        self.totals.near.and(&self.totals.free)
    }

    pub fn last(&self, side: usize) -> Point {
        self.totals.last[side & 1]
    }

    /// Whether the side has forbidden points.
    pub fn has_fouls(&self, side: usize) -> bool {
        self.rule == Rule::Renju && side == 0
    }

    /// Whether the side to move may play this free point.
    pub fn is_legal(&self, point: Point) -> bool {
        if !self.has_fouls(self.side) || !is_suspect(self.blend(0, point)) {
            return true;
        }
        let mut board = self.board.clone();
        for (&(point, _), stone) in self.moves.iter().rev().zip([Stone::White, Stone::Black].into_iter().cycle()) {
            if point != Point::NONE {
                board.put(point.cell(), Some(stone));
            }
        }
        !board.is_forbidden(point.cell())
    }

    /// What `side` would still threaten at `point` with a rival stone at `block`.
    pub fn threat_despite(&self, side: usize, point: Point, block: Point) -> Threat {
        if block == point {
            return Threat::None;
        }
        let Some((axis, offset)) = point.way_to(block) else { return self.threat(side, point) };
        let state = &self.states[point.index()];
        let shape_table = self.shape_tables[side];
        let blocked_line = state.lines[axis][side] + BLOCKED * digit(offset);
        let shapes = with_shape(state.shapes[side], axis, shape_table.shapes[usize::from(blocked_line)] as u16);
        shape_table.threat(self.blends[usize::from(shapes)])
    }

    /// Plays a free point, or passes with [`Point::NONE`].
    pub fn play(&mut self, point: Point) {
        let side = self.side();
        self.totals.journal = self.journal.len();
        self.moves.push((point, self.totals));
        self.side ^= 1;
        self.totals.last[side] = point;
        if point == Point::NONE {
            return;
        }
        self.totals.hash ^= zobrist_key(point, side, self.size);
        self.totals.free.toggle(point);
        self.totals.near = self.totals.near.or(point.near());
        for side in 0..2 {
            let taken = Tally::of(self.blend(side, point), self.shape_tables[side], self.weights);
            self.totals.tallies[side].exchange(taken, Tally::default());
            self.totals.fours[side] = self.totals.fours[side].and(&self.totals.free);
        }
        // A sixth stone matters only where five must be exact.
        if self.rule == Rule::Freestyle {
            self.update_neighbours::<4>(point, side)
        } else {
            self.update_neighbours::<5>(point, side)
        }
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some((_, totals)) = self.moves.pop() else { return };
        for (point, state) in self.journal.drain(totals.journal..) {
            self.states[point.index()] = state;
        }
        self.totals = totals;
        self.side ^= 1;
    }

    /// Adds a new stone to the lines of the free points within `REACH` of it.
    ///
    /// Taken points are left stale: they are not free again until every later move is undone.
    fn update_neighbours<const REACH: i32>(&mut self, stone: Point, mover: usize) {
        const DIGITS: [LineKey; 11] = [
            digit(5),
            digit(4),
            digit(3),
            digit(2),
            digit(1),
            0,
            digit(-1),
            digit(-2),
            digit(-3),
            digit(-4),
            digit(-5),
        ];
        let seen_as: [LineKey; 2] = if mover == 0 { [OWN, BLOCKED] } else { [BLOCKED, OWN] };
        // Listed first and without branches, because which points are free is too random to predict.
        let mut touched = [(Point::NONE, 0_u8, 0); 64];
        let mut count = 0;
        for axis in 0..4 {
            for offset in -REACH..REACH + 1 {
                let point = stone.along(axis, offset);
                touched[count % 64] = (point, axis as u8, DIGITS[(offset + 5) as usize]);
                count += usize::from(self.totals.free.has(point));
            }
        }
        let touched = &touched[..count];
        let states = &self.states;
        self.journal.extend(touched.iter().map(|&(point, ..)| (point, states[point.index()])));
        let change = |&(point, axis, digit): &(Point, u8, LineKey)| {
            (point, usize::from(axis), seen_as.map(|content| content * digit))
        };
        self.update_lines(touched.iter().map(change));
    }

    /// Sets up a point of the empty board, where only the edges block its lines.
    fn init_point(&mut self, point: Point) {
        let free = self.totals.free;
        let edges = |axis: usize| {
            (-5..=5).filter(|&offset| !free.has(point.along(axis, offset))).map(|offset| BLOCKED * digit(offset)).sum()
        };
        for side in 0..2 {
            self.totals.tallies[side].exchange(Tally::default(), Tally::of(0, self.shape_tables[side], self.weights));
        }
        self.update_lines((0..4).map(|axis| (point, axis, [edges(axis); 2])));
    }

    /// Adds to each side's line through a point along an axis, and brings the point and the totals up to date.
    fn update_lines(&mut self, changes: impl Iterator<Item = (Point, usize, [LineKey; 2])>) {
        let mut tallies = self.totals.tallies;
        let shape_tables = self.shape_tables;
        let weights = self.weights;
        let blends = self.blends;
        for (point, axis, added) in changes {
            let state = &mut self.states[point.index()];
            let axis = axis % 4;
            for (side, shape_table) in shape_tables.into_iter().enumerate() {
                let line = state.lines[axis][side] + added[side];
                let shapes = with_shape(state.shapes[side], axis, shape_table.shapes[usize::from(line)] as u16);
                let blend = blends[usize::from(shapes)];
                let old = Tally::of(state.blends[side], shape_table, weights);
                let new = Tally::of(blend, shape_table, weights);
                state.lines[axis][side] = line;
                state.shapes[side] = shapes;
                state.blends[side] = blend;
                tallies[side].exchange(old, new);
                if old.has_four() != new.has_four() {
                    self.totals.fours[side].toggle(point);
                }
            }
        }
        self.totals.tallies = tallies;
    }
}

/// The packed shapes, with that of one axis replaced.
fn with_shape(shapes: u16, axis: usize, shape: u16) -> u16 {
    shapes & !(15 << (4 * axis)) | shape << (4 * axis)
}

/// The Zobrist key of a stone. It is mixed on demand, with SplitMix64's multipliers, and so needs no table.
fn zobrist_key(point: Point, side: usize, size: u8) -> u64 {
    let key = (2 * point.index() + side + 1) as u64 * 0x9E37_79B9 + u64::from(size);
    let key = (key ^ key >> 17).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (key ^ key >> 29).wrapping_mul(0x94D0_49BB_1331_11EB)
}
