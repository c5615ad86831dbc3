//! The About page: the version, the way to the licences, and the privacy statement.

use super::{Block, Item, Page};
use crate::app::Arcade;
use crate::i18n::say;
use crate::navigation::{Action, Route};

/// The messages that head the parts of the privacy statement. Each part's paragraphs are in `HEADING-text`.
const PRIVACY: [&str; 4] = ["privacy", "privacy-stored", "privacy-rooms", "privacy-backups"];

impl Arcade {
    /// The part of the settings that leads here.
    pub(super) fn about_block(&self) -> Block {
        Block { heading: None, items: vec![self.page_entry("about", Route::About)] }
    }

    pub(super) fn about_page(&self) -> Page {
        let version = Item::Entry {
            badge: None,
            title: say!(self.text, "about-version"),
            detail: None,
            value: Some(env!("CARGO_PKG_VERSION").into()),
            action: None,
        };
        let mut blocks =
            vec![Block { heading: None, items: vec![version, self.page_entry("licences", Route::Licences)] }];
        for heading in PRIVACY {
            let paragraphs = say!(self.text, &format!("{heading}-text"));
            let items = paragraphs.lines().map(|line| Item::Prose { text: line.into() }).collect();
            blocks.push(Block { heading: Some(say!(self.text, heading)), items });
        }
        Page::new(say!(self.text, "about"), self.theme(None).palette(), blocks)
    }

    /// A row that opens a page, labelled with the message and explained by `MESSAGE-detail`.
    fn page_entry(&self, message: &str, route: Route) -> Item {
        Item::Entry {
            badge: None,
            title: say!(self.text, message),
            detail: Some(say!(self.text, &format!("{message}-detail"))),
            value: None,
            action: Some(Action::Open(route).encode()),
        }
    }
}
