//! The forms: a new game's options, and the settings.

use serde_json::Value;

use super::{Block, Command, Item, Page};
use crate::app::Arcade;
use crate::catalog::{GameId, Slot, SlotKind};
use crate::game::{Choices, Kind, Setting};
use crate::i18n::say;
use crate::navigation::Action;
use crate::profile::{Generation, Switch};

impl Arcade {
    pub(super) fn new_game_page(&mut self, game: GameId) -> Page {
        let slot = Slot::of(game, &self.memory.settings().choices(game));
        let mut commands = vec![self.command("start", &Action::Start(game))];
        let saved = self.memory.session(slot, Generation::Current).as_ref();
        let unfinished = saved.is_some_and(|session| session.is_unfinished());
        if unfinished && slot.shelf != SlotKind::Main {
            commands.push(self.command("continue-saved", &Action::Resume(slot)));
        }
        let blocks = [self.form(game, false, None), self.form(game, true, Some(say!(self.text, "preferences")))];
        let blocks = blocks.into_iter().flatten().collect();
        Page { commands, ..Page::new(say!(self.text, "new-game"), self.theme(Some(game)).palette(), blocks) }
    }

    pub(super) fn settings_page(&self) -> Page {
        let toggle = |(switch, message): (Switch, &str)| {
            let on = self.memory.settings().is_on(switch);
            Item::Toggle { title: say!(self.text, message), on, action: Action::Switch(switch, !on).encode() }
        };
        let feel =
            Block { heading: None, items: [(Switch::Sound, "sound"), (Switch::Haptics, "haptics")].map(toggle).into() };
        let games =
            GameId::all().filter_map(|game| self.form(game, true, Some(say!(self.text, &game.message("name")))));
        let entry = |(message, action): (&str, Action)| Item::Entry {
            badge: None,
            title: say!(self.text, message),
            detail: Some(say!(self.text, &format!("{message}-about"))),
            value: None,
            action: Some(action.encode()),
        };
        let items = [("export", Action::Export), ("import", Action::Import)].map(entry).into();
        let backup = Block { heading: Some(say!(self.text, "backup")), items };
        let blocks = [feel].into_iter().chain(games).chain([self.server_block(), backup, self.about_block()]).collect();
        Page::new(say!(self.text, "settings"), self.theme(None).palette(), blocks)
    }

    /// The words for one value of one of the game's options.
    pub(super) fn value_label(&self, game: GameId, id: &str, value: &Value) -> String {
        match (value.as_str(), value.as_u64().unwrap_or(0)) {
            (Some(word), _) => say!(self.text, &game.message(&format!("value-{word}"))),
            (None, number) if id == "size" => say!(self.text, "size", size = number),
            (None, number) => number.to_string(),
        }
    }

    /// The game's live options, or the others, if it has any.
    fn form(&self, game: GameId, live: bool, heading: Option<String>) -> Option<Block> {
        let choices = self.memory.settings().choices(game);
        let settings = game.listing().settings(&choices).into_iter().filter(|setting| setting.live == live);
        let items: Vec<Item> = settings.map(|setting| self.control(game, &setting, &choices)).collect();
        (!items.is_empty()).then_some(Block { heading, items })
    }

    pub(super) fn control(&self, game: GameId, setting: &Setting, choices: &Choices) -> Item {
        let title = say!(self.text, &game.message(&format!("option-{}", setting.id)));
        let (value, choose) = (choices.get(setting.id), |value| Action::Choose(game, setting.id.into(), value));
        match &setting.kind {
            Kind::Choice(values) => {
                let command = |value: &Value| {
                    Command::new(self.value_label(game, setting.id, value), &choose(Some(value.clone())))
                };
                let chosen = values.iter().position(|offered| offered == value).unwrap_or(0) as u32;
                Item::Choice { title, choices: values.iter().map(command).collect(), chosen }
            }
            Kind::Switch => {
                let on = value.as_bool().unwrap_or(false);
                Item::Toggle { title, on, action: choose(Some((!on).into())).encode() }
            }
            Kind::Name => Item::Field {
                title,
                text: value.as_str().unwrap_or_default().into(),
                placeholder: say!(self.text, "name-placeholder"),
                submit: None,
                action: choose(None).encode(),
            },
        }
    }
}
