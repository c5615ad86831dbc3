//! The network at work: the sums that follow a search from move to move, and the head that reads them.

use super::Network;
use super::inputs::{Change, Inputs, NEIGHBOURS, stones};
use super::kernels::{Kernels, Vector};
use super::layout::{
    CHANNELS, EMBEDDING_ONE, FIRST_LAYER, HEAD_ONE_BITS, POLICY_LAYER, SECOND_LAYER, SUMMARY_BITS, SUMMARY_ROWS,
    THRESHOLD, TRAIT_ROWS, VALUE_ROW, WIDTH, head_number, move_traits,
};
use crate::games::gomoku::engine::evaluator::UNIT;
use crate::games::gomoku::engine::points::{POINTS, Point, Points};
use crate::games::gomoku::engine::position::Position;
use crate::games::gomoku::{Board, Rule};

const UNIT_BITS: u32 = (UNIT as u32).ilog2();
/// The floor of a dot product whose rows are weights, and so are not rectified.
const NO_FLOOR: i16 = i16::MIN;

/// The first layer's state for one position. It catches up with the search only when it is asked for a score, so the
/// many moves of a win by fours cost it nothing.
pub struct Accumulator<'w> {
    network: &'w Network,
    rule: Rule,
    kernels: Kernels,
    inputs: Inputs,
    /// Each free point's features, before they are rectified.
    points: Box<[Vector; POINTS]>,
    /// The sum of the free points' rectified features.
    pooled: Vector,
    /// The moves since the root that these sums are of, each with its side.
    path: Vec<(Point, usize)>,
}

impl<'w> Accumulator<'w> {
    pub fn new(network: &'w Network, rule: Rule, root: &Board) -> Self {
        Self::with_kernels(network, rule, root, Kernels::fastest())
    }

    fn with_kernels(network: &'w Network, rule: Rule, root: &Board, kernels: Kernels) -> Self {
        let mut accumulator = Self {
            network,
            rule,
            kernels,
            inputs: Inputs::empty(root.size()),
            points: Box::new([Vector([-THRESHOLD; WIDTH]); POINTS]),
            pooled: Vector([0; WIDTH]),
            path: Vec::new(),
        };
        for (stone, side) in stones(root) {
            accumulator.toggle(stone, side);
        }
        accumulator
    }

