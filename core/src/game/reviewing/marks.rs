//! The marks of a review, which look alike in every game. Each is drawn around the origin, to fit a cell of side 1.
//!
//! The move played is a hollow red ring, and the best move a solid green badge, so that they differ without colour too.
//! Both have a white edge, which sets them off from any board in either theme.

use kurbo::{Circle, Point, Shape};

use crate::graphics::{Colour, Scene, outline, rgb};

/// The colour of the move that was played.
pub const PLAYED: Colour = rgb(0xC62B20);
/// The colour of the best move.
pub const BEST: Colour = rgb(0x0E6B40);

/// A stroke with a white edge.
pub fn edged_stroke(scene: &mut Scene, shape: &impl Shape, width: f64, colour: Colour) {
    scene.stroke(shape, 1.9 * width, Colour::WHITE);
    scene.stroke(shape, width, colour);
}

/// The ring on the move that was played.
pub fn played_ring(scene: &mut Scene) {
    edged_stroke(scene, &Circle::new(Point::ZERO, 0.43), 0.12, PLAYED);
}

/// The blank badge of the best move, for a number or a sign in white.
pub fn best_badge(scene: &mut Scene) {
    scene.disc(Point::ZERO, 0.5, Colour::WHITE);
    scene.disc(Point::ZERO, 0.43, BEST);
}

/// The badge of the best move, with a tick.
pub fn best_tick(scene: &mut Scene) {
    best_badge(scene);
    scene.stroke(&outline("M-.2 .02L-.06 .17L.21 -.15"), 0.11, Colour::WHITE);
}

/// A move's number in a line, counted from 1.
pub fn line_number(scene: &mut Scene, number: usize, colour: Colour) {
    let size = if number < 10 { 0.56 } else { 0.46 };
    scene.text(number.to_string(), Point::ZERO, size, colour);
}
