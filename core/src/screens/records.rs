//! High scores.

use kurbo::{Point, Rect};

use super::{Block, Figure, Item, Page};
use crate::app::Arcade;
use crate::catalog::GameId;
use crate::game::Ranking;
use crate::graphics::{Bar, Fill, Picture, Theme, chart, rgb};
use crate::i18n::say;
use crate::profile::{Entry, Table};

impl Arcade {
    pub(super) fn records_page(&mut self, game: GameId) -> Page {
        let tables = self.memory.records(game).tables.clone();
        let mut blocks: Vec<Block> = Vec::new();
        for (&size, table) in tables.iter().filter(|(_, table)| !table.played.is_empty() || table.reached.is_some()) {
            let heading = (size > 0).then(|| say!(self.text, "size", size = size));
            let mut items = vec![Item::Figures { figures: self.totals(game, table) }];
            items.extend(self.recent(game, table));
            items.extend(table.top.iter().zip(1..).map(|(entry, place)| self.line(game, entry, place)));
            blocks.push(Block { heading, items });
        }
        if tables.values().all(|table| table.top.is_empty()) {
            blocks.push(Block {
                heading: None,
                items: vec![Item::Prose { text: say!(self.text, &game.message("no-records")) }],
            });
        }
        Page::new(say!(self.text, "records"), self.theme(Some(game)).palette(), blocks)
    }

    fn totals(&self, game: GameId, table: &Table) -> Vec<Figure> {
        let text = &self.text;
        let won =
            (game.about().ranking == Ranking::QuickestWin).then(|| Figure::new(say!(text, "won"), table.won.len()));
        let reached =
            reached(game, table.reached).map(|reached| Figure::new(say!(text, &game.message("furthest")), reached));
        let scores = table.recent.iter().map(|entry| u128::from(entry.standing.score));
        let form = match game.about().ranking {
            Ranking::MostPoints => {
                Figure::new(say!(text, "average"), scores.sum::<u128>() / table.recent.len().max(1) as u128)
            }
            Ranking::QuickestWin => {
                Figure::new(say!(text, "win-rate"), format!("{}%", 100 * table.won.len() / table.played.len().max(1)))
            }
        };
        [Figure::new(say!(text, "played"), table.played.len())]
            .into_iter()
            .chain(won)
            .chain([form])
            .chain(reached)
            .collect()
    }

    /// The chart of the latest results, and its key.
    fn recent(&self, game: GameId, table: &Table) -> Vec<Item> {
        if table.recent.is_empty() {
            return Vec::new();
        }
        let (text, theme, by_points) =
            (&self.text, self.theme(Some(game)), game.about().ranking == Ranking::MostPoints);
        let bar = |entry: &Entry| Bar { value: entry.standing.score, solid: by_points || entry.is_won() };
        let bars: Vec<Bar> = table.recent.iter().map(bar).collect();
        let spoken = |bar: &Bar| {
            if bar.solid { say!(text, &game.message("score"), score = bar.value) } else { say!(text, "not-won") }
        };
        vec![
            Item::Illustration {
                picture: chart(&bars, Table::RECENT, false, theme.accent(), theme),
                description: bars.iter().map(spoken).collect::<Vec<_>>().join("; "),
            },
            Item::Prose { text: say!(text, if by_points { "chart-points" } else { "chart-wins" }) },
        ]
    }

    fn line(&self, game: GameId, entry: &Entry, place: usize) -> Item {
        let text = &self.text;
        let mut details = vec![text.date(entry.date)];
        details.extend(
            reached(game, entry.standing.reached)
                .map(|reached| say!(text, &game.message("reached"), reached = reached)),
        );
        let options = game.listing().complete(&entry.options);
        for setting in game.listing().settings(&options).iter().filter(|setting| !setting.live) {
            let value = options.get(setting.id);
            let word = value.is_string().then(|| self.value_label(game, setting.id, value));
            details.extend(word.filter(|word| !details.contains(word)));
        }
        details.extend(entry.help.undo.then(|| say!(text, "with-undo")));
        details.extend(entry.help.hints.then(|| say!(text, "with-hints")));
        Item::Entry {
            badge: Some(medal(place, self.theme(Some(game)))),
            title: say!(text, &game.message("score"), score = entry.standing.score),
            detail: Some(details.join(" · ")),
            value: None,
            action: None,
        }
    }
}

/// Only runs for points have levels or tiles, whatever an imported file says.
fn reached(game: GameId, claimed: Option<u64>) -> Option<u64> {
    claimed.filter(|_| game.about().ranking == Ranking::MostPoints)
}

fn medal(place: usize, theme: Theme) -> Picture {
    let frame = Rect::new(-1.0, -1.0, 1.0, 1.0);
    let metal = [0xF6C445, 0xCBD1DB, 0xE3A677].get(place - 1).map(|&metal| rgb(metal));
    Picture::of(frame, |scene| {
        let fill = metal.map_or(theme.tint().into(), |metal| Fill::downwards(frame, metal.lighter(0.35), metal));
        scene.disc(Point::ZERO, 1.0, fill);
        scene.text(place.to_string(), Point::ZERO, 0.95, metal.map_or(theme.accent(), |metal| metal.darker(0.8)));
    })
}