    /// The value for the side to move.
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let head = self.network.head(head_number(self.rule, position.side()));
        let hidden = self.hidden(position, head);
        let mut value = [0];
        self.kernels.dot_each(&hidden, [&head[VALUE_ROW]], NO_FLOOR, &mut value);
        value[0] >> (2 * HEAD_ONE_BITS - UNIT_BITS)
    }

    /// Adds the moves to the list, each with its policy score.
    pub fn score_moves(&mut self, position: &Position, moves: Points, list: &mut Vec<(i32, Point)>) {
        let head = self.network.head(head_number(self.rule, position.side()));
        let hidden = self.hidden(position, head);
        let weights = for_side(self.layer(&head[POLICY_LAYER..], &hidden), position.side());
        let start = list.len();
        list.extend(moves.iter().map(|point| (0, point)));
        let scored = &mut list[start..];

        let mut products = [0; Board::MOST_LINES as usize * Board::MOST_LINES as usize];
        let features = scored.iter().map(|&(_, point)| &self.points[point.index()]);
        self.kernels.dot_each(&weights, features, 0, &mut products);
        let trait_weight = |index: usize| i32::from(head[TRAIT_ROWS + index / WIDTH].0[index % WIDTH]);
        for ((score, point), product) in scored.iter_mut().zip(products) {
            let for_traits: i32 = move_traits(position, *point).into_iter().map(trait_weight).sum();
            *score = ((product >> EMBEDDING_ONE.ilog2()) + for_traits) >> (HEAD_ONE_BITS - UNIT_BITS);
        }
    }

    fn hidden(&mut self, position: &Position, head: &[Vector]) -> Vector {
        self.catch_up(position);
        let mut first = self.layer(&head[FIRST_LAYER..], &for_side(self.pooled, position.side()));
        let summary = position.threat_summary();
        for bit in (0..SUMMARY_BITS).filter(|bit| summary >> bit & 1 == 1) {
            first = first.plus(&head[SUMMARY_ROWS + bit]);
        }
        self.layer(&head[SECOND_LAYER..], &first.rectified()).rectified()
    }

    /// The outputs of the layer that `rows` begins with.
    fn layer(&self, rows: &[Vector], input: &Vector) -> Vector {
        let mut products = [0; WIDTH];
        self.kernels.dot_each(input, &rows[..WIDTH], NO_FLOOR, &mut products);
        let narrowed =
            products.map(|product| (product >> HEAD_ONE_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        Vector(narrowed).plus(&rows[WIDTH])
    }

    /// Takes back the moves that the search has left, and plays those that it has made.
    fn catch_up(&mut self, position: &Position) {
        let path = position.path();
        let shared = self.path.iter().zip(path).take_while(|&(&(known, _), &played)| known == played).count();
        while self.path.len() > shared
            && let Some((point, side)) = self.path.pop()
        {
            self.toggle(point, side);
        }
        for (ply, &point) in path.iter().enumerate().skip(shared) {
            let side = position.side() ^ (path.len() - ply) & 1;
            self.toggle(point, side);
            self.path.push((point, side));
        }
    }

    /// Puts a stone down, or takes the last one back. A pass changes nothing.
    fn toggle(&mut self, stone: Point, side: usize) {
        if stone == Point::NONE {
            return;
        }
        let features = self.points[stone.index()].rectified();
        self.pooled =
            if self.inputs.is_free(stone) { self.pooled.minus(&features) } else { self.pooled.plus(&features) };
        let mut changes = [Change::default(); NEIGHBOURS];
        let count = self.inputs.toggle(stone, side, &mut changes);
        self.kernels.exchange(&changes[..count], &self.network.embeddings, &mut self.points, &mut self.pooled);
    }
}

/// Turns a vector of black's half and white's into one of the mover's half and the rival's, or back.
fn for_side(mut vector: Vector, side: usize) -> Vector {
    if side == 1 {
        let (black, white) = vector.0.split_at_mut(CHANNELS);
        black.swap_with_slice(white);
    }
    vector
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::{Cell, Chance, Seed};
    use crate::games::gomoku::Stone;

    /// The value, and every free point's policy score.
    fn scores(accumulator: &mut Accumulator, position: &Position) -> (i32, Vec<(i32, Point)>) {
        let mut list = Vec::new();
        accumulator.score_moves(position, *position.free(), &mut list);
        (accumulator.evaluate(position), list)
    }

    #[test]
    fn vector_code_that_follows_a_search_gives_what_plain_code_gives_from_scratch() {
        let network = Network::learned();
        for (rule, size) in [(Rule::Freestyle, 20), (Rule::Standard, 5), (Rule::Renju, 15)] {
            let mut chance = Chance::new(Seed(size.into()));
            let empty = Board::with_lines(size).unwrap();
            let mut position = Position::new(&empty, rule, Stone::Black);
            let mut following = Accumulator::new(network, rule, &empty);
            for _ in 0..200 {
                // Several steps at once, as the search takes them between two evaluations.
                for _ in 0..3 {
                    let free: Vec<Point> = position.free().iter().collect();
                    match chance.below(12) {
                        0 => position.play(Point::NONE),
                        1..5 => position.undo(),
                        _ => position.play(chance.pick(&free).unwrap_or(Point::NONE)),
                    }
                }
                let mut board = empty.clone();
                for (&point, stone) in position.path().iter().zip([Stone::Black, Stone::White].into_iter().cycle()) {
                    if point != Point::NONE {
                        board.put(point.cell(), Some(stone));
                    }
                }
                let mut fresh = Accumulator::with_kernels(network, rule, &board, Kernels::SCALAR);
                fresh.path = position.path().iter().map(|&point| (point, 0)).collect();
                assert_eq!(scores(&mut following, &position), scores(&mut fresh, &position));
            }
        }
    }

    #[test]
    fn a_position_is_worth_the_same_turned_reflected_or_with_its_colours_exchanged() {
        let moves = [(0, 3), (1, 4), (2, 4), (3, 2), (3, 5), (1, 5), (4, 4)];
        let value = |place: fn(u8, u8) -> Cell, first: Stone| {
            let empty = Board::with_lines(15).unwrap();
            let mut position = Position::new(&empty, Rule::Freestyle, first);
            for (row, column) in moves {
                position.play(Point::of(place(row, column)));
            }
            Accumulator::new(Network::learned(), Rule::Freestyle, &empty).evaluate(&position)
        };
        let plain = value(Cell::new, Stone::Black);
        assert_eq!(value(Cell::new, Stone::White), plain);
        assert_eq!(value(|row, column| Cell::new(column, row), Stone::Black), plain);
        assert_eq!(value(|row, column| Cell::new(column, 14 - row), Stone::Black), plain);
        assert_ne!(value(|row, column| Cell::new(row + 5, column + 3), Stone::Black), plain);
    }
}
