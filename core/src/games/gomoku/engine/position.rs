//! The board as the search needs it: every free point knows what it would make, and a move updates only its own lines.

use super::points::{POINTS, Point, Points};
use super::shapes::{
    BLOCKED, Blend, LineKey, OWN, PackedShapes, Shape, ShapeTable, Threat, blends, digit, is_foul, is_suspect,
};
use crate::base::Cell;
use crate::game::Side;
use crate::games::gomoku::{Board, Rule, Stone};

/// The width of each counter in a [`Tally`]: enough for the 400 points of the largest board.
const COUNT_BITS: u32 = 9;

/// How far along an axis a stone can change a shape: five, since a sixth stone spoils a five that must be exact.
const REACH: i32 = 5;
/// The offsets along an axis of the points that a stone changes, each with the stone's digit in that point's line.
const NEIGHBOURS: [(i32, LineKey); 2 * REACH as usize] = {
    let mut neighbours = [(0, 0); 2 * REACH as usize];
    let mut index = 0;
    while index < 2 * REACH {
        // The nearest first, so that freestyle can leave out the last two.
        let offset = (index / 2 + 1) * if index % 2 == 0 { 1 } else { -1 };
        neighbours[index as usize] = (offset, digit(-offset));
        index += 1;
    }
    neighbours
};

/// What each side's stone is in a line, as each side sees it.
const SEEN_AS: [[LineKey; 2]; 2] = [[OWN, BLOCKED], [BLOCKED, OWN]];

/// What a stone on one point would make, for black and for white.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Prospect {
    /// The shape along each axis, in four bits apiece.
    shapes: [PackedShapes; 2],
    threats: [Threat; 2],
}

/// How many free points make each threat for one side, in nine bits apiece, so that counting needs no branch.
#[derive(Clone, Copy, Default)]
struct Tally(u64);

impl Tally {
    /// Counts a point as making one threat in the place of another.
    fn exchange(&mut self, old: Threat, new: Threat) {
        // The shift back drops the counter of `Threat::None`.
        let one = |threat: Threat| 1_u64 << (COUNT_BITS * threat as u32) >> COUNT_BITS;
        self.0 = self.0.wrapping_add(one(new)).wrapping_sub(one(old));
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
}

impl Totals {
    /// Notes that a free point's threats have changed.
    fn exchange(&mut self, point: Point, old: [Threat; 2], new: [Threat; 2]) {
        for side in 0..2 {
            self.tallies[side].exchange(old[side], new[side]);
            if (old[side] >= Threat::BareFour) != (new[side] >= Threat::BareFour) {
                self.fours[side].toggle(point);
            }
        }
    }
}

/// What a move has overwritten.
#[derive(Clone, Copy, Default)]
struct Undo {
    totals: Totals,
    /// Those of its neighbours along each axis.
    prospects: [[Prospect; NEIGHBOURS.len()]; 4],
}

/// A position with make and unmake, and incrementally updated threats.
pub(super) struct Position {
    size: u8,
    rule: Rule,
    shape_tables: [&'static ShapeTable; 2],
    blends: &'static [Blend; 1 << 16],
    /// The line through each point along each axis, as each side sees it.
    lines: Box<[[[LineKey; 2]; 4]; POINTS]>,
    /// Those of the taken points and the margin mean nothing. Updating them too is quicker than telling them apart.
    prospects: Box<[Prospect; POINTS]>,
    totals: Totals,
    /// 0 is black.
    side: usize,
    path: Vec<Point>,
    /// The undo stack, with an entry for each move of the path. Later entries are left over, to be used again.
    undos: Vec<Undo>,
    board: Board,
}

impl Position {
    pub fn new(board: &Board, rule: Rule, to_move: Stone) -> Self {
        let size = board.size();
        let mut position = Self {
            size,
            rule,
            shape_tables: [Stone::Black, Stone::White].map(|side| ShapeTable::of(rule, side)),
            blends: blends(),
            lines: Box::new([[[0; 2]; 4]; POINTS]),
            prospects: Box::new([Prospect::default(); POINTS]),
            totals: Totals::default(),
            side: 0,
            path: Vec::new(),
            undos: Vec::new(),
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
            position.path.clear();
        }
        position.side = to_move as usize;
        position.board = board.clone();
        position.totals.last = [Point::NONE; 2];
        position
    }

    /// The side to move; the other is `side() ^ 1`.
    pub fn side(&self) -> usize {
        self.side & 1
    }

    pub fn hash(&self) -> u64 {
        if self.side == 0 { self.totals.hash } else { !self.totals.hash }
    }

    /// The stones that were there before the [`path`](Self::path).
    pub fn root(&self) -> &Board {
        &self.board
    }

    /// The moves and passes that have been played since the position was made.
    pub fn path(&self) -> &[Point] {
        &self.path
    }

    /// How many points make just this threat, which is not `None`.
    pub fn count(&self, side: usize, threat: Threat) -> u16 {
        (self.totals.tallies[side & 1].0 >> (COUNT_BITS * (threat as u32 - 1)) & ((1 << COUNT_BITS) - 1)) as u16
    }

