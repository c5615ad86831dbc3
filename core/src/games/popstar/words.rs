//! PopStar in words.

use kurbo::Rect;

use super::board::{Star, bonus, points};
use super::groups::Groups;
use super::view::centre;
use super::{Events, Move, PopStar};
use crate::base::Cell;
use crate::game::{AccessibilityNode, Voice, Words};
use crate::i18n::say;
use crate::ui::Figure;

impl Words for PopStar {
    fn figures(&self, voice: &Voice<Self>) -> Vec<Figure> {
        let target = self.level.target();
        let progress = Some((self.score as f32 / target as f32).min(1.0));
        vec![
            Figure::new(say!(voice.text, "score"), self.score).active(),
            Figure { progress, ..Figure::new(say!(voice.text, "popstar-target", level = self.level.number()), target) },
        ]
    }

    fn status(&self, voice: &Voice<Self>, selection: Option<Cell>) -> String {
        match selection.and_then(|cell| self.board.group(cell).ok()).map(|group| group.len() as u32) {
            Some(stars) => say!(voice.text, "popstar-selected", stars = stars, points = points(stars)),
            None => say!(voice.text, "popstar-status", short = self.level.target().saturating_sub(self.score)),
        }
    }

    fn summary(&self, voice: &Voice<Self>) -> String {
        say!(voice.text, "popstar-summary", level = self.level.number(), score = self.score)
    }

    fn result(&self, voice: &Voice<Self>) -> (String, String) {
        let text = voice.text;
        let level = self.level.number();
        let left = self.board.left();
        if self.is_passed() {
            (say!(text, "popstar-passed", level = level), say!(text, "popstar-bonus", left = left, bonus = bonus(left)))
        } else {
            let short = self.level.target().saturating_sub(self.score);
            (
                say!(text, "popstar-failed", level = level),
                say!(text, "popstar-short", score = self.score, short = short),
            )
        }
    }

    fn onward(voice: &Voice<Self>) -> String {
        say!(voice.text, "popstar-onward")
    }

    fn tell(&self, voice: &Voice<Self>, events: &Events) -> String {
        match events {
            Events::Popped(pop) => {
                say!(voice.text, "popstar-popped", stars = pop.group.len(), points = pop.gained, score = self.score)
            }
            Events::Dealt => {
                say!(voice.text, "popstar-dealt", level = self.level.number(), target = self.level.target())
            }
        }
    }

    fn advice(&self, voice: &Voice<Self>, hint: Move) -> String {
        let Move::Tap(cell) = hint else { return say!(voice.text, "popstar-onward") };
        say!(voice.text, "popstar-advice", stars = Groups::of(&self.board).size(cell), cell = voice.text.cell(cell))
    }

    fn accessibility_nodes(&self, voice: &Voice<Self>) -> Vec<AccessibilityNode<Move>> {
        let text = voice.text;
        let groups = Groups::of(&self.board);
        let node = |(cell, star): (Cell, Star)| AccessibilityNode {
            area: Rect::from_center_size(centre(cell), (1.0, 1.0)),
            label: say!(text, "popstar-star", star = star.0, group = groups.size(cell), cell = text.cell(cell)),
            tap: Some((say!(text, "popstar-pop", points = points(groups.size(cell) as u32)), Move::Tap(cell))),
            others: Vec::new(),
        };
        self.board.stars().map(node).collect()
    }
}
