//! How to play.

use super::Context;
use super::home::miniature;
use crate::catalog::GameId;
use crate::game::GameMessage;
use crate::ui::{Block, Item, Page};

/// The parts of a guide, each as its heading and the game's own paragraphs.
const PARTS: [(&str, GameMessage); 3] = [
    ("guide-goal", GameMessage::GuideGoal),
    ("guide-play", GameMessage::GuidePlay),
    ("guide-more", GameMessage::GuideMore),
];

pub(super) fn page(context: &Context, game: GameId) -> Page {
    let picture = miniature(context, game, None);
    let description = context.words(game, GameMessage::Tagline);
    let mut blocks = vec![Block::plain(vec![Item::Illustration { picture, description }])];
    for (heading, paragraphs) in PARTS {
        blocks.push(context.block(heading, context.paragraphs(&game.message(paragraphs))));
    }
    context.page("guide", Some(game), blocks)
}