    pub fn threat(&self, side: usize, point: Point) -> Threat {
        self.prospects[point.index()].threats[side & 1]
    }

    /// The shapes that the side would make at a free point.
    pub fn blend(&self, side: usize, point: Point) -> Blend {
        self.blends[usize::from(self.prospects[point.index()].shapes[side & 1])]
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
        if is_foul(self.blend(0, point)) {
            return false;
        }
        let mut board = self.board.clone();
        for (&point, stone) in self.path.iter().rev().zip([Stone::White, Stone::Black].into_iter().cycle()) {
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
        let shape_table = self.shape_tables[side];
        let blocked_line = self.lines[point.index()][axis][side] + BLOCKED * digit(offset);
        let shapes = self.prospects[point.index()].shapes[side];
        shape_table.threat(with_shape(shapes, axis, shape_table.shape(blocked_line)))
    }

    /// Plays a free point, or passes with [`Point::NONE`].
    pub fn play(&mut self, point: Point) {
        let side = self.side();
        let ply = self.path.len();
        if ply == self.undos.len() {
            self.undos.push(Undo::default());
        }
        self.undos[ply].totals = self.totals;
        self.path.push(point);
        self.side ^= 1;
        self.totals.last[side] = point;
        if point == Point::NONE {
            return;
        }
        self.totals.hash ^= zobrist_key(point, side, self.size);
        self.totals.free.toggle(point);
        self.totals.near = self.totals.near.or(point.near());
        self.totals.exchange(point, self.prospects[point.index()].threats, [Threat::None; 2]);

        let neighbours = self.neighbours();
        for (axis, saved) in self.undos[ply].prospects.iter_mut().enumerate() {
            for (&(offset, digit), saved) in neighbours.iter().zip(saved) {
                let neighbour = point.along(axis, offset);
                let lines = &mut self.lines[neighbour.index()][axis];
                let prospect = &mut self.prospects[neighbour.index()];
                *saved = *prospect;
                *lines = [0, 1].map(|viewer| lines[viewer] + SEEN_AS[side][viewer] * digit);
                *prospect = saved.with_lines(axis, *lines, self.shape_tables);
                if prospect.threats != saved.threats && self.totals.free.has(neighbour) {
                    self.totals.exchange(neighbour, saved.threats, prospect.threats);
                }
            }
        }
    }

    /// Takes back the last move or pass.
    pub fn undo(&mut self) {
        let Some(point) = self.path.pop() else { return };
        let undo = &self.undos[self.path.len()];
        self.totals = undo.totals;
        self.side ^= 1;
        if point == Point::NONE {
            return;
        }
        let seen_as = SEEN_AS[self.side()];
        for (axis, saved) in undo.prospects.iter().enumerate() {
            for (&(offset, digit), &saved) in self.neighbours().iter().zip(saved) {
                let neighbour = point.along(axis, offset).index();
                let lines = &mut self.lines[neighbour][axis];
                *lines = [0, 1].map(|viewer| lines[viewer] - seen_as[viewer] * digit);
                self.prospects[neighbour] = saved;
            }
        }
    }

    fn neighbours(&self) -> &'static [(i32, LineKey)] {
        if self.rule == Rule::Freestyle { &NEIGHBOURS[..NEIGHBOURS.len() - 2] } else { &NEIGHBOURS }
    }

    /// Sets up a point of the empty board, where only the edges block its lines and nothing is a threat.
    fn init_point(&mut self, point: Point) {
        for axis in 0..4 {
            let edges = NEIGHBOURS.iter().filter(|&&(offset, _)| !self.totals.free.has(point.along(axis, -offset)));
            let lines = [edges.map(|&(_, digit)| BLOCKED * digit).sum(); 2];
            self.lines[point.index()][axis] = lines;
            let prospect = &mut self.prospects[point.index()];
            *prospect = prospect.with_lines(axis, lines, self.shape_tables);
        }
    }
}

impl Prospect {
    /// The prospect once each side's line along an axis has become this.
    #[inline]
    fn with_lines(self, axis: usize, lines: [LineKey; 2], shape_tables: [&ShapeTable; 2]) -> Self {
        let shapes = [0, 1].map(|side| with_shape(self.shapes[side], axis, shape_tables[side].shape(lines[side])));
        Self { shapes, threats: [0, 1].map(|side| shape_tables[side].threat(shapes[side])) }
    }
}

/// The packed shapes, with that of one axis replaced.
fn with_shape(shapes: PackedShapes, axis: usize, shape: Shape) -> PackedShapes {
    shapes & !(15 << (4 * axis)) | (shape as u16) << (4 * axis)
}

/// The Zobrist key of a stone. It is mixed on demand, with SplitMix64's multipliers, and so needs no table.
fn zobrist_key(point: Point, side: usize, size: u8) -> u64 {
    let key = (2 * point.index() + side + 1) as u64 * 0x9E37_79B9 + u64::from(size);
    let key = (key ^ key >> 17).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    (key ^ key >> 29).wrapping_mul(0x94D0_49BB_1331_11EB)
}
