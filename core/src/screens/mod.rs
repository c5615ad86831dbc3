//! Builds each screen from what is remembered.

mod board;
mod daily;
mod guide;
mod home;
mod icons;
mod map;
mod model;
mod options;
mod panel;
mod records;

pub use model::{Block, Board, Card, Command, Figure, Item, Notice, Page, Panel, Phrases, Screen, Spot};

use crate::arcade::{Action, Route};
use crate::text::say;
use crate::{Arcade, Error};

impl Arcade {
    /// What the route shows now.
    ///
    /// # Errors
    /// If there is no such screen.
    pub fn screen(&mut self, route: &str) -> Result<Screen, Error> {
        let page = match route.parse()? {
            Route::Board(slot) => return Ok(Screen::Playing { board: self.board(slot) }),
            Route::Home => self.home(),
            Route::Settings => self.settings_page(),
            Route::Daily => self.daily_page(),
            Route::Code => self.code_page(),
            Route::Details(slot) => self.details_page(slot).ok_or_else(|| Error::Route(route.into()))?,
            Route::Map(game) => self.map_page(game, game.about().campaign.ok_or_else(|| Error::Route(route.into()))?),
            Route::NewGame(game) => self.new_game_page(game),
            Route::Records(game) => self.records_page(game),
            Route::Guide(game) => self.guide_page(game),
        };
        Ok(Screen::Listing { page })
    }

    /// The words for a shell's own controls.
    pub fn phrases(&self) -> Phrases {
        Phrases { back: say!(self.text, "back"), more: say!(self.text, "more"), failure: say!(self.text, "failure") }
    }

    /// A button labelled with the message.
    fn command(&self, message: &str, action: &Action) -> Command {
        Command::new(say!(self.text, message), action)
    }

    fn link(&self, message: &str, route: Route) -> Command {
        self.command(message, &Action::Open(route))
    }
}
