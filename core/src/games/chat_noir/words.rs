//! Chat Noir in words.

use kurbo::Rect;

use super::cells::Cells;
use super::view::{ROW, centre};
use super::{ChatNoir, Events, Field};
use crate::base::Cell;
use crate::game::{AccessibilityNode, Voice, Words};
use crate::i18n::say;
use crate::ui::Figure;

impl Words for ChatNoir {
    fn figures(&self, voice: &Voice<Self>) -> Vec<Figure> {
        let shown = |number: Option<usize>| number.map_or_else(|| "–".into(), |number| number.to_string());
        vec![
            Figure::new(say!(voice.text, "chat-noir-walls"), self.walls).active(),
            Figure::new(say!(voice.text, "chat-noir-par"), shown(self.par().map(usize::from))),
            Figure::new(say!(voice.text, "chat-noir-steps"), shown(self.field.distance())),
        ]
    }

    fn status(&self, voice: &Voice<Self>, _: Option<Cell>) -> String {
        say!(voice.text, "chat-noir-status", steps = self.field.distance().unwrap_or(0))
    }

    fn summary(&self, voice: &Voice<Self>) -> String {
        say!(voice.text, "chat-noir-summary", walls = self.walls)
    }

    fn result(&self, voice: &Voice<Self>) -> (String, String) {
        let id = if self.field.is_trapped() { "chat-noir-won" } else { "chat-noir-lost" };
        (say!(voice.text, id), say!(voice.text, &format!("{id}-detail"), walls = self.walls, stars = self.stars()))
    }

    fn tell(&self, voice: &Voice<Self>, events: &Events) -> String {
        let text = voice.text;
        let steps = self.field.distance().unwrap_or(0);
        let built = say!(text, "chat-noir-built", cell = text.cell(events.wall));
        let hopped = events.step.map(|to| say!(text, "chat-noir-hopped", cell = text.cell(to), steps = steps));
        match hopped {
            Some(hopped) => format!("{built} {hopped}"),
            None => built,
        }
    }

    fn advice(&self, voice: &Voice<Self>, wall: Cell) -> String {
        say!(voice.text, "chat-noir-advice", cell = voice.text.cell(wall))
    }

    fn accessibility_nodes(&self, voice: &Voice<Self>) -> Vec<AccessibilityNode<Cell>> {
        let text = voice.text;
        let field = &self.field;
        let verb = say!(voice.text, "chat-noir-build");
        let node = |cell: Cell| {
            let holds = contents(field, cell);
            AccessibilityNode {
                area: Rect::from_center_size(centre(cell), (1.0, ROW)),
                label: say!(text, "chat-noir-cell", holds = holds, cell = text.cell(cell)),
                tap: Some((verb.clone(), cell)),
                others: Vec::new(),
            }
        };
        Cell::all(field.size).map(node).collect()
    }
}

/// What is on a cell or notable about it, as messages select on it.
fn contents(field: &Field, cell: Cell) -> &'static str {
    let here = Cells::of(cell);
    if cell == field.cat {
        "cat"
    } else if field.is_wall(cell) {
        "wall"
    } else if here.around().meets(Cells::of(field.cat)) {
        "beside"
    } else if here.meets(field.edge()) {
        "edge"
    } else {
        "free"
    }
}
