//! The messages that take the place of a board's tools: a result, a hint that found nothing, or the first-time tip.

use serde_json::Value;

use super::Panel;
use crate::app::Arcade;
use crate::catalog::{GameId, Slot};
use crate::game::Verdict;
use crate::i18n::say;
use crate::navigation::Action;
use crate::session::{Aid, Mode, Rewind};

impl Arcade {
    pub(super) fn panel(&mut self, slot: Slot, mode: Mode) -> Option<Panel> {
        match mode {
            Mode::Stopped { title, text, onward, studied } => Some(self.result(slot, title, text, onward, studied)),
            Mode::Stuck { proved, back } => Some(self.stuck(slot, proved, back)),
            Mode::Playing { .. } => self.tip(slot.game),
            Mode::Watching | Mode::Replaying(_) => None,
        }
    }

    fn result(&mut self, slot: Slot, title: String, mut text: String, onward: Option<Value>, studied: bool) -> Panel {
        let game = slot.game;
        let (run, standing, level) =
            self.with_session(slot, |session, _| (session.deal().run, session.standing(), session.level()));
        let won = standing.verdict == Some(Verdict::Won);
        let next = level.filter(|&level| won && game.about().campaign.is_some_and(|campaign| level < campaign.last()));
        let mut commands =
            Vec::from_iter(next.map(|level| self.command("level-next", &Action::Level(game, level + 1))));
        commands.extend(standing.verdict.map(|_| self.command("play-again", &Action::Again(slot))));
        commands.extend(onward.map(|onward| self.command(&game.message("onward"), &Action::Play(slot, onward))));
        commands.extend(
            game.listing().aids().analysis.then(|| self.aid(slot, &game.message("replay"), Aid::Replay, studied)),
        );
        commands.extend(Some(self.rewind(slot, Rewind::Undo)).filter(|undo| undo.enabled && next.is_none()));
        if let Some(place) = self.memory.table(slot).place(run, standing) {
            text = format!("{text} {}", say!(self.text, "place", place = place));
        }
        Panel { title, text, commands }
    }

    fn stuck(&self, slot: Slot, proved: bool, back: Option<usize>) -> Panel {
        let go_back = back.map(|_| self.aid(slot, "hint-go-back", Aid::GoBack, true));
        Panel {
            title: say!(self.text, if proved { "hint-lost" } else { "hint-unknown" }),
            text: back.map_or_else(String::new, |back| say!(self.text, "hint-back", moves = back)),
            commands: go_back.into_iter().chain([self.aid(slot, "hint-play-on", Aid::Stop, true)]).collect(),
        }
    }

    /// Shown until the first move of the first game. The board can be played under it.
    fn tip(&self, game: GameId) -> Option<Panel> {
        (!self.memory.settings().introduced.contains(&game)).then(|| Panel {
            title: say!(self.text, "guide"),
            text: say!(self.text, &game.message("tip")),
            commands: vec![self.command("got-it", &Action::Introduced(game))],
        })
    }
}
