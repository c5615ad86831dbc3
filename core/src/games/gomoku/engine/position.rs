//! The board as the search needs it: every free point knows what it would make, and a move updates only its own lines.

use super::points::{POINTS, Point, Points};
use super::shapes::{Blend, InputResult, Line, Threat, blends, digit, is_suspect};
use super::weights::Weights;
use crate::base::Cell;
use crate::game::Side;
use crate::games::gomoku::{Board, Rule, Stone};

/// What is known of one point, for black and for white.
#[derive(Clone, Copy, Default)]
struct Outlook {
    lines: [[Line; 2]; 4],
    /// Four bits for each axis.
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
    fn of(blend: Blend, reading: &InputResult, weights: &Weights) -> Self {
        Self { values: weights.blend(blend).value.map(i32::from), counts: 1 << (9 * reading.threat(blend) as u32) >> 9 }
    }

    fn exchange(&mut self, old: Self, new: Self) {
        self.values = [0, 1].map(|role| self.values[role] + new.values[role] - old.values[role]);
        self.counts = self.counts.wrapping_add(new.counts).wrapping_sub(old.counts);
    }

    fn has_four(self) -> bool {
        self.counts >> (9 * (Threat::BareFour as u32 - 1)) != 0
    }
}

/// What is known of the whole board. It is copied at each move, which is quicker than undoing it.
#[derive(Clone, Copy, Default)]
struct Totals {
    hash: u64,
    tallies: [Tally; 2],
    /// Where each side makes a four or better.
    fours: [Points; 2],
    free: Points,
    near: Points,
    last: [Point; 2],
    journal: usize,
}

pub(super) struct Position<'a> {
    pub weights: &'a Weights,
    size: u8,
    rule: Rule,
    readings: [&'static InputResult; 2],
    blends: &'static [Blend; 1 << 16],
    outlooks: Box<[Outlook; POINTS]>,
    totals: Totals,
    /// 0 is black.
    side: usize,
    moves: Vec<(Point, Totals)>,
    journal: Vec<(Point, Outlook)>,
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
            readings: [Stone::Black, Stone::White].map(|side| InputResult::of(rule, side)),
            blends: blends(),
            outlooks: Box::new([Outlook::default(); POINTS]),
            totals: Totals::default(),
            side: 0,
            moves: Vec::new(),
            journal: Vec::new(),
            board: Board::empty(Side(size)),
        };
        Cell::all(size).for_each(|cell| position.totals.free.toggle(Point::of(cell)));
        position.totals.free.iter().for_each(|point| position.open(point));
        for (cell, stone) in Cell::all(size).filter_map(|cell| Some((cell, board.at(cell)?))) {
            position.side = stone as usize;
            position.play(Point::of(cell));
        }
        (position.side, position.board, position.totals.last) = (to_move as usize, board.clone(), [Point::NONE; 2]);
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
        (self.totals.tallies[side & 1].counts >> (9 * (threat as u32 - 1)) & 511) as u16
    }

    pub fn threat(&self, side: usize, point: Point) -> Threat {
        self.readings[side & 1].threat(self.blend(side, point))
    }

    pub fn blend(&self, side: usize, point: Point) -> Blend {
        self.outlooks[point.index()].blends[side & 1]
    }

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
        let (outlook, reading) = (&self.outlooks[point.index()], self.readings[side]);
        match point.way_to(block) {
            _ if block == point => Threat::None,
            None => self.threat(side, point),
            Some((axis, offset)) => {
                let shape = reading.shapes[usize::from(outlook.lines[axis][side] + 2 * digit(offset))];
                reading.threat(self.blends[usize::from(with(outlook.shapes[side], axis, shape as u16))])
            }
        }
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
        let key = (2 * point.index() + side + 1) as u64 * 0x9E37_79B9 + u64::from(self.size);
        let key = (key ^ key >> 17).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        self.totals.hash ^= (key ^ key >> 29).wrapping_mul(0x94D0_49BB_1331_11EB);
        self.totals.free.toggle(point);
        self.totals.near = self.totals.near.or(point.near());
        for side in 0..2 {
            let taken = Tally::of(self.blend(side, point), self.readings[side], self.weights);
            self.totals.tallies[side].exchange(taken, Tally::default());
            self.totals.fours[side] = self.totals.fours[side].and(&self.totals.free);
        }
        // A sixth stone matters only where five must be exact.
        if self.rule == Rule::Freestyle { self.spread::<4>(point, side) } else { self.spread::<5>(point, side) }
    }

    pub fn undo(&mut self) {
        let Some((_, totals)) = self.moves.pop() else { return };
        for (point, outlook) in self.journal.drain(totals.journal..) {
            self.outlooks[point.index()] = outlook;
        }
        (self.totals, self.side) = (totals, self.side ^ 1);
    }

    /// Taken points are left stale: they are not free again until every later move is undone.
    fn spread<const REACH: i32>(&mut self, stone: Point, mover: usize) {
        const DIGITS: [Line; 11] = [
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
        let states: [Line; 2] = if mover == 0 { [1, 2] } else { [2, 1] };
        // Listed first and without branches, because which points are free is too random to predict.
        let (mut touched, mut count) = ([(Point::NONE, 0_u8, 0); 64], 0);
        for axis in 0..4 {
            for offset in -REACH..REACH + 1 {
                let point = stone.along(axis, offset);
                touched[count % 64] = (point, axis as u8, DIGITS[(offset + 5) as usize]);
                count += usize::from(self.totals.free.has(point));
            }
        }
        let (touched, outlooks) = (&touched[..count], &self.outlooks);
        self.journal.extend(touched.iter().map(|&(point, ..)| (point, outlooks[point.index()])));
        self.reread(
            touched.iter().map(|&(point, axis, digit)| (point, usize::from(axis), states.map(|state| state * digit))),
        );
    }

    fn open(&mut self, point: Point) {
        let free = self.totals.free;
        let edges = |axis: usize| {
            (-5..=5).filter(|&offset| !free.has(point.along(axis, offset))).map(|offset| 2 * digit(offset)).sum()
        };
        for side in 0..2 {
            self.totals.tallies[side].exchange(Tally::default(), Tally::of(0, self.readings[side], self.weights));
        }
        self.reread((0..4).map(|axis| (point, axis, [edges(axis); 2])));
    }

    /// Adds to each side's line through a point along an axis, and brings the point and the totals up to date.
    fn reread(&mut self, changes: impl Iterator<Item = (Point, usize, [Line; 2])>) {
        let (mut tallies, readings, weights, blends) = (self.totals.tallies, self.readings, self.weights, self.blends);
        for (point, axis, added) in changes {
            let (outlook, axis) = (&mut self.outlooks[point.index()], axis % 4);
            for (side, reading) in readings.into_iter().enumerate() {
                let line = outlook.lines[axis][side] + added[side];
                let shapes = with(outlook.shapes[side], axis, reading.shapes[usize::from(line)] as u16);
                let blend = blends[usize::from(shapes)];
                let (old, new) =
                    (Tally::of(outlook.blends[side], reading, weights), Tally::of(blend, reading, weights));
                (outlook.lines[axis][side], outlook.shapes[side], outlook.blends[side]) = (line, shapes, blend);
                tallies[side].exchange(old, new);
                if old.has_four() != new.has_four() {
                    self.totals.fours[side].toggle(point);
                }
            }
        }
        self.totals.tallies = tallies;
    }
}

fn with(shapes: u16, axis: usize, shape: u16) -> u16 {
    shapes & !(15 << (4 * axis)) | shape << (4 * axis)
}
