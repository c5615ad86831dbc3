//! Colours, and the gradients made of them.

use kurbo::{Point, Rect};

/// An sRGB colour as `0xAARRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Colour(pub u32);

/// The opaque colour `0xRRGGBB`.
pub(crate) const fn rgb(hex: u32) -> Colour {
    Colour(0xFF00_0000 | hex)
}

impl Colour {
    pub const WHITE: Self = rgb(0xFFFFFF);
    pub const BLACK: Self = rgb(0x000000);

    /// The colour with its opacity multiplied by `alpha`.
    pub fn faded(self, alpha: f64) -> Self {
        let opacity = (f64::from(self.0 >> 24) * alpha.clamp(0.0, 1.0)).round() as u32;
        Self(opacity << 24 | self.0 & 0x00FF_FFFF)
    }

    /// The linear blend that has this share of the other colour.
    pub fn mixed(self, other: Self, share: f64) -> Self {
        let from = self.0.to_be_bytes();
        let to = other.0.to_be_bytes();
        let channel = |at: usize| super::lerp(from[at].into(), to[at].into(), share).round() as u8;
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }

    /// A tint: the colour mixed towards white.
    pub fn lighter(self, share: f64) -> Self {
        self.mixed(Self::WHITE, share)
    }

    /// A shade: the colour mixed towards deep ink, which keeps it richer than black does.
    pub fn darker(self, share: f64) -> Self {
        self.mixed(rgb(0x1A1026), share)
    }

    /// The contrast ratio of WCAG 2.
    #[cfg(test)]
    pub fn contrast(self, other: Self) -> f64 {
        let luminance = |colour: Self| {
            let [_, red, green, blue] = colour.0.to_be_bytes().map(|channel| match f64::from(channel) / 255.0 {
                low @ ..=0.04045 => low / 12.92,
                high => ((high + 0.055) / 1.055).powf(2.4),
            });
            0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
        };
        (luminance(self) / luminance(other)).max(luminance(other) / luminance(self))
    }
}

/// A colour or a gradient, in the units of whatever it fills.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Fill {
    Solid(Colour),
    /// A gradient between two points, and its colour at each.
    Linear(Point, Point, Colour, Colour),
    /// A gradient around a centre out to a radius, and its inner and outer colours.
    Radial(Point, f64, Colour, Colour),
}

impl Fill {
    /// A gradient from the top of the area to its bottom.
    pub fn downwards(area: Rect, top: Colour, bottom: Colour) -> Self {
        Self::Linear(Point::new(area.x0, area.y0), Point::new(area.x0, area.y1), top, bottom)
    }
}

impl From<Colour> for Fill {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}
