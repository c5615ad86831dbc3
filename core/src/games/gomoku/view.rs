//! Shaded stones on wood. The unit is the gap between two lines.

use kurbo::{BezPath, Circle, Line, Point, Rect, Size, Vec2};

use super::{Board, Gomoku, Options, Stone};
use crate::audio::Sound;
use crate::base::{Cell, Seed};
use crate::game::reviewing::marks;
use crate::game::{Game, Gesture, Input, InputResult, RenderState, ReviewMarks, Rules, View};
use crate::graphics::{Colour, Fill, Scene, Theme, ease_out, lerp, outline, phase, rgb, scatter};

const PLACE_MS: f64 = 160.0;
/// The pause after a stone lands. A reply that came at once would seem part of the player's own move.
const PAUSE_MS: f64 = 140.0;
/// The time to strike the winning row through.
const STRIKE_MS: f64 = 300.0;
/// The wood outside the outermost lines.
const MARGIN: f64 = 0.85;
const MARK: Colour = rgb(0xE5483C);
/// A second tap this near the previewed crossing confirms it, even if another crossing is nearer.
const CONFIRM_RADIUS: f64 = 0.75;
/// The radius of the preview's lens, in the gaps that it shows.
const LENS_REACH: f64 = 1.92;
const LINES: Colour = rgb(0x5E3F1C);

pub(super) fn centre(crossing: Cell) -> Point {
    Point::new(MARGIN + f64::from(crossing.column), MARGIN + f64::from(crossing.row))
}

impl View for Gomoku {
    const INPUT: Input = Input::Drags;

    fn showcase() -> Self {
        let mut game = Self::deal(&Options::default(), Seed(0));
        let rows = [7, 6, 8, 6, 6, 8, 9, 7, 7, 5, 8, 4, 9, 9, 5, 10, 8, 8, 4];
        let columns = [7, 8, 6, 6, 7, 7, 5, 9, 5, 7, 10, 6, 8, 6, 9, 4, 4, 5, 9];
        for (row, column) in rows.into_iter().zip(columns) {
            let placed = game.play(Cell::new(row, column));
            debug_assert!(placed.is_ok());
        }
        game
    }

    fn extent(&self) -> Size {
        extent(self.board.size())
    }

    fn read(&self, gesture: Gesture, selection: Option<Cell>, options: &Options) -> InputResult<Cell> {
        let (point, tapped) = match gesture {
            Gesture::Tap(point) => (point, true),
            Gesture::Drag(point) if options.preview => (point, false),
            _ => return InputResult::Nothing,
        };
        if !self.extent().to_rect().contains(point) {
            return InputResult::Select(None);
        }
        let line = |at: f64| ((at - MARGIN).round() as u8).min(self.board.size() - 1);
        let crossing = Cell::new(line(point.y), line(point.x));
        let confirmed = selection.filter(|&previewed| centre(previewed).distance(point) < CONFIRM_RADIUS);
        let is_legal = self.check(crossing).is_ok();
        if !tapped {
            return if is_legal { InputResult::Select(Some(crossing)) } else { InputResult::Nothing };
        }
        if let Some(previewed) = confirmed {
            return InputResult::Play(previewed);
        }
        // An illegal tap is played at once, so that the player hears why it is refused.
        if is_legal && options.preview { InputResult::Select(Some(crossing)) } else { InputResult::Play(crossing) }
    }

    fn draw(&self, state: &RenderState<Self>, scene: &mut Scene) {
        let ms = state.moment.as_ref().map_or(f64::INFINITY, |moment| moment.ms);
        scene.sprite((self.board.size(), state.theme), empty_board);
        if let Some((&last, earlier)) = self.played().split_last() {
            scene.sprite(earlier, stones);
            let landed = ease_out(phase(ms, 0.0, PLACE_MS));
            scene.faded(0.3 + landed, |scene| {
                scene.at(centre(last), lerp(1.5, 1.0, landed), |scene| stone(scene, self.to_move().rival()))
            });
        }
        if let Some([first, .., last]) = self.winning_row.as_deref() {
            let struck = ease_out(phase(ms, PLACE_MS, STRIKE_MS));
            let line = Line::new(centre(*first), centre(*first).lerp(centre(*last), struck));
            scene.faded(8.0 * struck, |scene| {
                scene.stroke(&line, 0.34, Colour::WHITE.faded(0.85));
                scene.stroke(&line, 0.2, MARK);
            });
        } else if let Some(&last) = self.played().last() {
            scene.disc(centre(last), 0.14, MARK);
        }
        if self.winning_row.is_none() && self.has_forbidden_points() {
            scene.sprite((&self.board, state.theme), forbidden_points);
        }
        if let Some(review) = state.review {
            self.draw_review(scene, review);
        }
        if let Some(crossing) = state.hint {
            scene.at(centre(crossing), 1.0, |scene| {
                scene.glow(Point::ZERO, 1.1, Colour::WHITE);
                scene.faded(0.5, |scene| stone(scene, self.to_move()));
                scene.stroke(&Circle::new(Point::ZERO, 0.54), 0.15, Self::ABOUT.accent.on_paper);
            });
        }
        if let Some(crossing) = state.selection {
            self.draw_preview(scene, crossing, state.theme);
        }
    }

