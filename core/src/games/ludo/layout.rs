//! Where things are on the cross. The unit is one square, and the first seat's yard is at the bottom left.

use std::f64::consts::TAU;

use kurbo::{Point, Vec2};

use super::{Board, Seat, Square, Step, Token};

/// Half the board's side, rim included.
pub(super) const REACH: f64 = 7.75;
pub(super) const MIDDLE: Point = Point::new(REACH, REACH);

/// The point that is `(x, y)` from the middle for the first seat, turned round to this seat.
pub(super) fn turned(seat: Seat, x: f64, y: f64) -> Point {
    MIDDLE + [Vec2::new(x, y), Vec2::new(-y, x), Vec2::new(-x, -y), Vec2::new(y, -x)][seat.index()]
}

/// The centre of a seat's yard.
pub(super) fn yard(seat: Seat) -> Point {
    turned(seat, -4.5, 4.5)
}

/// The centre of a square of the shared track.
pub(super) fn square(square: Square) -> Point {
    let (x, y) = match f64::from(square.0 % 13) {
        along @ ..=4.0 => (-1.0, 6.0 - along),
        along @ ..=10.0 => (3.0 - along, 1.0),
        along => (-7.0, 11.0 - along),
    };
    turned(Seat(square.0 / 13), x, y)
}

/// Where a token stands at a step when it is alone there.
pub(super) fn point(seat: Seat, token: Token, step: Step) -> Point {
    match step.square(seat) {
        Some(shared) => square(shared),
        None if step == Step::BASE => {
            yard(seat) + 1.62 * Vec2::new(f64::from(token.0 % 2) * 2.0 - 1.0, f64::from(token.0 / 2) * 2.0 - 1.0)
        }
        None if step == Step::HOME => turned(seat, 0.0, 1.02),
        None => turned(seat, 0.0, f64::from(58 - step.0)),
    }
}

/// Where a token is drawn, and how large. Tokens that share a square shrink and spread, so that each shows.
pub(super) fn stand(board: &Board, seat: Seat, token: Token) -> (Point, f64) {
    let step = board.step(seat, token);
    let at = point(seat, token, step);
    if step == Step::BASE {
        return (at, 1.3);
    }
    let sharing = || board.tokens().filter(|&(owner, other, step)| point(owner, other, step) == at);
    let count = sharing().count() as f64;
    let index = sharing().take_while(|&(owner, other, _)| (owner, other) != (seat, token)).count() as f64;
    if step == Step::HOME {
        return (turned(seat, 0.5 * (index - (count - 1.0) / 2.0), 1.12), 0.62);
    }
    if count == 1.0 {
        return (at, 1.0);
    }
    let spread = Vec2::from_angle(TAU * (index / count - 0.375)) * (0.22 + 0.025 * count);
    (at + spread, (1.0 / count.sqrt()).max(0.4) + 0.04)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_runs_square_by_square() {
        for (seat, step) in Seat::all().flat_map(|seat| (1..57).map(move |step| (seat, step))) {
            let hop = point(seat, Token(0), Step(step)).distance(point(seat, Token(0), Step(step + 1)));
            assert!((0.9..1.5).contains(&hop), "{seat:?} hops {hop} from step {step}");
        }
    }
}
