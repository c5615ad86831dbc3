//! How a board is touched, for a shell whose system has gestures of its own at the screen's edges.

use super::{Arcade, Route};
use crate::base::Error;
use crate::session::{Gestures, Viewport};

impl Arcade {
    /// The gestures that the board is played with.
    ///
    /// # Errors
    /// If the route is no board's, or the viewport makes no sense.
    pub fn gestures(&mut self, route: &str, viewport: Viewport) -> Result<Gestures, Error> {
        let slot = Route::slot(route)?;
        let viewport = viewport.checked()?;
        Ok(self.with_session(slot, |session, _| session.gestures(viewport)))
    }
}
