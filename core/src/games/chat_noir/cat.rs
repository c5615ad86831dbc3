//! The cats. A step depends on the board alone, and saves replay it, so no cat may ever change its ways.

use serde::{Deserialize, Serialize};

use super::Field;
use super::cells::Cells;
use crate::Cell;

/// How the cat chooses its step.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Cat {
    /// Takes the first step of a shortest way out.
    #[default]
    Classic,
}

impl Cat {
    /// Where the cat goes; `None` if it is trapped or already out.
    pub fn step(self, field: &Field) -> Option<Cell> {
        let around = Cells::of(field.cat).around();
        let nearer = field.rings().find(|ring| ring.meets(around)).filter(|_| !field.is_escaped())?;
        (nearer & around).iter().next()
    }
}
