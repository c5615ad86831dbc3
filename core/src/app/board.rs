//! The calls that a board's view makes: touches in, frames out.

use super::{Arcade, Frame, SpriteFrame};
use crate::audio::{Cue, Sound};
use crate::base::Error;
use crate::catalog::GameId;
use crate::graphics::{CONFETTI_MS, Layer, SpriteSheet, confetti};
use crate::navigation::Route;
use crate::profile::{Settings, Switch};
use crate::screens;
use crate::session::{Gestures, Search, Touch, Viewport};
use crate::ui::Spot;

impl Arcade {
    /// Reports a finger on a board. Ask for a frame afterwards.
    ///
    /// # Errors
    /// If the route is no board's, or a number makes no sense. A move that the rules refuse is a cue, not an error.
    pub fn touch(&mut self, route: &str, viewport: Viewport, touch: Touch) -> Result<(), Error> {
        let slot = Route::slot(route)?;
        let viewport = viewport.checked()?;
        check_finite(&[touch.x.into(), touch.y.into()])?;
        self.with_session(slot, |session, text| session.touch(touch, viewport, text));
        Ok(())
    }

    /// The board at `now`, in milliseconds on any steady clock. Bots' moves are played from here.
    ///
    /// # Errors
    /// If the route is no board's, or a number makes no sense.
    pub fn frame(&mut self, route: &str, viewport: Viewport, now: f64) -> Result<Frame, Error> {
        let (layers, mut frame) = self.advance(route, viewport, now, None)?;
        for layer in layers {
            if let Layer::Marks { marks } = layer {
                frame.marks.extend(marks);
            }
        }
        Ok(frame)
    }

    /// The same as [`frame`](Self::frame), for a view that keeps sprites. Every answer must reach that view.
    ///
    /// # Errors
    /// If the route is no board's, or a number makes no sense.
    pub fn sprite_frame(
        &mut self,
        route: &str,
        viewport: Viewport,
        now: f64,
        sheet: &mut SpriteSheet,
    ) -> Result<SpriteFrame, Error> {
        let (layers, frame) = self.advance(route, viewport, now, Some(sheet))?;
        Ok(SpriteFrame { sprites: sheet.finish_frame(), layers, frame })
    }

    /// The background job that a frame asked for, if it is still wanted and nobody has taken it.
    ///
    /// # Errors
    /// If the route is no board's.
    pub fn search(&mut self, route: &str) -> Result<Option<Search>, Error> {
        Ok(self.with_session(Route::slot(route)?, |session, _| session.claim_job()))
    }

    /// The board's accessibility nodes, in reading order.
    ///
    /// # Errors
    /// If the route is no board's, or the viewport makes no sense.
    pub fn spots(&mut self, route: &str, viewport: Viewport) -> Result<Vec<Spot>, Error> {
        let slot = Route::slot(route)?;
        let viewport = viewport.checked()?;
        let nodes = self.with_session(slot, |session, text| session.nodes(viewport, text));
        Ok(screens::spots(slot, nodes))
    }

    /// The gestures that the board is played with, for a shell whose system has its own at the screen's edges.
    ///
    /// # Errors
    /// If the route is no board's, or the viewport makes no sense.
    pub fn gestures(&mut self, route: &str, viewport: Viewport) -> Result<Gestures, Error> {
        let slot = Route::slot(route)?;
        let viewport = viewport.checked()?;
        Ok(self.with_session(slot, |session, _| session.gestures(viewport)))
    }

    /// Moves the board on to `now`. Gives its drawing, which has stamps only with a sheet, and the rest of the frame.
    fn advance(
        &mut self,
        route: &str,
        viewport: Viewport,
        now: f64,
        sheet: Option<&mut SpriteSheet>,
    ) -> Result<(Vec<Layer>, Frame), Error> {
        let slot = Route::slot(route)?;
        let viewport = viewport.checked()?;
        check_finite(&[now])?;
        let theme = self.context().theme(Some(slot.game));
        let animate = !self.device.reduced_motion;
        let (mut events, mut layers) = self.with_session(slot, |session, text| {
            let events = session.advance(now, text);
            (events, session.draw(viewport, theme, animate, sheet))
        });

        // A run that ends on a record is no loss.
        if let Some(ending) = events.sounds.iter_mut().find(|sound| **sound == Sound::Lose)
            && self.saves.place(slot) == Some(1)
        {
            *ending = Sound::Win;
        }
        if animate && events.sounds.contains(&Sound::Win) {
            self.celebration = Some(now);
        }
        self.celebration = self.celebration.filter(|burst| (0.0..CONFETTI_MS).contains(&(now - burst)));
        if let Some(burst) = self.celebration {
            let colours: Vec<_> = GameId::all().map(|game| game.about().accent.on_ink).collect();
            layers.push(Layer::Marks { marks: confetti(viewport.size(), &colours, now - burst) });
        }

        let frame = Frame {
            marks: Vec::new(),
            cues: events.sounds.into_iter().filter_map(|sound| cue(sound, self.saves.settings())).collect(),
            announcement: (!events.announcements.is_empty()).then(|| events.announcements.join(" ")),
            stale: events.is_stale,
            think: events.has_job,
            again: events.is_moving || self.celebration.is_some(),
        };
        Ok((layers, frame))
    }
}

/// As much of a sound and its haptic as the player has left on.
fn cue(sound: Sound, settings: &Settings) -> Option<Cue> {
    let haptic = if settings.is_on(Switch::Haptics) { sound.haptic() } else { None };
    let sound = settings.is_on(Switch::Sound).then(|| sound.name().to_owned());
    (sound.is_some() || haptic.is_some()).then_some(Cue { sound, haptic })
}

fn check_finite(numbers: &[f64]) -> Result<(), Error> {
    if numbers.iter().all(|number| number.is_finite()) {
        return Ok(());
    }
    Err(Error::Input(format!("{numbers:?} is not a time or a place")))
}
