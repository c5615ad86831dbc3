//! A [`GameSession`] of any game, as the rest of the app sees it.

use serde_json::Value;

use super::errand::{Errand, HintResult};
use super::past::CHAPTER;
use super::remote::Relay;
use super::sitting::{GameSession, turn};
use super::{
    Aid, Deal, FrameEvents, Gestures, Help, Phase, Playable, Report, Rewind, Search, Session, Ticket, Touch, Viewport,
};
use crate::base::{Error, json};
use crate::catalog::Slot;
use crate::game::{Choices, Input, InputResult, RenderState, Standing};
use crate::graphics::{Layer, Picture, Scene, SpriteSheet, Theme};
use crate::i18n::{Text, say};
use crate::navigation::Action;
use crate::storage::Store;
use crate::ui::{Block, Command, Spot};

impl<G: Playable> Session for GameSession<G> {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn help(&self) -> Help {
        self.help
    }

    fn standing(&self) -> Standing {
        if self.is_undealt() { Standing { verdict: None, score: 0, reached: None } } else { self.game().standing() }
    }

    fn level(&self) -> Option<u16> {
        self.deal.options.get("level").as_u64()?.try_into().ok().filter(|_| G::ABOUT.campaign.is_some())
    }

    fn rating(&self) -> u8 {
        self.game().rating()
    }

    fn is_begun(&self) -> bool {
        self.history.len() > 0 || self.game().is_under_way() || self.standing().score > 0
    }

    fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    fn moves(&self) -> usize {
        self.past.count.saturating_mul(CHAPTER).saturating_add(self.history.len())
    }

    fn page(&mut self, store: &mut Store, name: &str) {
        self.turn_pages(store, name);
    }

    fn take_along(&mut self, store: &mut Store, name: &str) {
        self.past.take_along(store, name);
    }

    fn save(&mut self, store: &Store, name: &str) {
        if !self.is_undealt() {
            self.past.save(store, name);
            store.write(name, self.to_save());
        }
    }

    fn export(&mut self, store: &mut Store, name: &str) -> Option<Value> {
        self.open_chapters(usize::MAX, store, name);
        serde_json::to_value(self.to_save()).ok().filter(|_| !self.is_undealt())
    }

    fn prefer(&mut self, choices: &Choices) {
        self.options = choices.typed();
        self.selection = None;
    }

    fn touch(&mut self, touch: Touch, viewport: Viewport, text: &Text) {
        match touch.phase {
            // The touch that ends watching is no move.
            Phase::Down if self.errand == Some(Errand::Watch) => return self.stop_asking(),
            Phase::Down => self.selection_before_touch = self.selection,
            Phase::Cancelled => self.select(self.selection_before_touch),
            Phase::Moved | Phase::Up => {}
        }
        let gesture = self.finger.follow(touch, viewport.fit(self.game().extent()).inverse());
        let Some(gesture) = gesture.filter(|_| self.can_ask()) else { return };
        match self.game().read(gesture, self.selection, &self.options) {
            InputResult::Play(chosen) => self.play(chosen, text).unwrap_or_else(|_| self.refuse(text)),
            InputResult::Select(selection) => self.select(selection),
            InputResult::Nothing => {}
        }
    }

    fn play_json(&mut self, chosen: &Value, text: &Text) -> Result<(), Error> {
        let chosen = json::typed(chosen).map_err(|error| Error::Action(error.to_string()))?;
        self.allows(chosen)?;
        self.play(chosen, text)
    }

    fn destination(&self, rewind: Rewind) -> Option<usize> {
        match rewind {
            Rewind::Undo => self.undo_to(),
            Rewind::Redo => self.redo_to(),
            Rewind::Retry => self.undo_to().and(Some(0)),
        }
    }

    fn rewind(&mut self, rewind: Rewind, text: &Text) {
        if let Some(played) = self.destination(rewind) {
            self.seek(played);
            self.past.rewound = rewind == Rewind::Retry;
            self.news.told.push(say!(text, &format!("{}-done", rewind.name())));
        }
    }

    fn aid(&mut self, aid: Aid, text: &Text) {
        self.give(aid, text);
    }

    fn advance(&mut self, now: f64, text: &Text) -> FrameEvents {
        if let Some(replay) = &mut self.replay {
            replay.tick(now, text);
            return FrameEvents {
                moving: replay.sitting.playback.is_some(),
                ..std::mem::take(&mut replay.sitting.news)
            };
        }
        self.tick(now, text);
        let think = self.ticket.as_ref().is_some_and(Ticket::is_unclaimed);
        let moving = self.playback.is_some() || self.relay.as_ref().is_some_and(Relay::is_behind);
        FrameEvents { moving, think, ..std::mem::take(&mut self.news) }
    }

    fn search(&mut self) -> Option<Search> {
        self.ticket.as_mut()?.claim()
    }

    fn rest(&mut self) {
        self.stop_asking();
        (self.ticket, self.playback, self.replay) = (None, None, None);
    }

    fn draw(&self, viewport: Viewport, theme: Theme, animate: bool, sheet: Option<&mut SpriteSheet>) -> Vec<Layer> {
        let shown = self.shown();
        let moment = shown.playback.as_ref().filter(|_| animate).map(|playback| playback.moment());
        let hint = if let Some(HintResult::Play(hint)) = shown.counsel { Some(hint) } else { None };
        let marked = self.replay.as_ref().is_some_and(|replay| replay.progress().marked);
        let mut scene = Scene::with_sheet(viewport.fit(shown.game().extent()), sheet);
        shown.game().draw(&RenderState { theme, moment, selection: shown.selection, hint, marked }, &mut scene);
        scene.into_layers()
    }

    fn miniature(&self, theme: Theme) -> Picture {
        let stage = RenderState { theme, moment: None, selection: None, hint: None, marked: false };
        Picture::of(self.game().extent().to_rect(), |scene| self.game().draw(&stage, scene))
    }

    fn report(&self, text: &Text) -> Report {
        self.describe(text)
    }

    fn summary(&self, text: &Text) -> String {
        let voice = self.voice(text);
        if turn(self.game()).is_some() { self.game().summary(&voice) } else { self.game().result(&voice).0 }
    }

    fn details(&self, text: &Text, theme: Theme) -> Vec<Block> {
        self.game().details(&self.voice(text), theme)
    }

    fn spots(&self, slot: Slot, viewport: Viewport, text: &Text) -> Vec<Spot> {
        if self.is_undealt() {
            return Vec::new();
        }
        let scene = Scene::new(viewport.fit(self.game().extent()));
        let command = |(label, chosen): (String, G::Move)| {
            self.allows(chosen).ok()?;
            Some(Command::new(label, &Action::Play(slot, serde_json::to_value(chosen).ok()?)))
        };
        let places = self.shown().game().accessibility_nodes(&self.voice(text)).into_iter();
        places
            .map(|place| Spot {
                area: scene.area(place.area),
                label: place.label,
                tap: place.tap.and_then(command),
                others: place.others.into_iter().filter_map(command).collect(),
            })
            .collect()
    }

    fn gestures(&self, viewport: Viewport) -> Gestures {
        let extent = self.game().extent();
        match G::INPUT {
            Input::Taps => Gestures::Taps,
            Input::Drags => Gestures::Drags,
            Input::Swipes => Gestures::Swipes { area: Scene::new(viewport.fit(extent)).area(extent.to_rect()) },
        }
    }
}
