//! What a player has: settings, records, saved games, backups and share codes.

mod backup;
mod dealer;
mod records;
mod save_manager;
mod settings;
mod share_code;

pub use backup::{Backup, BackupDraft, BadBackup};
pub(crate) use dealer::Dealer;
pub(crate) use records::{GameResult, Records, Scoreboard};
pub(crate) use save_manager::{Generation, SaveManager};
pub(crate) use settings::{Settings, Switch};
pub(crate) use share_code::ShareCode;
