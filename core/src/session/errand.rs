//! What a sitting has searched off the UI thread. It waits on one search at a time, and any change cancels that.

use std::task::Poll;

use super::history::{History, Log};
use super::sitting::{GameSession, turn};
use super::{Playable, Ticket};
use crate::audio::Sound;
use crate::game::{Analysis, Budget, Hint, Turn};
use crate::i18n::{Text, say};

/// What the player is waiting for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Errand<M> {
    /// The first position; the one on show only stands in for it.
    Deal,
    /// A move that deals a new board.
    Redeal(M),
    Hint,
    /// One hint after another, each played.
    Watch,
}

/// A hint as the player gets it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum HintResult<M> {
    Play(M),
    /// `back` counts the moves up to the last position that is known to be winnable.
    Stuck {
        proved: bool,
        back: Option<usize>,
    },
}

pub(super) enum Answer<G: Playable> {
    Dealt(G),
    Redealt(G, G::Events),
    Move(G::Move),
    HintResult(HintResult<G::Move>),
    /// With the position that its line ends in.
    Analysis(Analysis<G::Move>, G),
}

impl<G: Playable> GameSession<G> {
    /// Starts the search that is needed now, if none is under way.
    pub fn dispatch(&mut self) {
        if self.ticket.is_some() {
            return;
        }
        let mut game = self.game().clone();
        self.ticket = match (self.errand, turn(&game)) {
            (Some(Errand::Deal), _) => {
                let (options, seed) = (self.deal.options.typed(), self.deal.seed);
                Some(Ticket::new(move |budget| G::deal_within(&options, seed, budget).map(Answer::Dealt)))
            }
            (Some(Errand::Redeal(chosen)), _) => {
                Some(Ticket::new(move |_| game.play(chosen).ok().map(|events| Answer::Redealt(game, events))))
            }
            (_, Some(Turn::Bot)) => Some(Ticket::new(move |budget| game.think(budget).map(Answer::Move))),
            (Some(Errand::Hint), _) => {
                let log = self.history.log().clone();
                Some(Ticket::new(move |budget| Some(Answer::HintResult(counsel(&game, log, budget)))))
            }
            (Some(Errand::Watch), Some(Turn::Person)) => Some(Ticket::new(move |budget| match game.hint(budget) {
                Hint::Play(chosen) => Some(Answer::Move(chosen)),
                Hint::Unknown | Hint::Lost => None,
            })),
            (None, None | Some(Turn::Pause(_))) if G::AIDS.analysis && self.study.is_none() => {
                let (mut position, played) = (self.history.after(0), self.history.moves().to_vec());
                Some(Ticket::new(move |budget| {
                    let study = position.analyse(&played, budget);
                    study.line.iter().try_for_each(|&chosen| position.play(chosen).map(drop)).ok()?;
                    Some(Answer::Analysis(study, position))
                }))
            }
            _ => None,
        };
    }

    /// Acts on the search's answer, if it has come.
    pub fn collect(&mut self, text: &Text) {
        // A move waits until the last one has been seen.
        let waits = self.unsettled().is_some() && matches!(self.errand, None | Some(Errand::Watch));
        let Some(Poll::Ready(answer)) = self.ticket.as_mut().filter(|_| !waits).map(Ticket::poll) else { return };
        self.news.stale = true;
        match answer.flatten() {
            Some(Answer::Dealt(start)) => {
                (self.history, self.errand) = (History::new(start), None);
                self.changed();
            }
            Some(Answer::Redealt(after, events)) => {
                let before = self.game().clone();
                (self.history, self.errand) = (History::new(after), None);
                self.show(before, events, text);
            }
            Some(Answer::Move(chosen)) => self.play_unasked(chosen, text),
            Some(Answer::HintResult(counsel)) => {
                (self.counsel, self.errand, self.ticket) = (Some(counsel), None, None);
                (self.help.hints, self.unsaved) = (true, true);
                self.news.sounds.push(Sound::Select);
                self.news.told.push(match counsel {
                    HintResult::Play(chosen) => self.game().advice(&self.voice(text), chosen),
                    HintResult::Stuck { proved, .. } => say!(text, if proved { "hint-lost" } else { "hint-unknown" }),
                });
            }
            Some(Answer::Analysis(study, end)) => (self.study, self.ticket) = (Some((study, end)), None),
            None => self.give_up(text),
        }
    }

    /// A search that failed must not leave the game stuck, nor be tried again without end.
    fn give_up(&mut self, text: &Text) {
        match self.game().moves().first() {
            Some(&any) if turn(self.game()) == Some(Turn::Bot) => self.play_unasked(any, text),
            _ => self.errand = self.errand.filter(|errand| *errand == Errand::Deal),
        }
    }
}

fn counsel<G: Playable>(game: &G, log: Log<G>, budget: &Budget) -> HintResult<G::Move> {
    match game.hint(budget) {
        Hint::Play(chosen) => HintResult::Play(chosen),
        hint => {
            let back = History::replay(log).ok().and_then(|history| {
                let winnable = |&played: &usize| matches!(history.after(played).hint(budget), Hint::Play(_));
                (0..history.played()).rev().find(winnable)
            });
            HintResult::Stuck { proved: hint == Hint::Lost, back }
        }
    }
}
