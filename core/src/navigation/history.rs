//! Which games a page of history lists.

use std::fmt;
use std::str::FromStr;

use crate::base::Error;
use crate::catalog::GameId;

/// A part of the player's games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Filter {
    All,
    Starred,
    Of(GameId),
}

/// One page of history, counted from 0 for the newest games.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct HistoryPage {
    pub filter: Filter,
    pub number: u16,
}

impl HistoryPage {
    pub fn first(filter: Filter) -> Self {
        Self { filter, number: 0 }
    }
}

impl fmt::Display for HistoryPage {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.filter {
            Filter::All => write!(formatter, "all")?,
            Filter::Starred => write!(formatter, "starred")?,
            Filter::Of(game) => write!(formatter, "{game}")?,
        }
        if self.number > 0 {
            write!(formatter, ":{}", self.number)?;
        }
        Ok(())
    }
}

impl FromStr for HistoryPage {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let (filter, number) = name.split_once(':').unwrap_or((name, "0"));
        let filter = match filter {
            "" | "all" => Filter::All,
            "starred" => Filter::Starred,
            game => Filter::Of(game.parse()?),
        };
        Ok(Self { filter, number: number.parse().map_err(|_| Error::Route(name.into()))? })
    }
}
