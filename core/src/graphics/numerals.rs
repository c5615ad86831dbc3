//! Our own rounded figures, drawn as strokes, so that numbers look the same on every phone.

use std::sync::LazyLock;

use kurbo::{Affine, BezPath, Rect};

use super::{Colour, Picture, outline};

// All lengths are shares of a figure's height, measured along the middle of its stroke.

/// The distance from one figure to the next.
const ADVANCE: f64 = 0.88;
/// The width of the stroke.
pub(super) const WEIGHT: f64 = 0.23;

/// Each character's stroke, as SVG path data.
const GLYPHS: [(char, &str); 14] = [
    ('0', "M0 -.5C.2 -.5 .29 -.3 .29 0C.29 .3 .2 .5 0 .5C-.2 .5 -.29 .3 -.29 0C-.29 -.3 -.2 -.5 0 -.5Z"),
    ('1', "M-.2 -.31L.08 -.5V.5"),
    ('2', "M-.26 -.33C-.16 -.58 .27 -.57 .27 -.23C.27 0 -.05 .2 -.26 .5H.28"),
    (
        '3',
        "M-.25 -.38C-.1 -.57 .25 -.53 .25 -.26C.25 -.08 .08 -.03 -.04 -.03C.12 -.03 .28 .05 .28 .23C.28 .55 -.13 .57 -.27 .36",
    ),
    ('4', "M.16 .5V-.5L-.31 .23H.31"),
    ('5', "M.23 -.5H-.18L-.23 -.04C-.02 -.2 .28 -.1 .28 .19C.28 .54 -.12 .58 -.26 .38"),
    (
        '6',
        "M.2 -.45C-.1 -.6 -.28 -.3 -.28 .12C-.28 .4 -.15 .5 .01 .5C.37 .5 .38 -.11 .02 -.11C-.14 -.11 -.28 0 -.28 .17",
    ),
    ('7', "M-.27 -.5H.28L-.08 .5"),
    ('8', "M0 -.04C-.33 -.04 -.33 -.5 0 -.5C.33 -.5 .33 -.04 0 -.04C-.38 -.04 -.38 .5 0 .5C.38 .5 .38 -.04 0 -.04"),
    ('9', "M-.2 .45C.1 .6 .28 .3 .28 -.12C.28 -.4 .15 -.5 -.01 -.5C-.37 -.5 -.38 .11 -.02 .11C.14 .11 .28 0 .28 -.17"),
    ('+', "M-.26 0H.26M0 -.26V.26"),
    ('/', "M.15 -.52L-.15 .52"),
    ('–', "M-.26 0H.26"),
    ('%', "M.24 -.5L-.24 .5M-.24 -.42V-.3M.24 .3V.42"),
];

/// The text as one path around the origin, if we have all its characters.
pub(super) fn path(text: &str) -> Option<BezPath> {
    static OUTLINES: LazyLock<[BezPath; GLYPHS.len()]> = LazyLock::new(|| GLYPHS.map(|(_, data)| outline(data)));
    let first = -ADVANCE * (text.chars().count() as f64 - 1.0) / 2.0;
    let mut path = BezPath::new();
    for (place, letter) in text.chars().enumerate() {
        let glyph = &OUTLINES[GLYPHS.iter().position(|&(known, _)| known == letter)?];
        path.extend(glyph.iter().map(|element| Affine::translate((first + ADVANCE * place as f64, 0.0)) * element));
    }
    Some(path)
}

/// A number in the app's rounded figures, for a platform with no rounded font; `None` if the text is no number.
pub fn numerals(text: &str) -> Option<Picture> {
    if text.is_empty() {
        return None;
    }
    let path = path(text)?;
    let frame = Rect::from_center_size((0.0, 0.0), (ADVANCE * text.chars().count() as f64, 1.0 + 1.2 * WEIGHT));
    Some(Picture::of(frame, |scene| scene.stroke(&path, WEIGHT, Colour::BLACK)))
}
