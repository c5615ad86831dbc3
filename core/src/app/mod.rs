//! The whole app behind one door: screens out, actions and touches in.

mod action;
mod deal;
mod destination;
mod gestures;
mod meet;
mod nearby;
mod play;
mod transfer;

use std::path::PathBuf;

use crate::catalog::{GameId, Slot, SlotKind};
use crate::i18n::Language;
use crate::navigation::{Action, Route};
use crate::profile::{Generation, SaveManager};
pub use action::Effect;
pub use destination::Destination;
use jiff::civil::Date;
pub use nearby::{Advert, Needs};
pub use play::{Frame, SpriteFrame};
use rand::TryRng;

use crate::base::{Chance, Error, Name, Seed};
use crate::graphics::{Accent, Theme};
use crate::i18n::{Text, say};
use crate::multiplayer::client::{Network, RoomClient};
use crate::multiplayer::protocol::NearbyCode;
use crate::session::Session;
use crate::storage::{Flush, Store, secrets};
use crate::ui::Notice;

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
    pub(crate) memory: SaveManager,
    pub(crate) text: Text,
    pub(crate) today: Date,
    device: Device,
    chance: Chance,
    notices: Vec<Notice>,
    /// When the confetti over the board in front burst.
    celebration: Option<f64>,
    front: Route,
    /// The app is in front.
    awake: bool,
    /// The last board or home screen in front was the room's board.
    at_room: bool,
    pub(crate) party: Option<RoomClient>,
    /// The rooms in sight, with their hosts' names.
    pub(crate) nearby: Vec<(NearbyCode, Name)>,
    network: Network,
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
        let network = Network::new(folder.join(secrets::JOURNAL));
        let mut store = Store::open(folder);
        let mut arcade = Self {
            today: parse_date(&device.today)?,
            party: store.read(secrets::SEAT).flatten().map(|place| RoomClient::new(place, None)),
            memory: SaveManager::new(store),
            text: Text::new(&Language::shipped(), &device.languages),
            device,
            chance: Chance::new(seed),
            notices: Vec::new(),
            celebration: None,
            front: Route::Home,
            awake: true,
            at_room: false,
            nearby: Vec::new(),
            network,
        };
        // A system's backup brings the settings back without the seat.
        if arcade.party.is_none() {
            arcade.forget_way_to_room();
        }
        Ok(arcade)
    }

    /// The folder with the seats' secrets, which a shell must keep out of the system's backups. It may not exist yet.
    pub fn secrets_folder(&self) -> PathBuf {
        self.memory.store.folder().join(secrets::FOLDER)
    }

    /// Follows a change of language, date or appearance.
    ///
    /// # Errors
    /// If the device's date is not one.
    pub fn set_device(&mut self, device: Device) -> Result<(), Error> {
        self.today = parse_date(&device.today)?;
        if device.languages != self.device.languages {
            self.text = Text::new(&Language::shipped(), &device.languages);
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
        (self.celebration, self.front) = (None, route);
        self.follow_room();
        let board = board.filter(|slot| slot.shelf != SlotKind::Room || self.party.is_some());
        self.memory.change_settings(|settings| {
            if board.is_some() || route == Route::Home {
                settings.open = board;
            }
            settings.latest.extend(board.filter(|slot| slot.shelf != SlotKind::Daily).map(|slot| (slot.game, slot)));
        });
        Ok(())
    }

    /// For when the app leaves the front: cancels every search, and leaves the network alone until [`wake`](Self::wake).
    pub fn rest(&mut self) {
        self.memory.rest_all_but(None);
        self.awake = false;
        self.follow_room();
    }

    /// For when the app comes back to the front: takes its room up again. The next frame restarts any search.
    pub fn wake(&mut self) {
        self.awake = true;
        self.follow_room();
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
        if slot.shelf == SlotKind::Room {
            self.pump();
            // A frame may still be on its way when the room is left.
            let answer = match &mut self.party {
                Some(party) => work(party.session(), &self.text),
                None => work(slot.game.listing().showcase().as_mut(), &self.text),
            };
            self.pump();
            return answer;
        }
        loop {
            if let Some(session) = self.memory.session(slot, Generation::Current) {
                let answer = work(session.as_mut(), &self.text);
                if let Some(streak) = self.memory.commit(slot, self.today) {
                    self.tell(say!(self.text, "daily-met", streak = streak));
                }
                return answer;
            }
            let mut choices = self.memory.settings().choices(slot.game);
            match slot.shelf {
                SlotKind::Size(size) => choices.set("size", size.into()),
                SlotKind::Campaign => choices.set("level", 1.into()),
                SlotKind::Main | SlotKind::Daily | SlotKind::Room => {}
            }
            self.start_afresh(slot, choices);
        }
    }
}

fn parse_date(date: &str) -> Result<Date, Error> {
    date.parse().map_err(|_| Error::Input(format!("'{date}' is not a date like 2026-12-31")))
}
