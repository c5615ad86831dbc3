//! What is kept of a session.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::archive::Archive;
use super::game_session::GameSession;
use super::history::{History, Log};
use crate::base::{Impossible, Seed};
use crate::game::{Choices, Playable};
use crate::storage::Store;

/// How a game began.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Deal {
    /// A random number that tells this game from others on the same seed, so that the records count it once.
    pub run: u32,
    pub seed: Seed,
    pub options: Choices,
    /// The day, in a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<jiff::civil::Date>,
}

/// The kinds of help that the player has used in a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Help {
    pub undo: bool,
    pub hints: bool,
}

/// A copy of a game with every move in it. Calling it makes the JSON, which is slow for a long game.
pub(crate) type Export = Box<dyn FnOnce() -> Value + Send>;

/// A session's document.
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Save<G: Playable> {
    deal: Deal,
    help: Help,
    history: Log<G>,
    /// How many chunks of the archive come before the history.
    #[serde(rename = "chapters", default, skip_serializing_if = "is_zero")]
    chunks: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl<G: Playable> TryFrom<Save<G>> for GameSession<G> {
    type Error = Impossible;

    fn try_from(save: Save<G>) -> Result<Self, Impossible> {
        let mut session = Self::new(save.deal, History::replay(save.history)?);
        session.help = save.help;
        session.archive = Archive::new(save.chunks);
        session.is_unsaved = false;
        Ok(session)
    }
}

impl<G: Playable> GameSession<G> {
    /// Hands the session to the writer as the document `name`. A stand-in board is not saved.
    pub fn write(&mut self, store: &Store, name: &str) {
        self.is_unsaved = false;
        if self.mode.is_dealt() {
            self.archive.save(store, name);
            store.write(name, self.save_with(self.history.log().clone(), self.archive.count()));
        }
    }

    /// Moves chunks between the archive and the history, as the last change calls for.
    pub fn balance(&mut self, store: &mut Store, name: &str) {
        let chunks_before = self.archive.count();
        if self.is_retrying {
            self.is_retrying = false;
            self.archive.open_all(&mut self.history, store, name);
            self.history.seek(0);
        }
        self.archive.balance(&mut self.history, store, name);
        if self.archive.count() != chunks_before {
            self.is_unsaved = true;
        }
    }

    /// The game with its archive in it, for a backup; `None` until it is dealt.
    pub fn copy_whole(&mut self, store: &mut Store, name: &str) -> Option<Export> {
        if !self.mode.is_dealt() {
            return None;
        }
        let whole = self.archive.whole(&self.history, store, name);
        let save = self.save_with(whole.log().clone(), 0);
        Some(Box::new(move || serde_json::to_value(save).unwrap_or_default()))
    }

    fn save_with(&self, history: Log<G>, chunks: usize) -> Save<G> {
        Save { deal: self.deal.clone(), help: self.help, history, chunks }
    }
}
