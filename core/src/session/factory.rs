//! Makes sessions of a game whose type the caller does not know.

use std::marker::PhantomData;

use serde::de::Error as _;
use serde_json::Value;

use super::game_session::GameSession;
use super::history::History;
use super::mode::Mode;
use super::{Deal, Session};
use crate::base::json;
use crate::game::{About, Choices, Playable, Setting};
use crate::storage::{DocumentKind, Store};

/// One game as the list of games holds it.
pub(crate) trait SessionFactory: Sync {
    fn about(&self) -> About;
    /// The choices with whatever is missing or senseless put right.
    fn complete(&self, choices: &Choices) -> Choices;
    /// The options on offer, given these choices.
    fn settings(&self, choices: &Choices) -> Vec<Setting>;
    /// Unpacks the game's tables.
    fn warm_up(&self);

    /// A new game.
    fn deal(&self, deal: Deal) -> Box<dyn Session>;
    /// The game that is saved as the document `name`.
    fn load(&self, store: &mut Store, name: &str) -> Option<Box<dyn Session>>;
    /// A game from a backup.
    fn import(&self, save: &Value) -> serde_json::Result<Box<dyn Session>>;
    /// A handsome position, to show where there is no game yet.
    fn showcase(&self) -> Box<dyn Session>;
}

/// The factory of the game `G`.
pub(crate) struct FactoryOf<G>(PhantomData<fn() -> G>);

impl<G> FactoryOf<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Playable> SessionFactory for FactoryOf<G> {
    fn about(&self) -> About {
        G::ABOUT
    }

    fn complete(&self, choices: &Choices) -> Choices {
        Choices::of(&G::tidy(choices.typed()))
    }

    fn settings(&self, choices: &Choices) -> Vec<Setting> {
        G::settings(&choices.typed())
    }

    fn warm_up(&self) {
        G::warm_up();
    }

    fn deal(&self, deal: Deal) -> Box<dyn Session> {
        let options = deal.options.typed();
        let Some(bare) = G::undealt(&options) else {
            let start = G::deal(&options, deal.seed);
            return resumed(deal, start);
        };
        let mut session = GameSession::new(deal, History::new(bare));
        session.mode = Mode::Dealing;
        Box::new(session)
    }

    fn load(&self, store: &mut Store, name: &str) -> Option<Box<dyn Session>> {
        let session: GameSession<G> = store.read(DocumentKind::Game, name)?;
        Some(Box::new(session))
    }

    fn import(&self, save: &Value) -> serde_json::Result<Box<dyn Session>> {
        let session: GameSession<G> = json::typed(save)?;
        if session.archive.count() > 0 {
            return Err(serde_json::Error::custom("its early moves are missing"));
        }
        Ok(Box::new(session))
    }

    fn showcase(&self) -> Box<dyn Session> {
        Box::new(GameSession::showing(G::showcase()))
    }
}

/// A session that starts from this position.
pub(crate) fn resumed(deal: Deal, position: impl Playable) -> Box<dyn Session> {
    Box::new(GameSession::new(deal, History::new(position)))
}
