//! What a stone would make: a [`Shape`] along each axis, their [`Blend`], and the [`Threat`] in that.

use std::sync::LazyLock;

use crate::games::gomoku::{Rule, Stone};

/// The pattern that a stone makes along one axis, the weakest first. Each is named for what one more stone makes of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Shape {
    /// No five fits here.
    Dead,
    /// An overline, or two fours on one axis, for Renju's black.
    Foul,
    One,
    OpenOne,
    Two,
    OpenTwo,
    /// Three ways to an open three.
    WideTwo,
    /// Four or more ways to an open three.
    WidestTwo,
    Three,
    OpenThree,
    /// Two ways to an open four.
    WideThree,
    Four,
    OpenFour,
    Five,
}

/// What a stone threatens over all four axes together, the weakest first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    #[default]
    None,
    Three,
    DoubleThree,
    /// A four that builds nothing else.
    BareFour,
    Four,
    FourThree,
    /// An open four, or two fours: nothing stops either.
    OpenFour,
    Five,
}

pub(super) const SHAPES: usize = Shape::Five as usize + 1;
/// The number of blends: the ways to choose four shapes, with repeats.
pub(super) const BLENDS: usize = 2380;

/// The ten points around a crossing on one axis, in base 3. Each digit is [`FREE`], [`OWN`] or [`BLOCKED`].
pub(super) type LineKey = u16;
const LINES: usize = 3_usize.pow(10);
const FREE: LineKey = 0;
pub(super) const OWN: LineKey = 1;
/// A rival stone, or the edge of the board.
pub(super) const BLOCKED: LineKey = 2;

/// The worth of the digit for the point that is `offset` along the axis.
pub(super) const fn digit(offset: i32) -> LineKey {
    (3 as LineKey).pow((if offset < 0 { offset + 5 } else { offset + 4 }) as u32)
}

/// The shape along each axis, in four bits apiece.
pub(super) type PackedShapes = u16;

/// Four shapes in any order, as a number below [`BLENDS`].
pub(super) type Blend = u16;

/// The pattern tables of one side under one rule: the shape of each line, and the threat of each four shapes.
pub(super) struct ShapeTable {
    shapes: Box<[Shape; 1 << 16]>,
    threats: Box<[Threat; 1 << 16]>,
}

/// Which rows win for a side.
#[derive(Clone, Copy, PartialEq)]
enum Fives {
    OrMore,
    Exact,
    WithFouls,
}

impl ShapeTable {
    pub fn of(rule: Rule, side: Stone) -> &'static Self {
        static OR_MORE: LazyLock<ShapeTable> = LazyLock::new(|| ShapeTable::new(Fives::OrMore));
        static EXACT: LazyLock<ShapeTable> = LazyLock::new(|| ShapeTable::new(Fives::Exact));
        static WITH_FOULS: LazyLock<ShapeTable> = LazyLock::new(|| ShapeTable::new(Fives::WithFouls));
        match (rule, side) {
            (Rule::Freestyle, _) | (Rule::Renju, Stone::White) => &OR_MORE,
            (Rule::Standard, _) => &EXACT,
            (Rule::Renju, Stone::Black) => &WITH_FOULS,
        }
    }

    pub fn shape(&self, line: LineKey) -> Shape {
        self.shapes[usize::from(line)]
    }

    pub fn threat(&self, shapes: PackedShapes) -> Threat {
        self.threats[usize::from(shapes)]
    }

    fn new(fives: Fives) -> Self {
        let mut shapes = Box::new([Shape::Dead; 1 << 16]);
        // One more stone is a greater number, so it is known by the time that it is needed.
        for line in (0..LINES).rev() {
            shapes[line] = shape(line as LineKey, fives, &shapes);
        }
        let of_blend: Vec<Threat> = parts().iter().map(|&parts| threat(parts, fives)).collect();
        let mut threats = Box::new([Threat::None; 1 << 16]);
        for (threat, &blend) in threats.iter_mut().zip(blends()) {
            *threat = of_blend[usize::from(blend)];
        }
        Self { shapes, threats }
    }
}

