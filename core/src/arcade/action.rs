//! What buttons do. A shell gets each action as an opaque string, and hands it back when the button is pressed.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Arcade, GameId, Held, Route, Slot};
use crate::game::Choices;
use crate::screens::{Command, Notice};
use crate::session::Rewind;
use crate::settings::Switch;
use crate::text::say;
use crate::{Error, Seed};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Action {
    Open(Route),
    /// Goes to the board as it stands.
    Resume(Slot),
    /// Starts a game with the chosen options.
    Start(GameId),
    /// Starts a game with the options of the slot's last one.
    Again(Slot),
    /// Goes back to the game that a new one replaced.
    TakeBack(Slot),
    Play(Slot, Value),
    Rewind(Slot, Rewind),
    /// Sets an option to the value, or else to the text that was typed.
    Choose(GameId, String, Option<Value>),
    Switch(Switch, bool),
}

impl Action {
    pub fn encode(&self) -> String {
        serde_json::to_string(self).unwrap_or_default()
    }
}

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
}

impl Arcade {
    /// Carries out the `action` of a command or an item. `typed` is the text of a field, and otherwise empty.
    ///
    /// # Errors
    /// If the action is not one of ours, or is a move or an option that is not allowed. Nothing changes then.
    pub fn perform(&mut self, action: &str, typed: &str) -> Result<Option<Effect>, Error> {
        let show = |slot: Slot| Some(Effect::Show { route: Route::Board(slot).to_string() });
        match serde_json::from_str(action).map_err(|error| Error::Action(error.to_string()))? {
            Action::Open(route) => return Ok(Some(Effect::Open { route: route.to_string() })),
            Action::Resume(slot) => return Ok(show(slot)),
            Action::Start(game) => {
                let choices = self.memory.settings().choices(game);
                let slot = Slot::of(game, &choices);
                self.start_afresh(slot, choices);
                return Ok(show(slot));
            }
            Action::Again(slot) => {
                let choices = self.with_session(slot, |session, _| session.deal().options.clone());
                self.start_afresh(slot, choices);
            }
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

    pub(super) fn start_afresh(&mut self, slot: Slot, options: Choices) {
        let seed = Seed(self.chance.draw());
        self.start(slot, options, seed);
    }

    fn start(&mut self, slot: Slot, options: Choices, seed: Seed) {
        let session = slot.game.listing().deal(crate::session::Deal { run: self.chance.draw(), seed, options });
        if self.memory.seat(slot, session, self.today) {
            let command = Command::new(say!(self.text, "take-back-short"), &Action::TakeBack(slot));
            self.notices.push(Notice { text: say!(self.text, "new-game-started"), command: Some(command) });
        }
    }

    fn take_back(&mut self, slot: Slot) {
        if self.memory.can_take_back(slot)
            && let Some(replaced) = self.memory.session(slot, Held::Replaced).take()
        {
            self.memory.seat(slot, replaced, self.today);
        }
    }

    fn choose(&mut self, game: GameId, id: &str, value: Value) -> Result<(), Error> {
        let mut choices = self.memory.settings().choices(game);
        let setting = game.listing().settings(&choices).into_iter().find(|setting| setting.id == id);
        choices.set(id, setting.ok_or_else(|| Error::Option(format!("{game} has no option {id}")))?.accept(value)?);
        self.memory.change_settings(|settings| drop(settings.options.insert(game, choices)));
        Ok(())
    }
}
