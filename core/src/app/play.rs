//! The calls that a board's view makes: touches in, frames out.

use super::{Arcade, GameId, Route, Slot};
use crate::audio::{Cue, Sound};
use crate::base::Error;
use crate::graphics::{CONFETTI_MS, Layer, Mark, Sprite, SpriteSheet, confetti};
use crate::profile::Switch;
use crate::session::{Search, Touch, Viewport};
use crate::ui::Spot;

/// What to paint now, and what to do next.
#[derive(Debug, Clone, PartialEq)]
pub struct Frame {
    /// The whole board, in the viewport's units.
    pub marks: Vec<Mark>,
    /// What to hear and feel.
    pub cues: Vec<Cue>,
    /// What a screen reader should say.
    pub announcement: Option<String>,
    /// The screen and its spots have changed, and should be fetched again.
    pub stale: bool,
    /// A [`search`](Arcade::search) is waiting to be run; ask for a frame when it is done.
    pub think: bool,
    /// The board is moving. Otherwise no frame is needed until a touch, an action or a search's end.
    pub again: bool,
}

/// A [`Frame`] that leaves out what the view has already recorded.
#[derive(Debug, Clone, PartialEq)]
pub struct SpriteFrame {
    /// New sprites, to be taken in this order before the layers are read.
    pub sprites: Vec<Sprite>,
    /// The whole board, in the viewport's units.
    pub layers: Vec<Layer>,
    /// All else that the frame says. It has no marks.
    pub frame: Frame,
}

impl Arcade {
    /// Reports a finger on a board. Ask for a frame afterwards.
    ///
    /// # Errors
    /// If the route is no board's, or a number makes no sense. A move that the rules refuse is a cue, not an error.
    pub fn touch(&mut self, route: &str, viewport: Viewport, touch: Touch) -> Result<(), Error> {
        let (slot, viewport) = (Route::slot(route)?, viewport.checked()?);
        finite(&[touch.x.into(), touch.y.into()])?;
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

    /// Moves the board on to `now`. Gives its drawing, which has stamps only with a sheet, and the rest of the frame.
    fn advance(
        &mut self,
        route: &str,
        viewport: Viewport,
        now: f64,
        sheet: Option<&mut SpriteSheet>,
    ) -> Result<(Vec<Layer>, Frame), Error> {
        let (slot, viewport) = (Route::slot(route)?, viewport.checked()?);
        finite(&[now])?;
        let (theme, animate) = (self.theme(Some(slot.game)), !self.device.reduced_motion);
        let (mut news, mut layers) = self.with_session(slot, |session, text| {
            (session.advance(now, text), session.draw(viewport, theme, animate, sheet))
        });
        // A run that ends on a record is no loss.
        if let Some(ending) = news.sounds.iter_mut().find(|sound| **sound == Sound::Lose)
            && self.is_record(slot)
        {
            *ending = Sound::Win;
        }
        if animate && news.sounds.contains(&Sound::Win) {
            self.celebration = Some(now);
        }
        self.celebration.take_if(|burst| !(0.0..CONFETTI_MS).contains(&(now - *burst)));
        if let Some(burst) = self.celebration {
            let colours: Vec<_> = GameId::all().map(|game| game.about().accent.on_ink).collect();
            layers.push(Layer::Marks { marks: confetti(viewport.size(), &colours, now - burst) });
        }
        let frame = Frame {
            marks: Vec::new(),
            cues: news.sounds.into_iter().filter_map(|sound| self.cue(sound)).collect(),
            announcement: (!news.told.is_empty()).then(|| news.told.join(" ")),
            stale: news.stale,
            think: news.think,
            again: news.moving || self.celebration.is_some(),
        };
        Ok((layers, frame))
    }

    /// The search that a frame asked for, if it is still wanted and nobody has taken it.
    ///
    /// # Errors
    /// If the route is no board's.
    pub fn search(&mut self, route: &str) -> Result<Option<Search>, Error> {
        Ok(self.with_session(Route::slot(route)?, |session, _| session.search()))
    }

    /// The board's accessibility nodes, in reading order.
    ///
    /// # Errors
    /// If the route is no board's, or the viewport makes no sense.
    pub fn spots(&mut self, route: &str, viewport: Viewport) -> Result<Vec<Spot>, Error> {
        let (slot, viewport) = (Route::slot(route)?, viewport.checked()?);
        Ok(self.with_session(slot, |session, text| session.spots(slot, viewport, text)))
    }

    fn is_record(&mut self, slot: Slot) -> bool {
        let (run, standing) = self.with_session(slot, |session, _| (session.deal().run, session.standing()));
        self.memory.table(slot).place(run, standing) == Some(1)
    }

    fn cue(&self, sound: Sound) -> Option<Cue> {
        let settings = self.memory.settings();
        let haptic = sound.haptic().filter(|_| settings.is_on(Switch::Haptics));
        let sound = settings.is_on(Switch::Sound).then(|| sound.name().to_owned());
        (sound.is_some() || haptic.is_some()).then_some(Cue { sound, haptic })
    }
}

fn finite(numbers: &[f64]) -> Result<(), Error> {
    let sane = numbers.iter().all(|number| number.is_finite());
    if sane { Ok(()) } else { Err(Error::Input(format!("{numbers:?} is not a time or a place"))) }
}
