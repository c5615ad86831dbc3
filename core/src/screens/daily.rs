//! The day's games, and the form for a shared one.

use super::{Block, Card, Item, Page};
use crate::app::Arcade;
use crate::catalog::{GameId, Slot, SlotKind};
use crate::i18n::say;
use crate::navigation::Action;
use crate::profile::Generation;

impl Arcade {
    pub(super) fn daily_page(&mut self) -> Page {
        let cards =
            GameId::all().filter(|game| game.about().deals.is_some()).map(|game| self.daily_card(game)).collect();
        let about = Item::Prose { text: say!(self.text, "daily-about") };
        let blocks = vec![Block { heading: Some(self.text.date(self.today)), items: vec![about] }];
        Page { cards, ..Page::new(say!(self.text, "daily"), self.theme(None).palette(), blocks) }
    }

    pub(super) fn code_page(&self) -> Page {
        let field = Item::Field {
            title: say!(self.text, "code-prompt"),
            text: String::new(),
            placeholder: "XXXX-XXXX-XXXX".into(),
            submit: Some(say!(self.text, "code-play")),
            action: Action::Redeem.encode(),
        };
        let items = [field, Item::Prose { text: say!(self.text, "code-about") }];
        let blocks = items.map(|item| Block { heading: None, items: vec![item] });
        Page::new(say!(self.text, "code"), self.theme(None).palette(), blocks.into())
    }

    fn daily_card(&mut self, game: GameId) -> Card {
        let (theme, text, today) = (self.theme(Some(game)), &self.text, self.today);
        let session = self.memory.session(Slot { game, shelf: SlotKind::Daily }, Generation::Current).as_ref();
        let begun = session.filter(|session| session.deal().day == Some(today));
        let picture =
            begun.map_or_else(|| game.listing().showcase().miniature(theme), |session| session.miniature(theme));
        let prompt = if begun.is_some() { "continue" } else { "play" };
        let days = &self.memory.records(game).days;
        let streak = say!(text, "daily-streak", streak = days.streak(today), longest = days.longest_streak());
        Card {
            title: say!(text, &game.message("name")),
            caption: format!("{}\n{streak}", say!(text, &game.message("daily-goal"))),
            prompt: say!(text, if days.0.contains(&today) { "daily-done" } else { prompt }),
            picture,
            palette: theme.palette(),
            action: Action::Daily(game).encode(),
        }
    }
}
