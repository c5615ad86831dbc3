//! A campaign's level map.

use std::ops::RangeInclusive;

use kurbo::{Point, Rect};

use super::Context;
use crate::catalog::GameId;
use crate::game::{Campaign, GameMessage, Stars};
use crate::graphics::{Emblem, Fill, Picture, Theme, outline, rgb};
use crate::i18n::say;
use crate::navigation::Action;
use crate::ui::{Block, Command, Figure, Item, Page};

/// How many levels stand under one heading.
const CHAPTER: u16 = 20;

pub(super) fn page(context: &Context, game: GameId, campaign: Campaign) -> Page {
    let text = context.text;
    let records = context.saves.records(game);
    let stars = records.all_stars();
    let figures = vec![
        Figure::new(say!(text, "levels-won"), format!("{}/{}", stars.levels(), campaign.last())),
        Figure::new(
            say!(text, "stars"),
            format!("{}/{}", records.stars.total(), campaign.last() * u16::from(Stars::MOST)),
        ),
    ];
    let mut blocks = vec![Block::plain(vec![Item::Figures { figures }])];
    for first in (1..=campaign.levels).step_by(CHAPTER.into()) {
        let last = campaign.levels.min(first + CHAPTER - 1);
        let heading = say!(text, "chapter", first = first, last = last);
        blocks.push(Block { heading: Some(heading), items: vec![tiles(context, game, campaign, first..=last)] });
    }
    let about_extras = context.prose(&game.message(GameMessage::ExtrasAbout));
    let extras = tiles(context, game, campaign, campaign.levels + 1..=campaign.last());
    blocks.push(context.block(&game.message(GameMessage::Extras), vec![about_extras, extras]));

    let mut page = context.page("levels", Some(game), blocks);
    if let Some(next) = (1..=campaign.last()).find(|&level| stars.of(level) == 0) {
        page.commands.push(Command::new(say!(text, "level-play", level = next), &Action::Level(game, next)));
    }
    page
}

fn tiles(context: &Context, game: GameId, campaign: Campaign, levels: RangeInclusive<u16>) -> Item {
    let records = context.saves.records(game);
    let stars = records.all_stars();
    let tile = |level: u16| {
        let is_open = stars.is_open(level, campaign);
        let unaided = records.stars.of(level);
        let message = match is_open {
            false => "level-locked",
            true if unaided < stars.of(level) => "level-tile-helped",
            true => "level-tile",
        };
        let label = say!(context.text, message, level = level, stars = stars.of(level));
        let icon = Some(medallion(level, stars.of(level), unaided, is_open, context.theme(Some(game))));
        Command { icon, ..Command::new(label, &Action::Level(game, level)).enabled_if(is_open) }
    };
    Item::Tiles { tiles: levels.map(tile).collect() }
}

/// A level's number, over its stars or a padlock. A star that was won only with help is hollow.
fn medallion(level: u16, stars: u8, unaided: u8, is_open: bool, theme: Theme) -> Picture {
    let frame = Rect::new(-1.0, -1.0, 1.0, 1.0);
    Picture::of(frame, |scene| {
        let (ground, ink) = match (is_open, stars) {
            (false, _) => (theme.line().faded(0.45), theme.muted()),
            (true, 0) => (theme.accent(), theme.on_accent()),
            (true, _) => (theme.tint(), theme.accent()),
        };
        scene.slab(frame.inset(-0.04), 0.46, Fill::Solid(ground));
        scene.text(level.to_string(), Point::new(0.0, -0.24), 0.8, ink);
        if !is_open {
            scene.stroke(&outline("M-.1 .45V.36A.1 .1 0 0 1 .1 .36V.45"), 0.06, ink);
            return scene.slab(Rect::new(-0.18, 0.43, 0.18, 0.68), 0.06, ink);
        }
        for star in 0..Stars::MOST {
            let at = Point::new(0.5 * (f64::from(star) - 1.0), 0.5);
            if star < stars {
                scene.emblem(Emblem::Star, at, 0.24, if theme.dark { rgb(0xFFC94A) } else { rgb(0xC77700) });
                if star >= unaided {
                    scene.emblem(Emblem::Star, at, 0.13, ground);
                }
            } else {
                scene.disc(at, 0.06, ink.faded(0.6));
            }
        }
    })
}
