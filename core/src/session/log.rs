//! A history as it is saved: a start, and its moves as a list or packed into a string.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeOwned, Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use crate::base::json::Bounded;
use crate::game::Rules;

/// The most bytes of JSON in one move.
const LONGEST_MOVE: usize = 256;
/// The most bytes of JSON in one position.
const LONGEST_POSITION: usize = 64 << 10;
/// The characters that stand for the kinds of move in a packed line, in order.
const LETTERS: &[u8] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// A start and the moves from it. `Moves` is [`PackedMoves`] in a log that is to be written packed.
#[derive(Clone, Serialize)]
pub(super) struct Log<G: Rules, Moves = Vec<<G as Rules>::Move>> {
    pub start: G,
    pub moves: Moves,
    /// How many of the moves stand. The rest have been undone.
    pub played: usize,
}

/// Moves as one character each, which takes a sixth of the room in a long game of few kinds of move.
#[derive(Serialize, Deserialize)]
pub(super) struct PackedMoves<M> {
    kinds: Vec<M>,
    /// For each move, the one of the [`LETTERS`] that has the index of its kind.
    line: String,
}

impl<G: Rules> Log<G> {
    /// The same log with its moves packed, if that saves room.
    pub fn packed(&self) -> Option<Log<G, PackedMoves<G::Move>>> {
        let mut kinds = Vec::new();
        let mut line = String::new();
        for chosen in &self.moves {
            let index = kinds.iter().position(|kind| kind == chosen).unwrap_or(kinds.len());
            if index == kinds.len() {
                kinds.push(*chosen);
            }
            line.push(char::from(*LETTERS.get(index)?));
        }
        let saves_room = 2 * kinds.len() < line.len();
        saves_room.then(|| Log { start: self.start.clone(), moves: PackedMoves { kinds, line }, played: self.played })
    }

    /// Bytes that begin another log's if, and only if, that has the same start and begins with all these moves.
    pub fn line(&self) -> Vec<u8> {
        let mut line = serde_json::to_vec(&self.start).unwrap_or_default();
        for chosen in &self.moves {
            serde_json::to_writer(&mut line, chosen).ok();
            line.push(b',');
        }
        line
    }
}

/// A log as it is read, with limits on what each part may take.
#[derive(Deserialize)]
#[serde(bound = "")]
struct UncheckedLog<G: Rules> {
    start: Bounded<G, LONGEST_POSITION>,
    #[serde(deserialize_with = "read_moves")]
    moves: Vec<G::Move>,
    played: usize,
}

impl<'de, G: Rules> Deserialize<'de> for Log<G> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let UncheckedLog { start: Bounded(start), moves, played } = UncheckedLog::deserialize(deserializer)?;
        Ok(Self { start, moves, played })
    }
}

fn read_moves<'de, D: Deserializer<'de>, M: DeserializeOwned + Copy>(deserializer: D) -> Result<Vec<M>, D::Error> {
    deserializer.deserialize_any(MovesVisitor(PhantomData))
}

/// Reads moves in either form.
struct MovesVisitor<M>(PhantomData<M>);

impl<'de, M: DeserializeOwned + Copy> Visitor<'de> for MovesVisitor<M> {
    type Value = Vec<M>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("moves")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<M>, A::Error> {
        let mut moves = Vec::new();
        while let Some(Bounded::<M, LONGEST_MOVE>(chosen)) = list.next_element()? {
            moves.push(chosen);
        }
        Ok(moves)
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Vec<M>, A::Error> {
        let packed = PackedMoves::<Bounded<M, LONGEST_MOVE>>::deserialize(MapAccessDeserializer::new(fields))?;
        let unpack = |letter: u8| Some(packed.kinds.get(LETTERS.iter().position(|&known| known == letter)?)?.0);
        let moves: Option<Vec<M>> = packed.line.bytes().map(unpack).collect();
        moves.ok_or_else(|| A::Error::custom("one of its moves is of no kind that it lists"))
    }
}
