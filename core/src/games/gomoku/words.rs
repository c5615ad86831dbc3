//! Gomoku in words.

use kurbo::{Point, Rect};

use super::view::{centre, stone};
use super::{Gomoku, Stone};
use crate::base::Cell;
use crate::game::{AccessibilityNode, Analysis, Rules, Verdict, Voice, Words};
use crate::graphics::{Picture, rgb};
use crate::i18n::say;
use crate::ui::Figure;

impl Gomoku {
    /// Who holds a side, as messages select on it: `you`, `bot`, or between two people `black` or `white`.
    fn who(&self, side: Stone) -> &'static str {
        self.bot().map_or(side.name(), |bot| if bot == side { "bot" } else { "you" })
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
            ..Figure::new(say!(voice.text, "gomoku-who", who = self.who(side)), self.placed(side))
        };
        [Stone::Black, Stone::White].map(figure).into()
    }

    fn status(&self, voice: &Voice<Self>, selection: Option<Cell>) -> String {
        say!(
            voice.text,
            if selection.is_some() { "gomoku-previewed" } else { "gomoku-turn" },
            who = self.who(self.to_move())
        )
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
            (
                say!(text, "gomoku-won", who = self.who(last)),
                say!(text, "gomoku-won-detail", stones = self.placed(last)),
            )
        }
    }

    fn tell(&self, voice: &Voice<Self>, &crossing: &Cell) -> String {
        say!(voice.text, "gomoku-placed", stone = self.to_move().rival().name(), cell = voice.text.cell(crossing))
    }

    fn advice(&self, voice: &Voice<Self>, hint: Cell) -> String {
        say!(voice.text, "gomoku-advice", cell = voice.text.cell(hint))
    }

    fn findings(&self, voice: &Voice<Self>, start: &Self, analysis: &Analysis<Cell>, _: &Self) -> String {
        match analysis.marked {
            Some(index) => say!(voice.text, "gomoku-findings", number = start.played().len() + index + 1),
            None => say!(voice.text, "gomoku-no-findings"),
        }
    }

    fn marked(voice: &Voice<Self>, shown: usize, length: usize) -> String {
        say!(voice.text, "gomoku-marked", shown = shown, length = length)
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