/// Classifies a line. `known` holds the shape of every line with one more own stone.
fn shape(line: LineKey, fives: Fives, known: &[Shape; 1 << 16]) -> Shape {
    let point = |offset: i32| line / digit(offset) % 3;
    let reach = |way: i32, open: &dyn Fn(LineKey) -> bool| (1..=5).take_while(|steps| open(point(way * steps))).count();
    let span = |open: &dyn Fn(LineKey) -> bool| 1 + reach(-1, open) + reach(1, open);
    match (span(&|point| point == OWN), fives) {
        (5, _) | (6.., Fives::OrMore) => return Shape::Five,
        (6.., Fives::WithFouls) => return Shape::Foul,
        (6.., Fives::Exact) => return Shape::Dead,
        _ => {}
    }
    if span(&|point| point != BLOCKED) < 5 {
        return Shape::Dead;
    }
    let free = (-4..=4).filter(|&offset| offset != 0 && point(offset) == FREE);
    let made = free.map(|offset| (offset, known[usize::from(line + digit(offset))]));
    let making = |least: Shape| made.clone().filter(move |&(_, made)| made >= least).map(|(offset, _)| offset);
    match (making(Shape::Five).next(), making(Shape::Five).nth(1)) {
        (Some(first), Some(last)) if fives == Fives::WithFouls && last - first != 5 => return Shape::Foul,
        (Some(_), Some(_)) => return Shape::OpenFour,
        (Some(_), None) => return Shape::Four,
        (None, _) => {}
    }
    let best = made.clone().map(|(_, made)| made).max().unwrap_or(Shape::Dead);
    match best {
        Shape::OpenFour if making(best).count() > 1 => Shape::WideThree,
        Shape::OpenFour => Shape::OpenThree,
        Shape::Four => Shape::Three,
        Shape::OpenThree | Shape::WideThree => match making(Shape::OpenThree).count() {
            4.. => Shape::WidestTwo,
            3 => Shape::WideTwo,
            _ => Shape::OpenTwo,
        },
        Shape::Three => Shape::Two,
        Shape::OpenTwo | Shape::WideTwo | Shape::WidestTwo => Shape::OpenOne,
        Shape::Two => Shape::One,
        _ => Shape::Dead,
    }
}

fn is_open_three(shape: Shape) -> bool {
    matches!(shape, Shape::OpenThree | Shape::WideThree)
}

/// Whether a stone makes a three or better, open or not.
pub(super) fn has_three(blend: Blend) -> bool {
    parts()[usize::from(blend)][3] >= Shape::Three
}

/// Whether the point is surely forbidden to Renju's black, for an overline or two fours.
pub(super) fn is_foul(blend: Blend) -> bool {
    let parts = parts()[usize::from(blend)];
    parts[3] != Shape::Five && (parts.contains(&Shape::Foul) || parts[2] >= Shape::Four)
}

/// Whether the point could be forbidden to Renju's black. Only the rules can say if its threes are real.
pub(super) fn is_suspect(blend: Blend) -> bool {
    let parts = parts()[usize::from(blend)];
    parts.contains(&Shape::Foul)
        || parts[2] >= Shape::Four
        || parts.into_iter().filter(|&shape| is_open_three(shape)).count() > 1
}

/// Classifies a blend, whose shapes come the weakest first.
fn threat(parts: [Shape; 4], fives: Fives) -> Threat {
    let [_, third, second, best] = parts;
    if fives == Fives::WithFouls && best != Shape::Five {
        if parts.contains(&Shape::Foul) || second >= Shape::Four {
            return Threat::None;
        } else if is_open_three(second) && (is_open_three(best) || is_open_three(third)) {
            return if best >= Shape::Four { Threat::Four } else { Threat::None };
        }
    }
    match best {
        Shape::Five => Threat::Five,
        Shape::OpenFour => Threat::OpenFour,
        Shape::Four if second == Shape::Four => Threat::OpenFour,
        Shape::Four if is_open_three(second) => Threat::FourThree,
        Shape::Four if second >= Shape::Two => Threat::Four,
        Shape::Four => Threat::BareFour,
        Shape::OpenThree | Shape::WideThree if is_open_three(second) => Threat::DoubleThree,
        Shape::OpenThree | Shape::WideThree => Threat::Three,
        _ => Threat::None,
    }
}

/// The shapes of each blend, the weakest first.
pub(super) fn parts() -> &'static [[Shape; 4]] {
    static PARTS: LazyLock<Vec<[Shape; 4]>> =
        LazyLock::new(|| (0..=u16::MAX).filter_map(unpack).filter(|parts| parts.is_sorted()).collect());
    &PARTS
}

/// The blend of four shapes that are packed four bits each.
pub(super) fn blends() -> &'static [Blend; 1 << 16] {
    static BLENDS: LazyLock<Box<[Blend; 1 << 16]>> = LazyLock::new(|| {
        let mut blends = Box::new([0; 1 << 16]);
        for (packed, mut shapes) in (0..=u16::MAX).filter_map(|packed| Some((packed, unpack(packed)?))) {
            shapes.sort_unstable();
            blends[usize::from(packed)] = parts().partition_point(|&parts| parts < shapes) as Blend;
        }
        blends
    });
    &BLENDS
}

/// The shapes in four bits each, if all four are valid.
fn unpack(packed: u16) -> Option<[Shape; 4]> {
    use Shape::{
        Dead, Five, Foul, Four, One, OpenFour, OpenOne, OpenThree, OpenTwo, Three, Two, WideThree, WideTwo, WidestTwo,
    };
    const ALL: [Shape; SHAPES] =
        [Dead, Foul, One, OpenOne, Two, OpenTwo, WideTwo, WidestTwo, Three, OpenThree, WideThree, Four, OpenFour, Five];
    let at = |shift: u16| ALL.get(usize::from(packed >> shift & 15)).copied();
    Some([at(12)?, at(8)?, at(4)?, at(0)?])
}
