//! A small bar chart.

use kurbo::{Line, Point, Rect};

use super::{Colour, Fill, Picture, Theme};

/// One bar of a chart.
pub(crate) struct Bar {
    pub value: u64,
    /// Whether it is filled. A hollow bar stands for a loss, which then needs no colour of its own.
    pub solid: bool,
}

/// A chart with room for `slots` bars, filled from the left.
///
/// If `numbered`, each bar shows its value and its number. Otherwise only the tallest shows its value.
pub(crate) fn chart(bars: &[Bar], slots: usize, numbered: bool, colour: Colour, theme: Theme) -> Picture {
    const FLOOR: f64 = 30.0;
    let top = bars.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
    let pitch = 100.0 / slots as f64;
    Picture::of(Rect::new(0.0, 0.0, 100.0, if numbered { 38.0 } else { 32.0 }), |scene| {
        scene.stroke(&Line::new((0.5, FLOOR + 1.0), (99.5, FLOOR + 1.0)), 0.4, theme.line());
        let tallest = bars.iter().rposition(|bar| bar.value == top);
        for (index, bar) in bars.iter().enumerate() {
            let x = pitch * (index as f64 + 0.5);
            let height = (23.0 * bar.value as f64 / top as f64).max(0.8);
            let area = Rect::new(x - 0.32 * pitch, FLOOR - height, x + 0.32 * pitch, FLOOR);
            if bar.solid {
                scene.slab(area, 1.2, Fill::downwards(area, colour, colour.mixed(theme.surface(), 0.25)));
            } else {
                scene.stroke(&area.inset(-0.25).to_rounded_rect(1.0), 0.5, theme.muted());
            }
            if numbered || tallest == Some(index) {
                scene.text(bar.value.to_string(), Point::new(x.clamp(8.0, 92.0), area.y0 - 3.4), 4.2, theme.ink());
            }
            if numbered {
                scene.text((index + 1).to_string(), Point::new(x, FLOOR + 5.0), 4.2, theme.muted());
            }
        }
    })
}
