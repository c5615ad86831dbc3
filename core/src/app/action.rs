//! What buttons do. A shell gets each action as an opaque string, and hands it back when the button is pressed.

use serde_json::Value;

use super::Arcade;
use crate::base::{Error, json};
use crate::catalog::{GameId, Slot};
use crate::navigation::{Action, Route};

/// What only the shell can do. After any action it should also fetch its screen again.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Effect {
    /// Push a screen.
    Open {
        /// The screen to push.
        route: String,
    },
    /// Make a screen the only one above home.
    Show {
        /// The screen to show.
        route: String,
    },
    /// Offer text to the system's share sheet.
    Share {
        /// The whole message.
        text: String,
    },
    /// Let the player choose where a file goes, and write [`Arcade::export`] to it.
    Export {
        /// The name to suggest.
        name: String,
    },
    /// Let the player choose a file, and pass its bytes to [`Arcade::import`].
    Import,
    /// Open the app's page in the system's settings.
    SystemSettings,
}

impl Effect {
    pub(super) fn show(slot: Slot) -> Self {
        Self::Show { route: Route::Board(slot).to_string() }
    }
}

impl Arcade {
    /// Carries out the `action` of a command or an item. `typed` is the text of a field, and otherwise empty.
    ///
    /// # Errors
    /// If the action is not one of ours, or is a move or an option that is not allowed. Nothing changes then.
    pub fn perform(&mut self, action: &str, typed: &str) -> Result<Option<Effect>, Error> {
        match json::read(action.as_bytes()).map_err(|error| Error::Action(error.to_string()))? {
            Action::Open(route) => return Ok(Some(Effect::Open { route: route.to_string() })),
            Action::Resume(slot) => return Ok(Some(Effect::show(slot))),
            Action::Start(game) => {
                let choices = self.memory.settings().choices(game);
                let slot = Slot::of(game, &choices);
                self.start_afresh(slot, choices);
                return Ok(Some(Effect::show(slot)));
            }
            Action::Again(slot) => {
                let choices = self.with_session(slot, |session, _| session.deal().options.clone());
                self.start_afresh(slot, choices);
            }
            Action::Daily(game) => return Ok(Some(self.open_daily(game))),
            Action::Level(game, level) => return self.open_level(game, level).map(Some),
            Action::Aid(slot, aid) => self.with_session(slot, |session, text| session.aid(aid, text)),
            Action::Share(slot) => return Ok(Some(self.share(slot))),
            Action::Redeem => return self.redeem(typed),
            Action::Meet(meeting) => return self.meet(meeting, typed),
            Action::Export => return Ok(Some(Effect::Export { name: format!("fivefold-{}.json", self.today) })),
            Action::Import => return Ok(Some(Effect::Import)),
            Action::SystemSettings => return Ok(Some(Effect::SystemSettings)),
            Action::Introduced(game) => self.memory.change_settings(|settings| settings.introduced.extend([game])),
            Action::TakeBack(slot) => self.take_back(slot),
            Action::Play(slot, chosen) => self.with_session(slot, |session, text| session.play_json(&chosen, text))?,
            Action::Rewind(slot, rewind) => self.with_session(slot, |session, text| session.rewind(rewind, text)),
            Action::Choose(game, id, value) => self.choose(game, &id, value.unwrap_or_else(|| typed.into()))?,
            Action::Switch(switch, on) => self.memory.change_settings(|settings| {
                if on {
                    settings.off.remove(&switch)
                } else {
                    settings.off.insert(switch)
                };
            }),
        }
        Ok(None)
    }

    fn choose(&mut self, game: GameId, id: &str, value: Value) -> Result<(), Error> {
        let mut choices = self.memory.settings().choices(game);
        let setting = game.listing().settings(&choices).into_iter().find(|setting| setting.id == id);
        choices.set(id, setting.ok_or_else(|| Error::Option(format!("{game} has no option {id}")))?.accept(value)?);
        self.memory.change_settings(|settings| drop(settings.options.insert(game, choices)));
        Ok(())
    }
}
