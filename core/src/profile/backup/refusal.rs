//! Why a file is not imported.

use super::Backup;
use crate::i18n::{Text, say};

/// The most characters of a parser's message that a player is shown. It can quote the file, at any length.
const LONGEST_DETAIL: usize = 120;

/// Why a file is not imported.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say it")]
pub enum BadBackup {
    #[error("the file is larger than {} MB", Backup::LARGEST >> 20)]
    TooLarge,
    #[error("the file is nested more than {} deep", Backup::DEEPEST)]
    TooDeep,
    #[error("the file is empty")]
    Empty,
    #[error("the file is not text in UTF-8 or UTF-16")]
    NotText,
    #[error("the file is cut short, or is not JSON: {0}")]
    NotJson(String),
    #[error("the file is not a Fivefold backup")]
    NotBackup,
    #[error("the backup is from a newer Fivefold: update this one")]
    Newer,
    #[error("the backup is damaged: {0}")]
    Damaged(String),
}

impl BadBackup {
    /// The cause, in the player's language.
    pub(crate) fn words(&self, text: &Text) -> String {
        match self {
            Self::TooLarge => say!(text, "import-too-large", limit = Backup::LARGEST >> 20),
            Self::TooDeep => say!(text, "import-too-deep", limit = Backup::DEEPEST),
            Self::Empty => say!(text, "import-empty"),
            Self::NotText | Self::NotBackup => say!(text, "import-not-backup"),
            Self::Newer => say!(text, "import-newer"),
            Self::NotJson(detail) | Self::Damaged(detail) => {
                let detail: String = detail.chars().take(LONGEST_DETAIL).collect();
                say!(text, "import-damaged", detail = detail)
            }
        }
    }
}
