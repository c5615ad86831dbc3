//! What a player has: settings, records, saved games, backups and share codes.

mod backup;
mod records;
mod save_manager;
mod settings;
mod share_code;

pub(crate) use backup::Contents;
pub use backup::{Backup, BadBackup};
pub(crate) use records::{Entry, Records, Table};
pub(crate) use save_manager::{Generation, SaveManager};
pub(crate) use settings::{Settings, Switch};
pub(crate) use share_code::Code;
