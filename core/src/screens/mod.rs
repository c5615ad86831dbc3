//! Builds each screen from what is remembered.

mod about;
mod board;
mod daily;
mod guide;
mod home;
mod licences;
mod map;
mod meet;
mod options;
mod panel;
mod records;
mod room;

use crate::ui::{Block, Board, Card, Command, Figure, Item, Page, Panel, Phrases, Screen};

use crate::app::Arcade;
use crate::base::Error;
use crate::catalog::SlotKind;
use crate::i18n::say;
use crate::navigation::{Action, Route};

impl Arcade {
    /// What the route shows now.
    ///
    /// # Errors
    /// If there is no such screen.
    pub fn screen(&mut self, route: &str) -> Result<Screen, Error> {
        self.pump();
        let page = match route.parse()? {
            Route::Board(slot) if slot.shelf == SlotKind::Room => return Ok(self.room_screen()),
            Route::Board(slot) => return Ok(Screen::Playing { board: self.board(slot) }),
            Route::Home => self.home(),
            Route::Settings => self.settings_page(),
            Route::Daily => self.daily_page(),
            Route::Code => self.code_page(),
            Route::Meet => self.meet_page(),
            Route::Room => self.room_page(),
            Route::Details(slot) => self.details_page(slot).ok_or_else(|| Error::Route(route.into()))?,
            Route::Map(game) => self.map_page(game, game.about().campaign.ok_or_else(|| Error::Route(route.into()))?),
            Route::NewGame(game) => self.new_game_page(game),
            Route::Records(game) => self.records_page(game),
            Route::Guide(game) => self.guide_page(game),
            Route::About => self.about_page(),
            Route::Licences => self.licences_page(),
            Route::Licence(index) => self.licence_page(index).ok_or_else(|| Error::Route(route.into()))?,
        };
        Ok(Screen::Listing { page })
    }

    /// The words for a shell's own controls.
    pub fn phrases(&self) -> Phrases {
        Phrases {
            back: say!(self.text, "back"),
            more: say!(self.text, "more"),
            failure: say!(self.text, "failure"),
            exported: say!(self.text, "export-done"),
        }
    }

    /// A button labelled with the message.
    fn command(&self, message: &str, action: &Action) -> Command {
        Command::new(say!(self.text, message), action)
    }

    fn link(&self, message: &str, route: Route) -> Command {
        self.command(message, &Action::Open(route))
    }
}
