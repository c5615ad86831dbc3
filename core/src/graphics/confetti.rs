//! The small celebration of a win or a record.

use std::f64::consts::TAU;

use kurbo::{Affine, Point, Rect, Size, Vec2};

use super::{Colour, Emblem, Mark, Scene, ease_out, scatter};

/// How long the confetti lasts.
pub(crate) const CONFETTI_MS: f64 = 1500.0;
const PIECES: usize = 70;

/// The pieces over a view of that size, `ms` after they burst from its middle.
pub(crate) fn confetti(view: Size, colours: &[Colour], ms: f64) -> Vec<Mark> {
    let mut scene = Scene::new(Affine::IDENTITY);
    let progress = ms / CONFETTI_MS;
    let reach = view.min_side();
    scene.faded(4.0 * (1.0 - progress), |scene| {
        for (piece, &colour) in (0..PIECES).zip(colours.iter().cycle()) {
            let thrown = Vec2::from_angle(TAU * scatter(piece, 1)) * reach * (0.12 + 0.36 * scatter(piece, 2));
            let fallen = Vec2::new(0.0, reach * (0.5 * progress * progress - 0.1));
            let at = view.to_vec2() / 2.0 + thrown * ease_out((2.5 * progress).min(1.0)) + fallen;
            let turn = TAU * (scatter(piece, 3) + progress * (3.0 * scatter(piece, 4) - 1.5));
            scene.under(Affine::rotate(turn).then_scale(reach / 55.0).then_translate(at), |scene| match piece % 3 {
                0 => scene.emblem(Emblem::Star, Point::ZERO, 1.2, colour),
                1 => scene.disc(Point::ZERO, 0.55, colour),
                _ => scene.slab(Rect::new(-1.0, -0.4, 1.0, 0.4), 0.3, colour),
            });
        }
    });
    scene.into_marks()
}
