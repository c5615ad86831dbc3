//! A game with its type taken off, for the list of games.

use std::marker::PhantomData;

use super::errand::Errand;
use super::history::History;
use super::sitting::GameSession;
use super::{Deal, Playable, Session};
use crate::base::json;
use crate::game::{About, Aids, Choices, Setting};
use crate::storage::Store;

pub(crate) trait Listing: Sync {
    fn about(&self) -> About;
    fn aids(&self) -> Aids;
    /// The choices with what is missing or senseless put right.
    fn complete(&self, choices: &Choices) -> Choices;
    fn settings(&self, choices: &Choices) -> Vec<Setting>;
    fn deal(&self, deal: Deal) -> Box<dyn Session>;
    fn load(&self, store: &mut Store, name: &str) -> Option<Box<dyn Session>>;
    fn import(&self, save: &serde_json::Value) -> serde_json::Result<Box<dyn Session>>;
    fn showcase(&self) -> Box<dyn Session>;
}

pub(crate) struct Listed<G>(PhantomData<fn() -> G>);

impl<G> Listed<G> {
    pub const GAME: Self = Self(PhantomData);
}

impl<G: Playable> Listing for Listed<G> {
    fn about(&self) -> About {
        G::ABOUT
    }

    fn aids(&self) -> Aids {
        G::AIDS
    }

    fn complete(&self, choices: &Choices) -> Choices {
        Choices::of(&G::tidy(choices.typed()))
    }

    fn settings(&self, choices: &Choices) -> Vec<Setting> {
        G::settings(&choices.typed())
    }

    fn deal(&self, deal: Deal) -> Box<dyn Session> {
        let (options, seed) = (deal.options.typed(), deal.seed);
        Box::new(match G::undealt(&options) {
            Some(bare) => GameSession { errand: Some(Errand::Deal), ..GameSession::new(deal, History::new(bare)) },
            None => GameSession::new(deal, History::new(G::deal(&options, seed))),
        })
    }

    fn load(&self, store: &mut Store, name: &str) -> Option<Box<dyn Session>> {
        Some(Box::new(store.read::<GameSession<G>>(name)?))
    }

    fn import(&self, save: &serde_json::Value) -> serde_json::Result<Box<dyn Session>> {
        let sitting: GameSession<G> = json::typed(save)?;
        if sitting.past.count == 0 {
            Ok(Box::new(sitting))
        } else {
            Err(serde::de::Error::custom("its early moves are missing"))
        }
    }

    fn showcase(&self) -> Box<dyn Session> {
        Box::new(GameSession::showing(G::showcase()))
    }
}

/// A session that starts from this position.
pub(crate) fn resumed(deal: Deal, position: impl Playable) -> Box<dyn Session> {
    Box::new(GameSession::new(deal, History::new(position)))
}
