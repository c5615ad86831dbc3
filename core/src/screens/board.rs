//! The screen around a board.

use super::icons::Icon;
use super::{Board, Command, Figure, Page, Panel};
use crate::Arcade;
use crate::arcade::{Action, GameId, Route, Shelf, Slot};
use crate::game::Ranking;
use crate::session::{Report, Rewind};
use crate::text::say;

impl Arcade {
    pub(super) fn board(&mut self, slot: Slot) -> Board {
        let game = slot.game;
        let report = self.with_session(slot, |session, text| session.report(text));
        let panel = self.panel(slot, &report).or_else(|| self.tip(game));
        let name = say!(self.text, &game.message("name"));
        let mut figures = report.figures;
        if game.about().ranking == Ranking::MostPoints {
            let best = self.memory.table(slot).top.first().map_or(0, |entry| entry.standing.score);
            figures.push(Figure::new(say!(self.text, "best"), best.max(report.score)));
        }
        Board {
            title: if slot.shelf == Shelf::Daily { say!(self.text, "daily-title", game = name) } else { name },
            palette: self.theme(Some(game)).palette(),
            figures,
            status: report.status,
            tools: self.tools(slot),
            panel,
            menu: self.menu(slot),
        }
    }

    /// `None` in a game that has no details.
    pub(super) fn details_page(&mut self, slot: Slot) -> Option<Page> {
        let theme = self.theme(Some(slot.game));
        let blocks = self.with_session(slot, |session, text| session.details(text, theme));
        (!blocks.is_empty()).then(|| Page::new(say!(self.text, &slot.game.message("details")), theme.palette(), blocks))
    }

    /// Shown until the first move of the first game. The board can be played under it.
    fn tip(&self, game: GameId) -> Option<Panel> {
        (!self.memory.settings().introduced.contains(&game)).then(|| Panel {
            title: say!(self.text, "guide"),
            text: say!(self.text, &game.message("tip")),
            commands: vec![self.command("got-it", &Action::Introduced(game))],
        })
    }

    fn tools(&mut self, slot: Slot) -> Vec<Command> {
        let mut tools = if slot.game.about().undo {
            vec![
                self.rewind(slot, Rewind::Undo).with_icon(Icon::Undo),
                self.rewind(slot, Rewind::Redo).with_icon(Icon::Redo),
            ]
        } else {
            vec![
                self.link("guide", Route::Guide(slot.game)).with_icon(Icon::Guide),
                self.link(&slot.game.message("details"), Route::Details(slot)).with_icon(Icon::Chart),
            ]
        };
        tools.push(self.link("new-game", Route::NewGame(slot.game)).with_icon(Icon::New));
        tools
    }

    fn menu(&mut self, slot: Slot) -> Vec<Command> {
        let mut menu = vec![self.link("new-game", Route::NewGame(slot.game))];
        if slot.game.about().undo {
            menu.push(self.rewind(slot, Rewind::Retry));
        }
        if self.memory.can_take_back(slot) {
            menu.push(self.command("take-back", &Action::TakeBack(slot)));
        }
        menu.extend(slot.game.about().deals.map(|_| self.command("share", &Action::Share(slot))));
        let pages =
            [("records", Route::Records(slot.game)), ("guide", Route::Guide(slot.game)), ("settings", Route::Settings)];
        menu.extend(pages.map(|(message, route)| self.link(message, route)));
        menu
    }

    fn panel(&mut self, slot: Slot, report: &Report) -> Option<Panel> {
        let (title, mut text) = report.result.clone()?;
        let (run, standing) = self.with_session(slot, |session, _| (session.deal().run, session.standing()));
        let mut commands = Vec::from_iter(standing.verdict.map(|_| self.command("play-again", &Action::Again(slot))));
        let onward = report.onward.clone().map(|onward| Action::Play(slot, onward));
        commands.extend(onward.map(|onward| self.command(&slot.game.message("onward"), &onward)));
        commands.extend(Some(self.rewind(slot, Rewind::Undo)).filter(|undo| undo.enabled));
        if let Some(place) = self.memory.table(slot).place(run, standing) {
            text = format!("{text} {}", say!(self.text, "place", place = place));
        }
        Some(Panel { title, text, commands })
    }

    fn rewind(&mut self, slot: Slot, rewind: Rewind) -> Command {
        let enabled = self.with_session(slot, |session, _| session.destination(rewind).is_some());
        Command { enabled, ..self.command(rewind.name(), &Action::Rewind(slot, rewind)) }
    }
}
