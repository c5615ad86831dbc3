//! The day's games, and the form for a shared one.

use super::{Block, Item, Page};
use crate::Arcade;
use crate::arcade::{Action, GameId};
use crate::text::say;

impl Arcade {
    pub(super) fn daily_page(&mut self) -> Page {
        let games = GameId::all().filter(|game| game.about().deals.is_some()).map(|game| self.daily_entry(game));
        let blocks = vec![
            Block { items: games.collect(), heading: Some(self.text.date(self.today)) },
            Block { heading: None, items: vec![Item::Prose { text: say!(self.text, "daily-about") }] },
        ];
        Page::new(say!(self.text, "daily"), self.theme(None).palette(), blocks)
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

    fn daily_entry(&mut self, game: GameId) -> Item {
        let (theme, text, days) = (self.theme(Some(game)), &self.text, &self.memory.records(game).days);
        let streak = say!(text, "daily-streak", streak = days.streak(self.today), longest = days.longest_streak());
        Item::Entry {
            badge: Some(game.listing().showcase().miniature(theme)),
            title: say!(text, &game.message("name")),
            detail: Some(format!("{}\n{streak}", say!(text, &game.message("daily-goal")))),
            value: Some(say!(text, if days.0.contains(&self.today) { "daily-done" } else { "play" })),
            action: Some(Action::Daily(game).encode()),
        }
    }
}
