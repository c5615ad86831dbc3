//! One game in the library: its document, and what the index knows of it.

use jiff::civil::Date;
use serde::de::Error as _;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::GameKey;
use crate::base::Seed;
use crate::catalog::{GameId, Slot, SlotKind};
use crate::session::{Document, Layout, Session};
use crate::storage::{DocumentKind, Read, Reader};

/// The subfolder of the saves that holds the library's games.
pub(super) const FOLDER: &str = "library";

/// A game that is not in hand.
#[derive(Deserialize)]
#[serde(try_from = "KeptDocument<Box<RawValue>>")]
pub(crate) struct KeptGame {
    /// Where it was played.
    pub slot: Slot,
    /// The day of its last move, which format 1 did not note.
    pub date: Option<Date>,
    /// Its place among the games of one day; a later one has a greater number.
    pub order: u64,
    /// The game, whole.
    pub session: Box<dyn Session>,
}

/// A kept game as it is written.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct KeptDocument<Save = Document, Place = Slot> {
    pub slot: Place,
    pub date: Option<Date>,
    pub order: u64,
    pub save: Save,
}

impl TryFrom<KeptDocument<Box<RawValue>>> for KeptGame {
    type Error = serde_json::Error;

    fn try_from(KeptDocument { slot, date, order, save }: KeptDocument<Box<RawValue>>) -> serde_json::Result<Self> {
        let session = slot.game.factory().restore(save.get()).map_err(serde_json::Error::custom)?;
        Ok(Self { slot, date, order, session })
    }
}

/// What all the lines of one game have in common, however they branch.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Lineage {
    game: GameId,
    run: u32,
    seed: u32,
    part: u16,
}

/// What history and the records need to know of a game without reading it.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub game: GameId,
    pub kind: SlotKind,
    pub date: Option<Date>,
    pub order: u64,
    pub run: u32,
    seed: Seed,
    pub part: u16,
    /// The day, in a daily game.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// The score after its last move.
    pub score: u64,
}

impl Summary {
    pub fn of(slot: Slot, date: Option<Date>, order: u64, session: &dyn Session) -> Self {
        let deal = session.deal();
        let (standing, _help) = session.outcome();
        Self {
            game: slot.game,
            kind: slot.kind,
            date,
            order,
            run: deal.run,
            seed: deal.seed,
            part: deal.part,
            day: deal.day,
            score: standing.score,
        }
    }

    pub fn lineage(&self) -> Lineage {
        Lineage { game: self.game, run: self.run, seed: self.seed.0, part: self.part }
    }

    /// Whether this is a later board of the other's run.
    pub fn follows(&self, other: &Self) -> bool {
        self.part > other.part && Lineage { part: other.part, ..self.lineage() } == other.lineage()
    }
}

impl KeptGame {
    pub fn read(reader: &Reader, key: GameKey) -> Read<Self> {
        reader.read(DocumentKind::KeptGame, &document_name(key))
    }

    /// The key covers all that the index holds but the order, so that an entry of the index is never out of date.
    pub fn key(&self) -> GameKey {
        let session = &self.session;
        let facts = serde_json::to_vec(&(self.slot, self.date, session.deal(), session.help())).unwrap_or_default();
        GameKey::of([&facts, &session.line()])
    }

    pub fn summary(&self) -> Summary {
        Summary::of(self.slot, self.date, self.order, self.session.as_ref())
    }

    pub fn document(&self, layout: Layout) -> KeptDocument {
        KeptDocument { slot: self.slot, date: self.date, order: self.order, save: self.session.document(layout) }
    }
}

/// The name of a kept game's document in the store.
pub(crate) fn document_name(key: GameKey) -> String {
    format!("{FOLDER}/{key}")
}
