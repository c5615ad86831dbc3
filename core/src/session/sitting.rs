//! One game being played: its history, whose turn it is, and the move on show.

use serde::Deserialize;

use super::errand::{Answer, Errand, HintResult};
use super::finger::GestureRecognizer;
use super::history::History;
use super::past::Past;
use super::playback::Playback;
use super::remote::Relay;
use super::replay::Replay;
use super::save::Save;
use super::{Deal, FrameEvents, Help, Playable, Ticket};
use crate::audio::Sound;
use crate::base::{Cell, Error};
use crate::game::{Analysis, Choices, Ranking, Turn, Verdict, Voice};
use crate::i18n::{Text, say};

#[derive(Deserialize)]
#[serde(bound = "", try_from = "Save<G>")]
pub(super) struct GameSession<G: Playable> {
    pub deal: Deal,
    pub help: Help,
    pub history: History<G>,
    pub past: Past<G>,
    /// The player's latest choices, of which only the live ones matter here.
    pub options: G::Options,
    pub selection: Option<Cell>,
    /// What to go back to if the touch is cancelled.
    pub selection_before_touch: Option<Cell>,
    pub finger: GestureRecognizer,
    pub playback: Option<Playback<G>>,
    pub errand: Option<Errand<G::Move>>,
    pub ticket: Option<Ticket<Option<Answer<G>>>>,
    pub counsel: Option<HintResult<G::Move>>,
    /// With the position that its line ends in.
    pub study: Option<(Analysis<G::Move>, G)>,
    /// While there is one, it is on show in place of the game.
    pub replay: Option<Box<Replay<G>>>,
    /// In a game whose moves are judged elsewhere.
    pub relay: Option<Relay<G>>,
    pub news: FrameEvents,
    pub unsaved: bool,
}

impl<G: Playable> GameSession<G> {
    pub fn new(deal: Deal, history: History<G>) -> Self {
        Self {
            options: deal.options.typed(),
            deal,
            help: Help::default(),
            history,
            past: Past::new(0),
            selection: None,
            selection_before_touch: None,
            finger: GestureRecognizer::default(),
            playback: None,
            errand: None,
            ticket: None,
            counsel: None,
            study: None,
            replay: None,
            relay: None,
            news: FrameEvents::default(),
            unsaved: true,
        }
    }

    /// A sitting that only shows a position.
    pub fn showing(position: G) -> Self {
        let deal = Deal { run: 0, seed: crate::base::Seed(0), options: Choices::default(), day: None };
        Self::new(deal, History::new(position))
    }

    /// The sitting whose board is on show.
    pub fn shown(&self) -> &Self {
        self.replay.as_ref().map_or(self, |replay| &replay.sitting)
    }

