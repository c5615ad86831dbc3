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

    /// With its opacity multiplied by `alpha`.
    pub fn faded(self, alpha: f64) -> Self {
        let opacity = (f64::from(self.0 >> 24) * alpha.clamp(0.0, 1.0)).round() as u32;
        Self(opacity << 24 | self.0 & 0x00FF_FFFF)
    }

    pub fn mixed(self, other: Self, share: f64) -> Self {
        let (from, to) = (self.0.to_be_bytes(), other.0.to_be_bytes());
        let channel = |at: usize| super::lerp(from[at].into(), to[at].into(), share).round() as u8;
        Self(u32::from_be_bytes(std::array::from_fn(channel)))
    }

    pub fn lighter(self, share: f64) -> Self {
        self.mixed(Self::WHITE, share)
    }

    /// Mixed towards deep ink, which keeps shades richer than black does.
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
    Linear(Point, Point, Colour, Colour),
    Radial(Point, f64, Colour, Colour),
}

impl Fill {
    /// From the top of the area to its bottom.
    pub fn downwards(area: Rect, top: Colour, bottom: Colour) -> Self {
        Self::Linear(Point::new(area.x0, area.y0), Point::new(area.x0, area.y1), top, bottom)
    }
}

impl From<Colour> for Fill {
    fn from(colour: Colour) -> Self {
        Self::Solid(colour)
    }
}
