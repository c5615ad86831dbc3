//! A die that tumbles in its roller's yard, and pawns that hop square by square.

use std::f64::consts::TAU;

use kurbo::{Affine, Circle, Point, Size, Vec2};

use super::layout::{self, stand};
use super::{Advance, Board, Die, Events, Ludo, Move, Options, Roll, Seat, Speed, Step, Token, paint};
use crate::audio::Sound;
use crate::base::{Cell, Seed};
use crate::game::{Game, Gesture, InputResult, Moment, RenderState, Rules, Turn, View};
use crate::graphics::{Colour, Scene, arch, ease_in_out, ease_out, lerp, phase};

const TUMBLE: f64 = 300.0;
/// Time to read the die.
const GLANCE: f64 = 220.0;
const HOP: f64 = 125.0;
/// Out of base, or back to it.
const FLIGHT: f64 = 280.0;
/// The movable pawns pulse three times and then keep a ring, so that a board left alone costs nothing.
const PULSE: f64 = 600.0;
pub(super) const DIE: f64 = 1.85;

impl View for Ludo {
    fn showcase() -> Self {
        let steps = [[0, 4, 18, 54], [0, 0, 9, 31], [0, 12, 22, 57], [0, 0, 3, 27]];
        let mut game = Self::deal(&Options::default(), Seed(0));
        (game.board, game.faces) =
            (Board(steps.map(|steps| steps.map(Step))), [6, 2, 5, 3].map(|face| Some(Die(face))));
        game
    }

    fn extent(&self) -> Size {
        paint::EXTENT
    }

    fn read(&self, gesture: Gesture, _: Option<Cell>, _: &Options) -> InputResult<Move> {
        let Gesture::Tap(point) = gesture else { return InputResult::Nothing };
        if self.die.is_none() {
            return InputResult::Play(Move::Roll);
        }
        // Squares are smaller than a fingertip, so a tap takes the nearest pawn that can move.
        let away = |token: &Token| stand(&self.board, self.seat, *token).0.distance(point);
        let nearest = self.movable().into_iter().min_by(|one, other| away(one).total_cmp(&away(other)));
        nearest
            .filter(|token| away(token) < 1.5)
            .map_or(InputResult::Nothing, |token| InputResult::Play(Move::Token(token)))
    }

    fn draw(&self, state: &RenderState<Self>, scene: &mut Scene) {
        scene.sprite((state.theme, self.players.map(|player| player.is_some())), paint::cross);
        let since = state.moment.as_ref().map(|moment| moment.ms - self.duration(moment.events));
        let moment = state.moment.as_ref().filter(|_| since.is_some_and(|since| since < 0.0));
        self.seats().for_each(|seat| self.draw_die(scene, seat, moment));

        let choices = if moment.is_none() && self.is_choosing() { self.movable() } else { Vec::new() };
        let pulse = since.map_or(0.0, |since| arch(3.0 * phase(since, 0.0, 3.0 * PULSE)).abs());
        let mut pawns: Vec<(Seat, Token)> =
            self.seats().flat_map(|seat| Token::all().map(move |token| (seat, token))).collect();
        let mover = moment.map_or(self.seat, |moment| moment.before.seat);
        pawns.sort_by_key(|&(seat, _)| seat == mover);
        for (seat, token) in pawns {
            let (at, mut scale, air) = self.pose(seat, token, moment);
            if seat == self.seat && choices.contains(&token) {
                scale *= 1.08 + 0.14 * pulse;
                scene.disc(at, 0.66 * scale, Colour::WHITE.faded(0.9));
                scene.stroke(&Circle::new(at, 0.66 * scale), 0.1, state.theme.either(0x2A2632, 0x14161F));
            }
            scene.disc(at + Vec2::new(0.02, 0.12 * scale), 0.5 * scale, Colour::BLACK.faded(0.2));
            scene
                .at(at - Vec2::new(0.0, 0.5 * air), scale * (1.0 + 0.2 * air), |scene| scene.sprite(seat, paint::pawn));
        }
    }

    fn duration(&self, events: &Events) -> f64 {
        match events {
            Events::Rolled(_, _, Roll::Playable) => TUMBLE + GLANCE,
            Events::Rolled(..) => TUMBLE + 1.5 * GLANCE,
            Events::Advanced(advance) => travel(advance) + if advance.captured.is_empty() { 60.0 } else { FLIGHT },
            Events::Resumed => 0.0,
        }
    }

