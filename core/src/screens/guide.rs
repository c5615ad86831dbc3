//! How to play.

use super::{Block, Item, Page};
use crate::app::Arcade;
use crate::catalog::GameId;
use crate::i18n::say;

impl Arcade {
    pub(super) fn guide_page(&self, game: GameId) -> Page {
        let (text, theme) = (&self.text, self.theme(Some(game)));
        let (picture, description) = (game.listing().showcase().miniature(theme), say!(text, &game.message("tagline")));
        let mut blocks = vec![Block { heading: None, items: vec![Item::Illustration { picture, description }] }];
        blocks.extend(["guide-goal", "guide-play", "guide-more"].map(|part| Block {
            heading: Some(say!(text, part)),
            items: say!(text, &game.message(part)).lines().map(|line| Item::Prose { text: line.into() }).collect(),
        }));
        Page::new(say!(text, "guide"), theme.palette(), blocks)
    }
}
