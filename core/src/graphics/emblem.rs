//! Small shapes that tell pieces apart without colour. Each fits the circle of radius 1 around the origin.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use kurbo::{BezPath, Circle, Point, Shape, Vec2};

/// A shape. The variants are in the order of their [outlines](Self::outline).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Emblem {
    Heart,
    Star,
    Leaf,
    Diamond,
    Moon,
    Triangle,
    Dot,
}

impl Emblem {
    pub fn outline(self) -> &'static BezPath {
        static OUTLINES: LazyLock<[BezPath; 7]> = LazyLock::new(|| {
            [
                outline("M0 .9C-1.5 -.1 -.7 -1.3 0 -.45C.7 -1.3 1.5 -.1 0 .9Z"),
                polygon((0..10).map(|corner| {
                    let reach = if corner % 2 == 0 { 1.05 } else { 0.5 };
                    Point::new(0.0, 0.06) + reach * Vec2::from_angle(TAU * (f64::from(corner) / 10.0 - 0.25))
                })),
                outline("M-.75 .75C-1 -.3 -.3 -.9 .8 -.8C.9 .3 .3 1 -.75 .75Z"),
                outline("M0 -1Q.3 -.36 .82 0Q.3 .36 0 1Q-.3 .36 -.82 0Q-.3 -.36 0 -1Z"),
                outline("M.12 -.9C-1.2 -.85 -1.2 .9 .05 .9Q.65 .88 .9 .32C0 .62 -.42 -.32 .12 -.9Z"),
                outline("M0 -.95L.92 .66L-.92 .66Z"),
                Circle::new(Point::ZERO, 0.76).to_path(0.01),
            ]
        });
        &OUTLINES[self as usize]
    }
}

/// The path that SVG path data describes.
pub(crate) fn outline(data: &'static str) -> BezPath {
    let path = BezPath::from_svg(data);
    debug_assert!(path.is_ok(), "bad path data: {data}");
    path.unwrap_or_default()
}

/// The closed path through the corners.
pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> BezPath {
    let mut path = BezPath::new();
    for corner in corners {
        if path.elements().is_empty() { path.move_to(corner) } else { path.line_to(corner) }
    }
    path.close_path();
    path
}