    fn afterglow(&self) -> f64 {
        if self.is_choosing() { 3.0 * PULSE } else { 0.0 }
    }

    fn tempo(options: &Options) -> f64 {
        match options.speed {
            Speed::Relaxed => 0.65,
            Speed::Normal => 1.0,
            Speed::Fast => 2.2,
        }
    }

    fn sounds(&self, events: &Events) -> Vec<(f64, Sound)> {
        match events {
            Events::Rolled(..) => vec![(0.0, Sound::Rattle)],
            Events::Advanced(advance) => {
                let hops = advance.to.0 - advance.from.0;
                let landing = match advance.to {
                    Step::HOME => Sound::Burst,
                    _ if advance.captured.is_empty() => Sound::Place,
                    _ => Sound::Capture,
                };
                (1..hops).map(|hop| (f64::from(hop) * HOP, Sound::Hop)).chain([(travel(advance), landing)]).collect()
            }
            Events::Resumed => Vec::new(),
        }
    }
}

impl Ludo {
    fn is_choosing(&self) -> bool {
        self.die.is_some() && self.turn() == Turn::Person
    }

    /// Each yard keeps its last roll, small; the seat whose turn it is has the large die.
    fn draw_die(&self, scene: &mut Scene, seat: Seat, moment: Option<&Moment<Self>>) {
        let (yard, face) = (layout::yard(seat), self.faces[seat.index()]);
        let stopped = self.is_finished() || self.is_paused();
        let has_turn = moment.map_or(seat == self.seat && !stopped, |moment| seat == moment.before.seat);
        match moment.map(|moment| (moment.events, moment.ms)) {
            Some((Events::Rolled(..), ms)) if has_turn && ms < TUMBLE => {
                let progress = ms / TUMBLE;
                let spin = Affine::rotate(TAU * ease_out(progress)).then_scale(DIE * (1.0 + 0.25 * arch(progress)));
                let face = Die([3, 6, 2, 5, 1, 4][(progress * 6.0) as usize % 6]);
                scene.under(spin.then_translate(yard.to_vec2()), |scene| paint::die(scene, seat, Some(face)));
            }
            None if has_turn && self.die.is_none() => {
                let tilted = Affine::rotate(-0.2).then_scale(0.92 * DIE).then_translate(yard.to_vec2());
                scene.under(tilted, |scene| paint::die(scene, seat, None));
            }
            _ if has_turn => scene.at(yard, DIE, |scene| paint::die(scene, seat, face)),
            _ if face.is_some() => scene.at(yard, 1.05, |scene| paint::die(scene, seat, face)),
            _ => {}
        }
    }

    /// Where a pawn is, how large, and how high in the air.
    fn pose(&self, seat: Seat, token: Token, moment: Option<&Moment<Self>>) -> (Point, f64, f64) {
        let (end, end_scale) = stand(&self.board, seat, token);
        let Some(&Moment { before, events: Events::Advanced(advance), ms }) = moment else {
            return (end, end_scale, 0.0);
        };
        let (start, start_scale) = stand(&before.board, seat, token);
        let between = |(from, from_scale): (Point, f64), (to, to_scale): (Point, f64), progress: f64, air: f64| {
            (from.lerp(to, ease_in_out(progress)), lerp(from_scale, to_scale, progress), air * arch(progress))
        };
        if (seat, token) == (advance.seat, advance.token) {
            let hops = advance.to.0 - advance.from.0;
            let progress = phase(ms, 0.0, travel(advance)) * f64::from(hops);
            let hop = (progress as u8).min(hops - 1);
            let stop = |hop: u8| match hop {
                0 => (start, start_scale),
                _ if hop == hops => (end, end_scale),
                _ => (layout::point(seat, token, Step(advance.from.0 + hop)), 1.0),
            };
            between(stop(hop), stop(hop + 1), progress - f64::from(hop), 1.0)
        } else if advance.captured.contains(&(seat, token)) {
            between((start, start_scale), (end, end_scale), phase(ms, travel(advance), FLIGHT), 2.5)
        } else {
            between((start, start_scale), (end, end_scale), phase(ms, travel(advance) - HOP, HOP), 0.0)
        }
    }
}

fn travel(advance: &Advance) -> f64 {
    if advance.from == Step::BASE { FLIGHT } else { HOP * f64::from(advance.to.0 - advance.from.0) }
}
