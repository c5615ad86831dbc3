//! The factorisation of the weights. Each block of weights is the sum of some terms, which it shares with its
//! relatives, so that a rare pattern is valued like common ones and one rule learns from the games of the others.

use std::collections::HashMap;

use crate::games::gomoku::engine::network::inputs::{ARMS, Classes, LINES, arm_digits, arm_number, digits, has_stones};
use crate::games::gomoku::engine::network::layout::{HEAD_ROWS, HEADS};
use crate::games::gomoku::engine::shapes::{BLOCKED, LineKey, OWN, Shape, ShapeTable, digit};
use crate::games::gomoku::{Rule, Stone};

/// What a term is shared by.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Term {
    /// One class of patterns alone.
    Class(usize),
    /// The lines on which the side that looks, its rival, or both make these shapes.
    Shapes(Option<u8>, Option<u8>),
    /// The lines with this arm.
    Arm(usize),
    /// The lines whose arms begin with these three points.
    Middle(usize, usize),
    /// The rings with so many stones of each side.
    Ring(usize, usize),
    /// This block of every head.
    AllHeads(usize),
    /// This block of one head.
    OneHead(usize, usize),
}

/// The terms, and those that each block is the sum of. The embeddings come first, and then the heads.
pub(super) struct Factorisation {
    pub terms: Vec<Term>,
    pub of_block: Vec<Vec<usize>>,
}

impl Factorisation {
    pub fn new() -> Self {
        let classes = Classes::get().first_pattern.iter().enumerate();
        let embeddings = classes.map(|(class, &pattern)| embedding_terms(class, pattern));
        let head =
            |head: usize| (0..2 * HEAD_ROWS).map(move |block| vec![Term::AllHeads(block), Term::OneHead(head, block)]);

        let mut terms = Vec::new();
        let mut numbers = HashMap::new();
        let mut number = |term: Term| {
            *numbers.entry(term).or_insert_with(|| {
                terms.push(term);
                terms.len() - 1
            })
        };
        let blocks = embeddings.chain((0..HEADS).flat_map(head));
        let of_block = blocks.map(|terms| terms.into_iter().map(&mut number).collect()).collect();
        Self { terms, of_block }
    }
}

/// The terms of a pattern as black sees it. One without stones has none, and so stays 0.
fn embedding_terms(class: usize, pattern: u16) -> Vec<Term> {
    if !has_stones(pattern) {
        return Vec::new();
    }
    let pattern = usize::from(pattern);
    if pattern >= LINES {
        let ring = digits(pattern - LINES, 8);
        let count = |colour: u8| ring.iter().filter(|&&digit| digit == colour).count();
        return vec![Term::Class(class), Term::Ring(count(1), count(2))];
    }
    let arms = [pattern / ARMS, pattern % ARMS];
    let digits = arms.map(arm_digits);
    let [behind, ahead] = digits.each_ref().map(|arm| arm_number(&arm[..arm.len().min(3)]));
    let [own, rival] = [1, 2].map(|colour| Some(shape(&digits, colour) as u8));
    vec![
        Term::Class(class),
        Term::Shapes(own, rival),
        Term::Shapes(own, None),
        Term::Shapes(None, rival),
        Term::Arm(arms[0]),
        Term::Arm(arms[1]),
        Term::Middle(behind.min(ahead), behind.max(ahead)),
    ]
}

/// The freestyle shape that a stone of this colour makes between two arms.
fn shape(arms: &[Vec<u8>; 2], colour: u8) -> Shape {
    let mut line: LineKey = 0;
    for (arm, way) in arms.iter().zip([-1, 1]) {
        for distance in 1..=5 {
            let content = match arm.get(distance - 1) {
                Some(0) => 0,
                Some(&stone) if stone == colour => OWN,
                _ => BLOCKED,
            };
            line += content * digit(way * distance as i32);
        }
    }
    ShapeTable::of(Rule::Freestyle, Stone::Black).shape(line)
}
