//! A campaign's level map.

use std::ops::RangeInclusive;

use kurbo::{Point, Rect};

use super::{Block, Command, Figure, Item, Page};
use crate::app::Arcade;
use crate::catalog::GameId;
use crate::game::{Campaign, Stars};
use crate::graphics::{Emblem, Fill, Picture, Theme, outline, rgb};
use crate::i18n::say;
use crate::navigation::Action;

const CHAPTER: u16 = 20;

impl Arcade {
    pub(super) fn map_page(&mut self, game: GameId, campaign: Campaign) -> Page {
        let (theme, text, stars) = (self.theme(Some(game)), &self.text, &self.memory.records(game).stars);
        let tiles = |levels: RangeInclusive<u16>| {
            let tile = |level: u16| {
                let (won, open) = (stars.of(level), stars.is_open(level, campaign));
                let label = say!(text, if open { "level-tile" } else { "level-locked" }, level = level, stars = won);
                let icon = Some(medallion(level, won, open, theme));
                Command { icon, enabled: open, ..Command::new(label, &Action::Level(game, level)) }
            };
            Item::Tiles { tiles: levels.map(tile).collect() }
        };
        let figures = vec![
            Figure::new(say!(text, "levels-won"), format!("{}/{}", stars.levels(), campaign.last())),
            Figure::new(say!(text, "stars"), format!("{}/{}", stars.total(), campaign.last() * u16::from(Stars::MOST))),
        ];
        let mut blocks = vec![Block { heading: None, items: vec![Item::Figures { figures }] }];
        blocks.extend((1..=campaign.levels).step_by(CHAPTER.into()).map(|first| {
            let last = campaign.levels.min(first + CHAPTER - 1);
            Block { heading: Some(say!(text, "chapter", first = first, last = last)), items: vec![tiles(first..=last)] }
        }));
        blocks.push(Block {
            heading: Some(say!(text, &game.message("extras"))),
            items: vec![
                Item::Prose { text: say!(text, &game.message("extras-about")) },
                tiles(campaign.levels + 1..=campaign.last()),
            ],
        });
        let next = (1..=campaign.last()).find(|&level| stars.of(level) == 0);
        let commands =
            next.map(|level| Command::new(say!(text, "level-play", level = level), &Action::Level(game, level)));
        Page { commands: Vec::from_iter(commands), ..Page::new(say!(text, "levels"), theme.palette(), blocks) }
    }
}

fn medallion(level: u16, stars: u8, open: bool, theme: Theme) -> Picture {
    let frame = Rect::new(-1.0, -1.0, 1.0, 1.0);
    Picture::of(frame, |scene| {
        let (ground, ink) = match (open, stars) {
            (false, _) => (theme.line().faded(0.45), theme.muted()),
            (true, 0) => (theme.accent(), theme.on_accent()),
            (true, _) => (theme.tint(), theme.accent()),
        };
        scene.slab(frame.inset(-0.04), 0.46, Fill::Solid(ground));
        scene.text(level.to_string(), Point::new(0.0, -0.24), 0.8, ink);
        if !open {
            scene.stroke(&outline("M-.1 .45V.36A.1 .1 0 0 1 .1 .36V.45"), 0.06, ink);
            return scene.slab(Rect::new(-0.18, 0.43, 0.18, 0.68), 0.06, ink);
        }
        for star in 0..Stars::MOST {
            let at = Point::new(0.5 * (f64::from(star) - 1.0), 0.5);
            if star < stars {
                scene.emblem(Emblem::Star, at, 0.24, if theme.dark { rgb(0xFFC94A) } else { rgb(0xC77700) });
            } else {
                scene.disc(at, 0.06, ink.faded(0.6));
            }
        }
    })
}
