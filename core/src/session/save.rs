//! What is kept of a sitting.

use serde::{Deserialize, Serialize};

use super::history::{History, Log};
use super::past::Past;
use super::sitting::GameSession;
use super::{Deal, Help, Playable};
use crate::base::Impossible;

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Save<G: Playable> {
    deal: Deal,
    help: Help,
    history: Log<G>,
    /// How many sealed chapters come before the history.
    #[serde(default, skip_serializing_if = "is_zero")]
    chapters: usize,
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}

impl<G: Playable> TryFrom<Save<G>> for GameSession<G> {
    type Error = Impossible;

    fn try_from(save: Save<G>) -> Result<Self, Impossible> {
        Ok(Self {
            help: save.help,
            past: Past::new(save.chapters),
            unsaved: false,
            ..Self::new(save.deal, History::replay(save.history)?)
        })
    }
}

impl<G: Playable> GameSession<G> {
    pub fn to_save(&self) -> Save<G> {
        Save {
            deal: self.deal.clone(),
            help: self.help,
            history: self.history.log().clone(),
            chapters: self.past.count,
        }
    }
}
