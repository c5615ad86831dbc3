//! Gomoku in words.

use kurbo::{Point, Rect};

use super::view::{centre, stone};
use super::{Gomoku, Stone};
use crate::base::Cell;
use crate::game::{AccessibilityNode, Rules, Seat, Verdict, Voice, Words};
use crate::graphics::{Picture, rgb};
use crate::i18n::{Text, say};
use crate::ui::Figure;

impl Gomoku {
    /// Who holds a side, as messages select on it: `you`, `bot`, or between two people `named`, `black` or `white`.
    fn who(&self, voice: &Voice<Self>, side: Stone) -> &'static str {
        match self.bot() {
            Some(bot) if bot == side => "bot",
            Some(_) => "you",
            None if voice.options.name(side).is_empty() => side.name(),
            None => "named",
        }
    }

    /// A message about whoever holds a side.
    fn about(&self, voice: &Voice<Self>, message: &str, side: Stone) -> String {
        say!(voice.text, message, who = self.who(voice, side), name = voice.options.name(side))
    }

    /// How a crossing is marked on the board, as messages select on it.
    fn mark(&self, crossing: Cell) -> &'static str {
        if self.winning_row.as_ref().is_some_and(|row| row.contains(&crossing)) {
            "five"
        } else if self.played().last() == Some(&crossing) {
            "last"
        } else if self.winning_row.is_none() && self.is_forbidden(crossing) {
            "forbidden"
        } else {
            "none"
        }
    }
}

impl Words for Gomoku {
    fn figures(&self, voice: &Voice<Self>) -> Vec<Figure> {
        let lit = self.winner().unwrap_or(self.to_move());
        let figure = |side: Stone| Figure {
            badge: Some(Picture::of(Rect::new(-0.56, -0.56, 0.56, 0.56), |scene| {
                scene.disc(Point::ZERO, 0.5, rgb(0x9A948A));
                stone(scene, side);
            })),
            active: side == lit,
            ..Figure::new(self.about(voice, "gomoku-who", side), self.placed(side))
        };
        [Stone::Black, Stone::White].map(figure).into()
    }

    fn status(&self, voice: &Voice<Self>, selection: Option<Cell>) -> String {
        self.about(voice, if selection.is_some() { "gomoku-previewed" } else { "gomoku-turn" }, self.to_move())
    }

    fn summary(&self, voice: &Voice<Self>) -> String {
        say!(voice.text, "gomoku-summary", number = self.played().len() + 1, turn = self.status(voice, None))
    }

    fn result(&self, voice: &Voice<Self>) -> (String, String) {
        let text = voice.text;
        let last = self.to_move().rival();
        if self.standing().verdict == Some(Verdict::Drawn) {
            (say!(text, "gomoku-drawn"), say!(text, "gomoku-drawn-detail"))
        } else {
            (self.about(voice, "gomoku-won", last), say!(text, "gomoku-won-detail", stones = self.placed(last)))
        }
    }

    fn tell(&self, voice: &Voice<Self>, &crossing: &Cell) -> String {
        say!(voice.text, "gomoku-placed", stone = self.to_move().rival().name(), cell = voice.text.cell(crossing))
    }

    fn advice(&self, voice: &Voice<Self>, hint: Cell) -> String {
        say!(voice.text, "gomoku-advice", cell = voice.text.cell(hint))
    }

    fn seat_name(seat: Seat, text: &Text) -> String {
        let side = if seat == Stone::Black.seat() { Stone::Black } else { Stone::White };
        say!(text, "gomoku-who", who = side.name(), name = "")
    }

    fn accessibility_nodes(&self, voice: &Voice<Self>) -> Vec<AccessibilityNode<Cell>> {
        let text = voice.text;
        let verb = say!(voice.text, "gomoku-place");
        let node = |crossing: Cell| {
            let mark = self.mark(crossing);
            let stone = self.board.at(crossing).map_or("empty", Stone::name);
            AccessibilityNode {
                area: Rect::from_center_size(centre(crossing), (1.0, 1.0)),
                label: say!(text, "gomoku-crossing", stone = stone, mark = mark, cell = text.cell(crossing)),
                tap: Some((verb.clone(), crossing)),
                others: Vec::new(),
            }
        };
        Cell::all(self.board.size()).map(node).collect()
    }
}