    pub fn is_undealt(&self) -> bool {
        self.errand == Some(Errand::Deal)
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

    /// Whether the game is in a person's hands: it is not being dealt, watched or replayed.
    pub fn is_live(&self) -> bool {
        self.replay.is_none()
            && self.relay.as_ref().is_none_or(Relay::takes_moves)
            && matches!(self.errand, None | Some(Errand::Hint))
    }

    pub fn can_ask(&self) -> bool {
        self.is_live() && turn(self.game()) == Some(Turn::Person)
    }

    /// Whether a person may play this move now.
    pub fn allows(&self, chosen: G::Move) -> Result<(), Error> {
        self.game().check(chosen).map_err(|refusal| Error::Move(refusal.to_string()))?;
        match turn(self.game()) {
            Some(Turn::Person | Turn::Pause(_)) if self.is_live() => Ok(()),
            _ => Err(Error::Move("it is not your turn".into())),
        }
    }

    /// The one door for every move, a person's or a bot's.
    pub fn play(&mut self, chosen: G::Move, text: &Text) -> Result<(), Error> {
        if let Some(relay) = &mut self.relay {
            self.history.now().check(chosen).map_err(|refusal| Error::Move(refusal.to_string()))?;
            (relay.asked, self.news.stale) = (Some(chosen), true);
            return Ok(());
        } else if G::redeals(chosen) {
            (self.errand, self.ticket, self.news.stale) = (Some(Errand::Redeal(chosen)), None, true);
            return Ok(());
        }
        let before = self.game().clone();
        let events = self.history.play(chosen).map_err(|refusal| Error::Move(refusal.to_string()))?;
        self.show(before, events, text);
        Ok(())
    }

    /// Plays a move that the app chose.
    pub fn play_unasked(&mut self, chosen: G::Move, text: &Text) {
        let played = self.play(chosen, text);
        debug_assert!(played.is_ok(), "the app chose {chosen:?}: {played:?}");
    }

    /// Shows the move that has just been played, and the result if it brought one.
    pub fn show(&mut self, before: G, events: G::Events, text: &Text) {
        let ending =
            matches!(turn(self.game()), None | Some(Turn::Pause(_))).then(|| match self.game().standing().verdict {
                Some(Verdict::Lost | Verdict::Drawn) => Sound::Lose,
                Some(Verdict::Ended) if G::ABOUT.ranking == Ranking::MostPoints => Sound::Lose,
                None | Some(Verdict::Won | Verdict::Ended) => Sound::Win,
            });
        self.errand.take_if(|_| self.history.now().is_over());
        self.animate(before, events, ending, text);
        if ending.is_some() {
            self.news.told.extend(<[String; 2]>::from(self.game().result(&self.voice(text))));
        }
    }

    pub fn animate(&mut self, before: G, events: G::Events, ending: Option<Sound>, text: &Text) {
        self.changed();
        let game = self.game();
        let (duration, mut sounds) = (game.duration(&events), game.sounds(&events));
        sounds.extend(ending.map(|sound| (duration, sound)));
        // Watched moves come faster than speech.
        let told = (self.errand != Some(Errand::Watch)).then(|| game.tell(&self.voice(text), &events));
        self.playback = Some(Playback::new(before, events, duration, game.afterglow(), sounds));
        self.news.told.extend(told);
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

    /// Runs the animation up to `now`, and then whatever is not a person's to do.
    pub fn tick(&mut self, now: f64, text: &Text) {
        self.run_playback(now);
        if self.relay.is_some() {
            self.catch_up(text);
            return self.run_playback(now);
        }
        self.collect(text);
        match turn(self.game()).filter(|_| self.unsettled().is_none()) {
            Some(Turn::Forced(only)) => self.play_unasked(only, text),
            Some(Turn::Pause(onward)) if self.errand == Some(Errand::Watch) => self.play_unasked(onward, text),
            _ => {}
        }
        self.run_playback(now);
        self.dispatch();
    }

    pub fn run_playback(&mut self, now: f64) {
        let hurried = self.errand == Some(Errand::Watch) || self.relay.as_ref().is_some_and(Relay::is_behind);
        let tempo = if hurried { 2.0 } else { G::tempo(&self.options) };
        if let Some(playback) = &mut self.playback {
            let was_settled = playback.is_settled();
            self.news.sounds.extend(playback.advance(now, tempo));
            self.news.stale |= playback.is_settled() != was_settled;
        }
        self.playback.take_if(|playback| playback.is_over());
    }

    /// Drops all that was about the last position.
    pub fn changed(&mut self) {
        (self.selection, self.selection_before_touch, self.playback) = (None, None, None);
        (self.ticket, self.counsel, self.study, self.replay) = (None, None, None, None);
        self.errand.take_if(|errand| *errand == Errand::Hint);
        (self.unsaved, self.news.stale) = (true, true);
    }
}

/// Whose move it is; `None` once the game is over.
pub(super) fn turn<G: Playable>(game: &G) -> Option<Turn<G::Move>> {
    (!game.is_over()).then(|| game.turn())
}
