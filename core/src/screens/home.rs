//! The home screen: a card for each game.

use super::{Card, Page};
use crate::app::Arcade;
use crate::catalog::{GameId, Slot};
use crate::i18n::say;
use crate::navigation::{Action, Route};
use crate::profile::Generation;
use crate::session::Session;
use crate::ui::Icon;

impl Arcade {
    pub(super) fn home(&mut self) -> Page {
        Page {
            toolbar: vec![self.link("settings", Route::Settings).with_icon(Icon::Settings)],
            commands: vec![self.link("daily", Route::Daily), self.link("code", Route::Code)],
            cards: GameId::all().map(|game| self.card(game)).collect(),
            ..Page::new(say!(self.text, "app-name"), self.theme(None).palette(), Vec::new())
        }
    }

    fn card(&mut self, game: GameId) -> Card {
        let (slot, theme, text) = (self.memory.settings().latest(game), self.theme(Some(game)), &self.text);
        let session: Option<&dyn Session> = match self.party.as_mut().filter(|_| slot == Slot::room()) {
            Some(party) => Some(party.session()),
            None => self.memory.session(slot, Generation::Current).as_deref(),
        };
        let begun = session.filter(|session| session.is_begun());
        let unfinished = begun.is_some_and(|session| session.standing().verdict.is_none());
        Card {
            title: say!(text, &game.message("name")),
            caption: begun.map_or_else(|| say!(text, &game.message("tagline")), |session| session.summary(text)),
            prompt: say!(text, if unfinished { "continue" } else { "play" }),
            picture: begun
                .map_or_else(|| game.listing().showcase().miniature(theme), |session| session.miniature(theme)),
            palette: theme.palette(),
            action: Action::Open(Route::Board(slot)).encode(),
        }
    }
}
