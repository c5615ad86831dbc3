//! The whole app behind one door: screens out, actions and touches in.

mod action;
mod code;
mod deal;
mod memory;
mod play;
mod route;

use std::path::PathBuf;

pub(crate) use action::Action;
pub use action::Effect;
use jiff::civil::Date;
pub(crate) use memory::{Held, Memory};
pub use play::Frame;
use rand::TryRng;
pub(crate) use route::{GameId, Route, Shelf, Slot};

use crate::scene::{Accent, Theme};
use crate::screens::Notice;
use crate::session::Session;
use crate::store::{Flush, Store};
use crate::text::{Text, say};
use crate::{Chance, Error, Seed};

/// What the core needs to know of the phone.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Device {
    /// The person's languages as BCP 47 tags, the favourite first.
    pub languages: Vec<String>,
    /// The local date, as `2026-12-31`. The core has no clock.
    pub today: String,
    /// The system is in dark mode.
    pub dark: bool,
    /// The system asks for less motion.
    pub reduced_motion: bool,
}

/// The five games, their records and their screens.
///
/// ```
/// use fivefold::{Arcade, Device, Effect, Screen};
///
/// let folder = tempfile::tempdir()?;
/// let device = Device { languages: vec!["en".into()], today: "2026-12-31".into(), dark: false, reduced_motion: false };
/// let mut arcade = Arcade::open(folder.path().into(), device, None)?;
/// let Screen::Listing { page } = arcade.screen(&arcade.routes()[0])? else { unreachable!() };
/// assert_eq!(page.cards[0].title, "PopStar");
/// assert!(matches!(arcade.perform(&page.cards[0].action, "")?, Some(Effect::Open { .. })));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Arcade {
    pub(crate) memory: Memory,
    pub(crate) text: Text,
    pub(crate) today: Date,
    device: Device,
    chance: Chance,
    notices: Vec<Notice>,
    /// When the confetti over the board in front burst.
    celebration: Option<f64>,
}

impl Arcade {
    /// Takes up the saves in `folder`, which is made when first needed. With a `seed`, every deal is repeatable.
    ///
    /// # Errors
    /// If the device's date is not one. Trouble with the saves is told through [`notices`](Self::notices).
    pub fn open(folder: PathBuf, device: Device, seed: Option<Seed>) -> Result<Self, Error> {
        let seed = match seed {
            Some(seed) => seed,
            None => Seed(rand::rngs::SysRng.try_next_u32().map_err(|error| Error::Input(error.to_string()))?),
        };
        Ok(Self {
            today: parse_date(&device.today)?,
            memory: Memory::new(Store::open(folder)),
            text: Text::new(&device.languages),
            device,
            chance: Chance::new(seed),
            notices: Vec::new(),
            celebration: None,
        })
    }

    /// Follows a change of language, date or appearance.
    ///
    /// # Errors
    /// If the device's date is not one.
    pub fn set_device(&mut self, device: Device) -> Result<(), Error> {
        self.today = parse_date(&device.today)?;
        if device.languages != self.device.languages {
            self.text = Text::new(&device.languages);
        }
        self.device = device;
        Ok(())
    }

    /// The screens to open on: home, and above it the board that the app was left on.
    pub fn routes(&self) -> Vec<String> {
        [Route::Home]
            .into_iter()
            .chain(self.memory.settings().open.map(Route::Board))
            .map(|route| route.to_string())
            .collect()
    }

    /// Tells the core which screen is in front, so that other boards rest and the app reopens here.
    ///
    /// # Errors
    /// If there is no such screen.
    pub fn visit(&mut self, route: &str) -> Result<(), Error> {
        let route: Route = route.parse()?;
        let board = if let Route::Board(slot) = route { Some(slot) } else { None };
        self.memory.rest_all_but(board);
        self.celebration = None;
        self.memory.change_settings(|settings| {
            if board.is_some() || route == Route::Home {
                settings.open = board;
            }
            settings.latest.extend(board.filter(|slot| slot.shelf != Shelf::Daily).map(|slot| (slot.game, slot)));
        });
        Ok(())
    }

    /// For when the app leaves the front: cancels every search. The next frame starts what is needed again.
    pub fn rest(&mut self) {
        self.memory.rest_all_but(None);
    }

    /// A way to wait until every move so far is on disk.
    pub fn flush(&self) -> Flush {
        self.memory.store.flush()
    }

    /// What there is to tell the player in passing since the last call. Ask after each screen is fetched.
    pub fn notices(&mut self) -> Vec<Notice> {
        for trouble in self.memory.store.take_troubles() {
            self.tell(say!(self.text, &format!("save-{trouble:?}").to_lowercase()));
        }
        std::mem::take(&mut self.notices)
    }

    fn tell(&mut self, text: String) {
        self.notices.push(Notice { text, command: None });
    }

    pub(crate) fn theme(&self, game: Option<GameId>) -> Theme {
        Theme { dark: self.device.dark, accent: game.map_or(Accent::HOUSE, |game| game.about().accent) }
    }

    /// Works on the slot's game, dealing one if there is none, and saves whatever that changed.
    pub(crate) fn with_session<T>(&mut self, slot: Slot, work: impl FnOnce(&mut dyn Session, &Text) -> T) -> T {
        loop {
            if let Some(session) = self.memory.session(slot, Held::Current) {
                let answer = work(session.as_mut(), &self.text);
                if let Some(streak) = self.memory.commit(slot, self.today) {
                    self.tell(say!(self.text, "daily-met", streak = streak));
                }
                return answer;
            }
            let mut choices = self.memory.settings().choices(slot.game);
            match slot.shelf {
                Shelf::Size(size) => choices.set("size", size.into()),
                Shelf::Campaign => choices.set("level", 1.into()),
                Shelf::Main | Shelf::Daily => {}
            }
            self.start_afresh(slot, choices);
        }
    }
}

fn parse_date(date: &str) -> Result<Date, Error> {
    date.parse().map_err(|_| Error::Input(format!("'{date}' is not a date like 2026-12-31")))
}
