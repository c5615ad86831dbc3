//! Where a board sits in the shell's view.

use kurbo::{Affine, Size};

use crate::base::Error;

/// The size of the board's view, in density-independent units.
#[derive(Debug, Clone, Copy, PartialEq)]
#[expect(missing_docs, reason = "the names say it all")]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
}

impl Viewport {
    /// The viewport, unless its size makes no sense.
    pub(crate) fn checked(self) -> Result<Self, Error> {
        let sane = [self.width, self.height].iter().all(|side| (1.0..=100_000.0).contains(side));
        if !sane {
            return Err(Error::Input(format!("a view cannot be {} by {}", self.width, self.height)));
        }
        Ok(self)
    }

    pub(crate) fn size(self) -> Size {
        Size::new(self.width.into(), self.height.into())
    }

    /// From the board's units to the view's: as large as fits, and centred.
    pub(crate) fn fit(self, extent: Size) -> Affine {
        let room = self.size();
        let scale = 0.95 * (room.width / extent.width).min(room.height / extent.height);
        Affine::scale(scale).then_translate((room - extent * scale).to_vec2() / 2.0)
    }
}
