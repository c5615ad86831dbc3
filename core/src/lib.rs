//! Fivefold's core: it plays, draws and remembers five games, and knows nothing of phones.
//!
//! A shell needs only [`Arcade`]. The pure [`Rules`] and the opponents of each game are in [`games`].
#![warn(missing_docs)]

mod arcade;
mod backup;
mod base32;
mod campaign;
mod chance;
mod daily;
mod error;
mod game;
pub mod games;
mod grid;
mod json;
pub mod net;
mod party;
mod records;
pub mod rooms;
mod scene;
mod screens;
mod session;
mod settings;
mod shipped;
mod sound;
mod store;
mod text;

pub use arcade::{Advert, Arcade, Destination, Device, Effect, Frame, Needs, SpriteFrame};
pub use backup::{Backup, BadBackup};
pub use chance::{Chance, Seed};
pub use error::{Error, Impossible};
pub use game::{Budget, Rules, Side, Standing, Verdict};
pub use grid::{Cell, Direction};
pub use scene::{Area, Ink, Layer, Mark, Palette, Picture, Segment, Sprite, SpriteSheet, numerals};
pub use screens::{Block, Board, Card, Command, Figure, Item, Notice, Page, Panel, Phrases, Screen, Spot};
pub use session::{Gestures, Phase, Search, Touch, Viewport};
pub use sound::{Cue, Haptic, sound_file, sounds};
pub use store::Flush;
