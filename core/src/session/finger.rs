//! Turns raw touches into taps, swipes and drags.

use kurbo::{Affine, Point};

use crate::base::Direction;
use crate::game::Gesture;
use crate::graphics::Area;

/// The gestures that a board is played with, which a shell should keep the system from taking for its own.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Gestures {
    /// Taps alone, which no system takes.
    Taps,
    /// Taps, and drags that adjust their aim. The cells are small, so the board needs all of its width.
    Drags,
    /// Swipes alone.
    Swipes {
        /// The part of the view that the player swipes on.
        area: Area,
    },
}

/// The stage that a touch is at.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The finger lands.
    Down,
    /// It moves.
    Moved,
    /// It lifts.
    Up,
    /// The system took the touch, or a second finger landed.
    Cancelled,
}

/// One report of a finger on the board's view, in density-independent units from its top left.
#[derive(Debug, Clone, Copy, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Touch {
    pub phase: Phase,
    pub x: f32,
    pub y: f32,
}

#[derive(Debug, Default)]
pub(super) struct GestureRecognizer {
    landed: Option<Point>,
    strayed: bool,
}

impl GestureRecognizer {
    /// How far a tap may wander.
    const SLOP: f64 = 20.0;

    /// The gesture that this report completes, with its point taken through `to_board`.
    pub fn follow(&mut self, touch: Touch, to_board: Affine) -> Option<Gesture> {
        let point = Point::new(touch.x.into(), touch.y.into());
        let landed = match touch.phase {
            Phase::Down => {
                *self = Self { landed: Some(point), strayed: false };
                return None;
            }
            Phase::Cancelled => return self.landed.take().and(None),
            Phase::Moved => self.landed?,
            Phase::Up => self.landed.take()?,
        };
        let travel = point - landed;
        if self.strayed {
            Some(Gesture::Drag(to_board * point))
        } else if travel.hypot() > Self::SLOP {
            self.strayed = true;
            Some(Gesture::Swipe(match (travel.x.abs() > travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
                (true, true, _) => Direction::Right,
                (true, false, _) => Direction::Left,
                (false, _, true) => Direction::Down,
                (false, _, false) => Direction::Up,
            }))
        } else {
            // A finger rolls as it lifts; where it landed is what was aimed at.
            (touch.phase == Phase::Up).then_some(Gesture::Tap(to_board * landed))
        }
    }
}
