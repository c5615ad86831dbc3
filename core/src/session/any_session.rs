//! A session of any game, as the layers above hold it.

use serde_json::Value;

use super::animation::Animator;
use super::game_session::GameSession;
use super::job::JobHandle;
use super::mode::Mode;
use super::{Aid, Deal, Export, FrameEvents, Gestures, Help, Report, Rewind, Search, Touch, Viewport};
use crate::base::{Error, json};
use crate::game::{AccessibilityNode, Choices, Input, Playable, RenderState, Standing};
use crate::graphics::{Area, Layer, Picture, Scene, SpriteSheet, Theme};
use crate::i18n::Text;
use crate::storage::Store;
use crate::ui::Block;

/// An accessibility node in the view's units, with only the moves that a person may play now, each named and as JSON.
pub(crate) struct BoardNode {
    pub area: Area,
    pub label: String,
    pub tap: Option<(String, Value)>,
    pub others: Vec<(String, Value)>,
}

/// A game in progress, whichever it is. Screens get only `&self`, and so can change nothing.
pub(crate) trait Session: Send {
    // Facts.

    fn deal(&self) -> &Deal;
    fn help(&self) -> Help;
    fn standing(&self) -> Standing;
    /// The number of the level, in a campaign.
    fn level(&self) -> Option<u16>;
    /// The stars that a won level has earned.
    fn rating(&self) -> u8;
    /// How many moves there are, the undone and the archived ones included.
    fn move_count(&self) -> usize;
    /// Whether a new game would throw anything away.
    fn is_begun(&self) -> bool;
    fn can_rewind(&self, rewind: Rewind) -> bool;

    /// Whether it has been begun and has no result.
    fn is_unfinished(&self) -> bool {
        self.is_begun() && self.standing().verdict.is_none()
    }

    // Pictures and words.

    /// The board as it is on show. It has stamps only with a `sheet`.
    fn draw(&self, viewport: Viewport, theme: Theme, animate: bool, sheet: Option<&mut SpriteSheet>) -> Vec<Layer>;
    fn miniature(&self, theme: Theme) -> Picture;
    fn report(&self, text: &Text) -> Report;
    /// One line for the home screen.
    fn summary(&self, text: &Text) -> String;
    fn details(&self, text: &Text, theme: Theme) -> Vec<Block>;
    fn nodes(&self, viewport: Viewport, text: &Text) -> Vec<BoardNode>;
    fn gestures(&self, viewport: Viewport) -> Gestures;

    // Play.

    /// Takes up the player's live options.
    fn set_options(&mut self, choices: &Choices);
    fn touch(&mut self, touch: Touch, viewport: Viewport, text: &Text);
    /// Plays a person's move that came with a button or an accessibility action.
    fn play_json(&mut self, chosen: &Value, text: &Text) -> Result<(), Error>;
    fn rewind(&mut self, rewind: Rewind, text: &Text);
    fn aid(&mut self, aid: Aid, text: &Text);
    /// Moves on to the shell's time `now`, and gives what has happened since the last call.
    fn advance(&mut self, now: f64, text: &Text) -> FrameEvents;
    /// The job that is waiting for a thread, if nobody has taken it.
    fn claim_job(&mut self) -> Option<Search>;
    /// Cancels any job and animation, because nobody is looking.
    fn rest(&mut self);

    // Saving. `name` is the session's document, beside which its archive is kept.

    /// Whether the game has changed since it was saved.
    fn is_unsaved(&self) -> bool;
    /// Seals or opens a long game's early moves. It must follow every change.
    fn balance_archive(&mut self, store: &mut Store, name: &str);
    /// Reads the archive in, so that no later call waits for it.
    fn preload_archive(&mut self, store: &mut Store, name: &str);
    /// Reads the archive in, before the game is saved under another name.
    fn take_archive_along(&mut self, store: &mut Store, name: &str);
    fn save(&mut self, store: &Store, name: &str);
    /// A copy for a backup; `None` until the game is dealt.
    fn export(&mut self, store: &mut Store, name: &str) -> Option<Export>;
}

impl<G: Playable> GameSession<G> {
    /// The position on show and its animator, which are a replay's while there is one.
    fn on_show(&self) -> (&G, &Animator<G>) {
        match &self.mode {
            Mode::Replaying(replay) => (replay.history.now(), &replay.animator),
            _ => (self.game(), &self.animator),
        }
    }
}

impl<G: Playable> Session for GameSession<G> {
    fn deal(&self) -> &Deal {
        &self.deal
    }

    fn help(&self) -> Help {
        self.help
    }

    fn standing(&self) -> Standing {
        if !self.mode.is_dealt() {
            return Standing { verdict: None, score: 0, reached: None };
        }
        self.game().standing()
    }

    fn level(&self) -> Option<u16> {
        self.deal.options.number(G::ABOUT.campaign?.option)
    }

