//! The About page: the version, the way to the licences, and the privacy statement.

use super::Context;
use crate::i18n::say;
use crate::navigation::{Action, Route};
use crate::ui::{Block, Item, Page};

/// The parts of the privacy statement, each as the messages of its heading and its paragraphs.
const PRIVACY: [(&str, &str); 4] = [
    ("privacy", "privacy-text"),
    ("privacy-stored", "privacy-stored-text"),
    ("privacy-rooms", "privacy-rooms-text"),
    ("privacy-backups", "privacy-backups-text"),
];

pub(super) fn page(context: &Context) -> Page {
    let version = Item::Entry {
        badge: None,
        title: say!(context.text, "about-version"),
        detail: None,
        value: Some(env!("CARGO_PKG_VERSION").into()),
        action: None,
    };
    let licences = context.row("licences", "licences-detail", &Action::Open(Route::Licences));
    let mut blocks = vec![Block::plain(vec![version, licences])];
    for (heading, paragraphs) in PRIVACY {
        blocks.push(context.block(heading, context.paragraphs(paragraphs)));
    }
    context.page("about", None, blocks)
}