    fn duration(&self, _: &Cell) -> f64 {
        PLACE_MS + if self.winning_row.is_some() { STRIKE_MS + PAUSE_MS } else { PAUSE_MS }
    }

    fn sounds(&self, _: &Cell) -> Vec<(f64, Sound)> {
        vec![(0.0, Sound::Place)]
    }
}

impl Gomoku {
    /// The best line as numbered ghost stones, of which the first has a green rim, and a ring on the move played.
    fn draw_review(&self, scene: &mut Scene, review: ReviewMarks<Cell>) {
        let mut side = self.to_move();
        for (&crossing, number) in review.best_line.iter().zip(1..) {
            let ink = if side == Stone::Black { Colour::WHITE } else { Colour::BLACK };
            scene.at(centre(crossing), 1.0, |scene| {
                if number == 1 {
                    scene.at(Point::ZERO, 1.3, marks::best_badge);
                }
                // A ghost is smaller than a stone, so that the two are told apart at a glance.
                let opacity = if number == 1 { 1.0 } else { 0.75 };
                scene.faded(opacity, |scene| scene.at(Point::ZERO, 0.84, |scene| stone(scene, side)));
                marks::line_number(scene, number, ink);
            });
            side = side.rival();
        }
        if let Some(played) = review.played
            && review.best_line.first() != Some(&played)
        {
            scene.at(centre(played), 1.15, marks::played_ring);
        }
    }

    /// A ghost stone, and a lens that shows it among its neighbours, clear of the finger.
    fn draw_preview(&self, scene: &mut Scene, crossing: Cell, theme: Theme) {
        let at = centre(crossing);
        scene.at(at, 1.0, |scene| self.draw_ghost(scene));
        let side = self.extent().width;
        let zoom = side / 10.0;
        let radius = LENS_REACH * zoom;
        let lift = radius + 1.3;
        let fits_above = at.y > lift + radius - 1.0;
        let lens = Point::new(at.x.clamp(radius, side - radius), if fits_above { at.y - lift } else { at.y + lift });
        scene.at(lens, zoom, |scene| self.draw_lens(scene, crossing, theme));
    }

    /// The previewed stone, around the origin.
    fn draw_ghost(&self, scene: &mut Scene) {
        scene.faded(0.6, |scene| stone(scene, self.to_move()));
        scene.stroke(&Circle::new(Point::ZERO, 0.52), 0.09, MARK);
    }

    /// The crossing and its eight neighbours, around the origin.
    fn draw_lens(&self, scene: &mut Scene, crossing: Cell, theme: Theme) {
        let size = self.board.size();
        scene.glow(Point::new(0.0, 0.15), LENS_REACH * 1.3, Colour::BLACK.faded(0.9));
        scene.disc(Point::ZERO, LENS_REACH, wood(theme).lighter(0.15));
        for offset in -1..=1_i8 {
            // A line ends at the rim of the lens or at the edge of the board, whichever comes first.
            let across = f64::from(offset);
            let chord = (LENS_REACH * LENS_REACH - across * across).sqrt();
            let span = |line: u8| ((-chord).max(-f64::from(line)), chord.min(f64::from(size - 1 - line)));
            if crossing.shifted((offset, 0), size).is_some() {
                let (left, right) = span(crossing.column);
                scene.stroke(&Line::new((left, across), (right, across)), 0.036, LINES);
            }
            if crossing.shifted((0, offset), size).is_some() {
                let (top, bottom) = span(crossing.row);
                scene.stroke(&Line::new((across, top), (across, bottom)), 0.036, LINES);
            }
        }
        for down in -1..=1 {
            for right in -1..=1 {
                if let Some(neighbour) = crossing.shifted((down, right), size).and_then(|cell| self.board.at(cell)) {
                    scene.at(Point::new(right.into(), down.into()), 1.0, |scene| stone(scene, neighbour));
                }
            }
        }
        self.draw_ghost(scene);
        scene.stroke(&Circle::new(Point::ZERO, LENS_REACH), 0.11, Colour::WHITE);
    }
}

