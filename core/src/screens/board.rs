//! The screen around a board.

use super::{Board, Command, Figure, Page};
use crate::app::Arcade;
use crate::catalog::{Slot, SlotKind};
use crate::game::Ranking;
use crate::i18n::say;
use crate::navigation::{Action, Route};
use crate::session::{Aid, Mode, Progress, Rewind, Step};
use crate::ui::Icon;

impl Arcade {
    pub(super) fn board(&mut self, slot: Slot) -> Board {
        let game = slot.game;
        let (report, level) = self.with_session(slot, |session, text| (session.report(text), session.level()));
        let mut figures = report.figures;
        if game.about().ranking == Ranking::MostPoints {
            let best = self.memory.table(slot).top.first().map_or(0, |entry| entry.standing.score);
            figures.push(Figure::new(say!(self.text, "best"), best.max(report.score)));
        }
        let name = say!(self.text, &game.message("name"));
        Board {
            title: match level {
                Some(level) => say!(self.text, "level-title", game = name, level = level),
                None if slot.shelf == SlotKind::Daily => say!(self.text, "daily-title", game = name),
                None => name,
            },
            palette: self.theme(Some(game)).palette(),
            figures,
            status: report.status,
            tools: self.tools(slot, &report.mode),
            panel: self.panel(slot, report.mode),
            menu: self.menu(slot),
        }
    }

    /// `None` in a game that has no details.
    pub(super) fn details_page(&mut self, slot: Slot) -> Option<Page> {
        let theme = self.theme(Some(slot.game));
        let blocks = self.with_session(slot, |session, text| session.details(text, theme));
        (!blocks.is_empty()).then(|| Page::new(say!(self.text, &slot.game.message("details")), theme.palette(), blocks))
    }

    pub(super) fn rewind(&mut self, slot: Slot, rewind: Rewind) -> Command {
        let enabled = self.with_session(slot, |session, _| session.destination(rewind).is_some());
        Command { enabled, ..self.command(rewind.name(), &Action::Rewind(slot, rewind)) }
    }

    pub(super) fn aid(&self, slot: Slot, message: &str, aid: Aid, enabled: bool) -> Command {
        Command { enabled, ..self.command(message, &Action::Aid(slot, aid)) }
    }

    fn tools(&mut self, slot: Slot, mode: &Mode) -> Vec<Command> {
        let (game, aids) = (slot.game, slot.game.listing().aids());
        let (can_ask, watch) = match *mode {
            Mode::Replaying(progress) => return self.replay_tools(slot, progress),
            Mode::Watching => (false, self.aid(slot, "stop", Aid::Stop, true).with_icon(Icon::Pause)),
            _ => {
                let can_ask = matches!(mode, Mode::Playing { can_ask: true });
                (can_ask, self.aid(slot, "watch", Aid::Watch, can_ask).with_icon(Icon::Run))
            }
        };
        let mut tools = if game.about().undo {
            vec![
                self.rewind(slot, Rewind::Undo).with_icon(Icon::Undo),
                self.rewind(slot, Rewind::Redo).with_icon(Icon::Redo),
            ]
        } else {
            vec![
                self.link("guide", Route::Guide(game)).with_icon(Icon::Guide),
                self.link(&game.message("details"), Route::Details(slot)).with_icon(Icon::Chart),
            ]
        };
        tools.extend(aids.hints.then(|| self.aid(slot, "hint", Aid::Hint, can_ask).with_icon(Icon::Hint)));
        tools.extend(aids.watch.then_some(watch));
        tools.extend(game.about().campaign.map(|_| self.link("levels", Route::Map(game)).with_icon(Icon::Map)));
        tools.extend(
            (game == Slot::room().game).then(|| self.link("room-friends", Route::Meet).with_icon(Icon::People)),
        );
        tools.push(self.link("new-game", Route::NewGame(game)).with_icon(Icon::New));
        tools
    }

    fn replay_tools(&self, slot: Slot, progress: Progress) -> Vec<Command> {
        let step = |message, step, icon, enabled| self.aid(slot, message, Aid::Step(step), enabled).with_icon(icon);
        vec![
            step("replay-back", Step::Back, Icon::Previous, progress.shown > 0),
            if progress.running {
                step("replay-pause", Step::Pause, Icon::Pause, true)
            } else {
                step("replay-run", Step::Run, Icon::Run, true)
            },
            step("replay-forward", Step::Forward, Icon::Next, progress.shown < progress.length),
            self.aid(slot, "replay-done", Aid::Stop, true).with_icon(Icon::Done),
        ]
    }

    fn menu(&mut self, slot: Slot) -> Vec<Command> {
        let game = slot.game;
        let mut menu = vec![self.link("new-game", Route::NewGame(game))];
        if game.about().undo {
            menu.push(self.rewind(slot, Rewind::Retry));
        }
        if self.memory.can_take_back(slot) {
            menu.push(self.command("take-back", &Action::TakeBack(slot)));
        }
        menu.extend(game.about().campaign.map(|_| self.link("levels", Route::Map(game))));
        menu.extend((game == Slot::room().game).then(|| self.link("room-meet", Route::Meet)));
        if game.about().deals.is_some() && slot.shelf != SlotKind::Campaign {
            menu.push(self.command("share", &Action::Share(slot)));
        }
        let pages = [("records", Route::Records(game)), ("guide", Route::Guide(game)), ("settings", Route::Settings)];
        menu.extend(pages.map(|(message, route)| self.link(message, route)));
        menu
    }
}
