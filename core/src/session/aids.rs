//! The help that a player asks of a sitting: hints, replays, undo and redo.

use super::errand::{Errand, HintResult};
use super::replay::Replay;
use super::sitting::{GameSession, turn};
use super::{Aid, Playable};
use crate::audio::Sound;
use crate::game::{Analysis, Turn};
use crate::i18n::Text;

impl<G: Playable> GameSession<G> {
    /// An aid that makes no sense now does nothing: its button may have been pressed just as the game moved on.
    pub fn give(&mut self, aid: Aid, text: &Text) {
        self.news.stale = true;
        let can_ask = self.can_ask();
        match (aid, self.counsel, &mut self.replay) {
            (Aid::Step(step), _, Some(replay)) => replay.step(step, text),
            (Aid::GoBack, Some(HintResult::Stuck { back: Some(back), .. }), _) => {
                self.seek(back);
                self.errand = Some(Errand::Hint);
            }
            (Aid::Replay, ..) => {
                let replay =
                    |(study, _): &(Analysis<G::Move>, G)| Replay::new(self.history.after(0), study.clone(), text);
                self.replay = self.study.as_ref().map(replay).map(Box::new);
            }
            (Aid::Stop, ..) => {
                self.stop_asking();
                (self.counsel, self.replay) = (None, None);
            }
            _ if !can_ask => {}
            (Aid::Hint, ..) if G::AIDS.hints => self.errand = Some(Errand::Hint),
            (Aid::Watch, ..) if G::AIDS.watch => {
                (self.errand, self.ticket, self.counsel, self.help.hints) = (Some(Errand::Watch), None, None, true);
            }
            _ => {}
        }
    }

    pub fn stop_asking(&mut self) {
        if self.errand.take_if(|errand| matches!(errand, Errand::Hint | Errand::Watch)).is_some() {
            (self.ticket, self.news.stale) = (None, true);
        }
    }

    /// The last time before now that a person had a choice.
    pub fn undo_to(&self) -> Option<usize> {
        let chose = |&played: &usize| turn(&self.history.after(played)) == Some(Turn::Person);
        G::ABOUT.undo.then(|| (0..self.history.played()).rev().find(chose))?
    }

    /// The next such time, or else the end of what was undone.
    pub fn redo_to(&self) -> Option<usize> {
        let end = self.history.len();
        let stops = |&played: &usize| played == end || turn(&self.history.after(played)) == Some(Turn::Person);
        (self.history.played() + 1..=end).find(stops)
    }

    pub fn seek(&mut self, played: usize) {
        self.help.undo |= played < self.history.played();
        self.history.seek(played);
        self.errand = None;
        self.changed();
        self.news.sounds.push(Sound::Slide);
    }
}
