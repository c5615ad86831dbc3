//! The page on which a room is found or made.

use super::{Block, Item, Page};
use crate::app::Arcade;
use crate::catalog::Slot;
use crate::i18n::say;
use crate::multiplayer::transport::ServerAddress;
use crate::navigation::{Action, LobbyAction};

impl Arcade {
    pub(super) fn meet_page(&self) -> Page {
        let (text, game, settings) = (&self.text, Slot::room().game, self.memory.settings());
        let block = |heading: &str, items: Vec<Item>| Block { heading: Some(say!(text, heading)), items };
        let field =
            |title: &str, typed: &str, placeholder: String, submit: Option<String>, meeting: LobbyAction| Item::Field {
                title: say!(text, title),
                text: typed.into(),
                placeholder,
                submit,
                action: Action::Meet(meeting).encode(),
            };
        let own = self.party.as_ref().map(|party| &party.place.venue);
        let mut you =
            vec![field("room-name", settings.name.as_str(), say!(text, "name-placeholder"), None, LobbyAction::Name)];
        you.extend(own.map(|venue| {
            self.door(say!(text, "room-return"), venue.code(), "continue", &Action::Resume(Slot::room()))
        }));

        let is_own = |code| self.party.as_ref().is_some_and(|party| party.is_hosted_at(code));
        let others = self.nearby.iter().filter(|(code, _)| !is_own(*code));
        let mut join: Vec<Item> = others
            .map(|(code, host)| {
                let title =
                    say!(text, if host.as_str().is_empty() { "room-unnamed" } else { "room-of" }, name = host.as_str());
                self.door(
                    title,
                    code.to_string(),
                    "room-join",
                    &Action::Meet(LobbyAction::Join(Some(code.to_string()))),
                )
            })
            .collect();
        join.extend(join.is_empty().then(|| Item::Prose { text: say!(text, "room-looking") }));
        join.push(field(
            "room-code-prompt",
            "",
            "XXXXX-XXXXX".into(),
            Some(say!(text, "room-join")),
            LobbyAction::Join(None),
        ));

        let choices = settings.choices(game);
        let table = game
            .listing()
            .settings(&choices)
            .into_iter()
            .filter(|setting| ["players", "quick", "pairs", "ones"].contains(&setting.id));
        let table = table.map(|setting| self.control(game, &setting, &choices)).collect();
        let blocks = vec![
            Block { heading: None, items: you },
            block("room-joining", join),
            block("room-making", table),
            self.server_block(),
        ];
        let commands = [("room-host", LobbyAction::HostNearby), ("room-open", LobbyAction::OpenOnServer)];
        Page {
            commands: commands.map(|(message, meeting)| self.command(message, &Action::Meet(meeting))).into(),
            ..Page::new(say!(text, "room-meet"), self.theme(Some(game)).palette(), blocks)
        }
    }

    pub(super) fn server_block(&self) -> Block {
        let (text, typed) = (&self.text, &self.memory.settings().server);
        let field = Item::Field {
            title: say!(text, "room-server"),
            text: typed.clone(),
            placeholder: "wss://".into(),
            submit: None,
            action: Action::Meet(LobbyAction::Server).encode(),
        };
        let is_bad = !typed.trim().is_empty() && typed.parse::<ServerAddress>().is_err();
        let about = Item::Prose { text: say!(text, if is_bad { "room-server-bad" } else { "room-server-about" }) };
        Block { heading: Some(say!(text, "room-far")), items: vec![field, about] }
    }

    fn door(&self, title: String, code: String, verb: &str, action: &Action) -> Item {
        Item::Entry {
            badge: None,
            title,
            detail: Some(code),
            value: Some(say!(self.text, verb)),
            action: Some(action.encode()),
        }
    }
}
