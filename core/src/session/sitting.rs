//! One game being played: its history, whose turn it is, and the move on show.

use std::task::Poll;

use serde::{Deserialize, Serialize};

use super::finger::Finger;
use super::history::{History, Log};
use super::playback::Playback;
use super::{Deal, Help, News, Playable, Ticket};
use crate::game::{Choices, Ranking, Turn, Voice};
use crate::sound::Sound;
use crate::text::{Text, say};
use crate::{Cell, Error, Impossible, Verdict};

/// A sitting as it is saved.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Save<G: Playable> {
    deal: Deal,
    help: Help,
    history: Log<G>,
}

#[derive(Deserialize)]
#[serde(bound = "", try_from = "Save<G>")]
pub(super) struct Sitting<G: Playable> {
    pub deal: Deal,
    pub help: Help,
    pub history: History<G>,
    /// The player's latest choices, of which only the live ones matter here.
    pub options: G::Options,
    pub selection: Option<Cell>,
    /// What to go back to if the touch is cancelled.
    pub selection_before_touch: Option<Cell>,
    pub finger: Finger,
    pub playback: Option<Playback<G>>,
    pub thought: Option<Ticket<Option<G::Move>>>,
    pub news: News,
    pub unsaved: bool,
}

impl<G: Playable> TryFrom<Save<G>> for Sitting<G> {
    type Error = Impossible;

    fn try_from(save: Save<G>) -> Result<Self, Impossible> {
        Ok(Self { help: save.help, unsaved: false, ..Self::new(save.deal, History::replay(save.history)?) })
    }
}

impl<G: Playable> Sitting<G> {
    pub fn new(deal: Deal, history: History<G>) -> Self {
        Self {
            options: deal.options.typed(),
            deal,
            help: Help::default(),
            history,
            selection: None,
            selection_before_touch: None,
            finger: Finger::default(),
            playback: None,
            thought: None,
            news: News::default(),
            unsaved: true,
        }
    }

    /// A sitting that only shows a position.
    pub fn showing(position: G) -> Self {
        let deal = Deal { run: 0, seed: crate::Seed(0), options: Choices::default(), day: None };
        Self::new(deal, History::new(position))
    }

    pub fn to_save(&self) -> Save<G> {
        Save { deal: self.deal.clone(), help: self.help, history: self.history.log().clone() }
    }

    pub fn game(&self) -> &G {
        self.history.now()
    }

    pub fn voice<'a>(&'a self, text: &'a Text) -> Voice<'a, G> {
        Voice { text, options: &self.options }
    }

    /// The move on show, while it has not been seen to its end.
    pub fn unsettled(&self) -> Option<&Playback<G>> {
        self.playback.as_ref().filter(|playback| !playback.is_settled())
    }

    /// Whether a person may play this move now.
    pub fn allows(&self, chosen: G::Move) -> Result<(), Error> {
        self.game().check(chosen).map_err(|refusal| Error::Move(refusal.to_string()))?;
        match turn(self.game()) {
            Some(Turn::Person | Turn::Pause(_)) => Ok(()),
            _ => Err(Error::Move("it is not your turn".into())),
        }
    }

    /// The one door for every move, a person's or a bot's.
    pub fn play(&mut self, chosen: G::Move, text: &Text) -> Result<(), Error> {
        let before = self.game().clone();
        let events = self.history.play(chosen).map_err(|refusal| Error::Move(refusal.to_string()))?;
        if G::seals_history(chosen) {
            self.history = History::new(self.game().clone());
        }
        self.changed();
        let (game, voice) = (self.game(), self.voice(text));
        let (duration, mut sounds) = (game.duration(&events), game.sounds(&events));
        let mut told = vec![game.tell(&voice, &events)];
        if let None | Some(Turn::Pause(_)) = turn(game) {
            let lost = match game.standing().verdict {
                None | Some(Verdict::Won) => false,
                Some(Verdict::Lost | Verdict::Drawn) => true,
                Some(Verdict::Ended) => G::ABOUT.ranking == Ranking::MostPoints,
            };
            sounds.push((duration, if lost { Sound::Lose } else { Sound::Win }));
            told.extend(<[String; 2]>::from(game.result(&voice)));
        }
        self.playback = Some(Playback::new(before, events, duration, game.afterglow(), sounds));
        self.news.told.extend(told);
        Ok(())
    }

    pub fn refuse(&mut self, text: &Text) {
        self.news.sounds.push(Sound::Refuse);
        self.news.told.push(say!(text, "refused"));
    }

    pub fn select(&mut self, selection: Option<Cell>) {
        if self.selection != selection {
            self.selection = selection;
            self.news.sounds.extend(selection.and(Some(Sound::Select)));
            self.news.stale = true;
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
        self.changed();
        self.news.sounds.push(Sound::Slide);
    }

    /// Runs the animation up to `now`, and then any move that is not a person's to make.
    pub fn tick(&mut self, now: f64, text: &Text) {
        self.run_playback(now);
        if let Some(chosen) = self.automatic_move() {
            let played = self.play(chosen, text);
            debug_assert!(played.is_ok(), "a bot chose {chosen:?}: {played:?}");
            self.run_playback(now);
        }
        self.playback.take_if(|playback| playback.is_over());
        if turn(self.game()) == Some(Turn::Bot) && self.thought.is_none() {
            let position = self.game().clone();
            self.thought = Some(Ticket::new(move |budget| position.think(budget)));
        }
    }

    fn run_playback(&mut self, now: f64) {
        if let Some(playback) = &mut self.playback {
            let was_settled = playback.is_settled();
            self.news.sounds.extend(playback.advance(now, G::tempo(&self.options)));
            self.news.stale |= playback.is_settled() != was_settled;
        }
    }

    fn automatic_move(&self) -> Option<G::Move> {
        match turn(self.game()).filter(|_| self.unsettled().is_none())? {
            Turn::Forced(only) => Some(only),
            Turn::Bot => match self.thought.as_ref()?.poll() {
                // A search that failed must not leave the game stuck.
                Poll::Ready(answer) => answer.flatten().or_else(|| self.game().moves().first().copied()),
                Poll::Pending => None,
            },
            Turn::Person | Turn::Pause(_) => None,
        }
    }

    fn changed(&mut self) {
        (self.selection, self.selection_before_touch) = (None, None);
        (self.playback, self.thought) = (None, None);
        (self.unsaved, self.news.stale) = (true, true);
    }
}

/// Whose move it is; `None` once the game is over.
pub(super) fn turn<G: Playable>(game: &G) -> Option<Turn<G::Move>> {
    (!game.is_over()).then(|| game.turn())
}