fn extent(size: u8) -> Size {
    let side = f64::from(size - 1) + 2.0 * MARGIN;
    Size::new(side, side)
}

/// The wood with its grain, the lines and the star points.
fn empty_board(scene: &mut Scene, (size, theme): (u8, Theme)) {
    let side = extent(size).width;
    let wood = wood(theme);
    scene.tray(
        extent(size),
        theme,
        Fill::Linear(Point::ZERO, Point::new(side, side), wood.lighter(0.16), wood.darker(0.05)),
    );
    wood_grain(scene, side);
    grid_lines(scene, size - 1);
    star_points(scene, size - 1);
}

fn wood_grain(scene: &mut Scene, side: f64) {
    for fibre in 0..26 {
        let x = 0.8 + (side - 1.6) * (fibre as f64 + scatter(fibre, 1)) / 26.0;
        let sway = |salt: u32| x + 0.9 * (scatter(fibre, salt) - 0.5);
        let mut grain = BezPath::new();
        grain.move_to((x, 0.1));
        grain.curve_to((sway(2), side * 0.3), (sway(3), side * 0.7), (x, side - 0.1));
        scene.stroke(&grain, 0.03 + 0.14 * scatter(fibre, 4), rgb(0x8A5220).faded(0.04 + 0.05 * scatter(fibre, 5)));
    }
}

/// The lines from 0 to `last` each way, with a heavier border.
fn grid_lines(scene: &mut Scene, last: u8) {
    let mut lines = BezPath::new();
    for index in 0..=last {
        for (from, to) in [((index, 0), (index, last)), ((0, index), (last, index))] {
            lines.move_to(centre(Cell::new(from.0, from.1)));
            lines.line_to(centre(Cell::new(to.0, to.1)));
        }
    }
    scene.stroke(&lines, 0.036, LINES);
    scene.stroke(&Rect::from_points(centre(Cell::new(0, 0)), centre(Cell::new(last, last))), 0.07, LINES);
}

/// The dots that help the eye to count lines.
fn star_points(scene: &mut Scene, last: u8) {
    let middle = last / 2;
    let lines = [3, middle, last - 3];
    for row in lines {
        for column in lines {
            // The small board has only the corners and the middle.
            if last == 18 || (row == middle) == (column == middle) {
                scene.disc(centre(Cell::new(row, column)), 0.115, LINES);
            }
        }
    }
}

/// The stones of these moves, black's first.
fn stones(scene: &mut Scene, moves: &[Cell]) {
    for (&crossing, side) in moves.iter().zip([Stone::Black, Stone::White].into_iter().cycle()) {
        scene.at(centre(crossing), 1.0, |scene| scene.sprite(side, stone));
    }
}

/// A cross on each point that Renju forbids to black.
fn forbidden_points(scene: &mut Scene, (board, theme): (&Board, Theme)) {
    for forbidden in board.free().filter(|&free| board.is_forbidden(free)) {
        scene.at(centre(forbidden), 1.0, |scene| {
            scene.disc(Point::ZERO, 0.34, wood(theme));
            scene.stroke(&outline("M-.22 -.22L.22 .22M-.22 .22L.22 -.22"), 0.12, MARK.darker(0.25));
        });
    }
}

fn wood(theme: Theme) -> Colour {
    theme.either(0xE3B872, 0xC2975A)
}

pub(super) fn stone(scene: &mut Scene, side: Stone) {
    let (lit, shaded) = match side {
        Stone::Black => (rgb(0x6A6D78), rgb(0x101116)),
        Stone::White => (Colour::WHITE, rgb(0xDAD6CC)),
    };
    scene.disc(Point::ZERO + Vec2::new(0.025, 0.055), 0.47, rgb(0x3A2208).faded(0.38));
    let reach = if side == Stone::Black { 0.5 } else { 0.75 };
    scene.disc(Point::ZERO, 0.46, Fill::Radial(Point::new(-0.15, -0.18), reach, lit, shaded));
}