    fn rating(&self) -> u8 {
        self.game().rating()
    }

    fn move_count(&self) -> usize {
        self.archive.moves().saturating_add(self.history.len())
    }

    fn is_begun(&self) -> bool {
        self.history.len() > 0 || self.game().is_under_way() || self.standing().score > 0
    }

    fn can_rewind(&self, rewind: Rewind) -> bool {
        self.rewind_target(rewind).is_some()
    }

    fn draw(&self, viewport: Viewport, theme: Theme, animate: bool, sheet: Option<&mut SpriteSheet>) -> Vec<Layer> {
        let (game, animator) = self.on_show();
        let state = RenderState {
            theme,
            moment: if animate { animator.moment() } else { None },
            selection: self.selection,
            hint: self.mode.hint_on_show(),
            marked: matches!(&self.mode, Mode::Replaying(replay) if replay.progress().is_marked),
        };
        let mut scene = Scene::with_sheet(viewport.fit(game.extent()), sheet);
        game.draw(&state, &mut scene);
        scene.into_layers()
    }

    fn miniature(&self, theme: Theme) -> Picture {
        let state = RenderState { theme, moment: None, selection: None, hint: None, marked: false };
        Picture::of(self.game().extent().to_rect(), |scene| self.game().draw(&state, scene))
    }

    fn report(&self, text: &Text) -> Report {
        self.describe(text)
    }

    fn summary(&self, text: &Text) -> String {
        let voice = self.voice(text);
        if self.game().is_over() {
            let (headline, _detail) = self.game().result(&voice);
            return headline;
        }
        self.game().summary(&voice)
    }

    fn details(&self, text: &Text, theme: Theme) -> Vec<Block> {
        self.game().details(&self.voice(text), theme)
    }

    fn nodes(&self, viewport: Viewport, text: &Text) -> Vec<BoardNode> {
        if !self.mode.is_dealt() {
            return Vec::new();
        }
        let (game, _) = self.on_show();
        let scene = Scene::new(viewport.fit(game.extent()));
        let playable = |(label, chosen): (String, G::Move)| {
            self.check_persons_move(chosen).ok()?;
            Some((label, serde_json::to_value(chosen).ok()?))
        };
        let convert = |node: AccessibilityNode<G::Move>| BoardNode {
            area: scene.area(node.area),
            label: node.label,
            tap: node.tap.and_then(playable),
            others: node.others.into_iter().filter_map(playable).collect(),
        };
        game.accessibility_nodes(&self.voice(text)).into_iter().map(convert).collect()
    }

    fn gestures(&self, viewport: Viewport) -> Gestures {
        let extent = self.game().extent();
        match G::INPUT {
            Input::Taps => Gestures::Taps,
            Input::Drags => Gestures::Drags,
            Input::Swipes => Gestures::Swipes { area: Scene::new(viewport.fit(extent)).area(extent.to_rect()) },
        }
    }

    fn set_options(&mut self, choices: &Choices) {
        self.options = choices.typed();
        self.selection = None;
    }

    fn touch(&mut self, touch: Touch, viewport: Viewport, text: &Text) {
        self.follow_touch(touch, viewport, text);
    }

    fn play_json(&mut self, chosen: &Value, text: &Text) -> Result<(), Error> {
        let chosen = json::typed(chosen).map_err(|error| Error::Action(error.to_string()))?;
        self.check_persons_move(chosen)?;
        self.play(chosen, text)
    }

    fn rewind(&mut self, rewind: Rewind, text: &Text) {
        self.jump(rewind, text);
    }

    fn aid(&mut self, aid: Aid, text: &Text) {
        self.give_aid(aid, text);
    }

    fn advance(&mut self, now: f64, text: &Text) -> FrameEvents {
        self.tick(now, text);
        FrameEvents {
            is_moving: self.is_moving(),
            has_job: self.job.as_ref().is_some_and(JobHandle::is_unclaimed),
            ..std::mem::take(&mut self.events)
        }
    }

    fn claim_job(&mut self) -> Option<Search> {
        self.job.as_mut()?.claim()
    }

    fn rest(&mut self) {
        self.come_to_rest();
    }

    fn is_unsaved(&self) -> bool {
        self.is_unsaved
    }

    fn balance_archive(&mut self, store: &mut Store, name: &str) {
        self.balance(store, name);
    }

    fn preload_archive(&mut self, store: &mut Store, name: &str) {
        self.archive.preload(store, name);
    }

    fn take_archive_along(&mut self, store: &mut Store, name: &str) {
        self.archive.take_along(store, name);
    }

    fn save(&mut self, store: &Store, name: &str) {
        self.write(store, name);
    }

    fn export(&mut self, store: &mut Store, name: &str) -> Option<Export> {
        self.copy_whole(store, name)
    }
}
