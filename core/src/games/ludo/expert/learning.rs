//! Learns the expert's network by TD(λ), from games under every house rule against itself and the classic bot.

use serde_json::json;

use super::features::{self, FEATURES};
use super::network::{Network, SCALE, UNITS};
use super::{Odds, Race};
use crate::base::{Chance, Seed};
use crate::game::Rules;
use crate::games::ludo::{Bot, Ludo, Move, Options};

/// How much of a position's target comes from what happened later, and not from the next position alone.
const HINDSIGHT: f32 = 0.85;

/// Plays so many games from nothing, and gives the bytes of the weights' file.
pub fn learn(games: u32, seed: Seed) -> Vec<u8> {
    let mut chance = Chance::new(seed);
    let mut noise = || (chance.below(2001) as f32 - 900.0) / 20_000.0;
    let mut network = Network((0..FEATURES).map(|_| [(); UNITS].map(|()| noise())).collect());
    for game in 0..games {
        let rate = 0.008 * (1.0 - game as f32 / games as f32).powi(2) + 0.00002;
        let races = self_play(&network, &mut chance);
        let mut targets: Vec<Odds> = races.iter().map(|race| race.odds(&network, 0)).collect();
        let guesses = targets.clone();
        for at in (1..races.len()).rev() {
            let (next, later) = (guesses[at], targets[at]);
            targets[at - 1] = std::array::from_fn(|seat| next[seat] + HINDSIGHT * (later[seat] - next[seat]));
        }
        // Neighbouring positions are nearly the same lesson.
        for at in (chance.below(3)..races.len() - 1).step_by(3) {
            teach(&mut network, &races[at], targets[at], rate);
        }
    }
    network.0.as_flattened().iter().flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes()).collect()
}

/// The table after each move of one game.
fn self_play(network: &Network, chance: &mut Chance) -> Vec<Race> {
    let (players, mut rarely) = ([2, 3, 4, 4, 4, 4][chance.below(6)], || chance.below(5) == 0);
    let options = json!({"players": players, "pairs": rarely(), "ones": rarely(), "quick": rarely()});
    let mut game = Ludo::deal(&serde_json::from_value::<Options>(options).unwrap_or_default(), Seed(chance.draw()));
    let (classic, mut races) = ([(); 4].map(|()| chance.below(2) == 0), Vec::new());
    while game.standing().verdict.is_none() {
        let Some(sight) = game.sight() else {
            game.play(Move::Roll).ok();
            continue;
        };
        let race = Race::of(&sight);
        let token = match game.movable()[..] {
            [only] => Some(only),
            _ if classic[sight.seat.index()] => Bot::Classic.choose(&sight, chance),
            _ => race.best(sight.die, network, 0).map(|(token, _)| token),
        };
        let Some(token) = token.filter(|&token| game.play(Move::Token(token)).is_ok()) else { break };
        races.extend(race.after(token, sight.die));
    }
    races
}

/// One step down the cross-entropy's gradient.
fn teach(network: &mut Network, race: &Race, target: Odds, rate: f32) {
    let odds = network.odds(race);
    for seat in race.order() {
        let (hidden, error) = (network.hidden(race, seat), rate * (target[seat.index()] - odds[seat.index()]));
        let steps: [f32; UNITS] =
            std::array::from_fn(|unit| if hidden[unit] > 0.0 { error * Network::sign(unit) } else { 0.0 });
        features::of(race, seat, |feature, amount| {
            network.0[feature].iter_mut().zip(steps).for_each(|(weight, step)| *weight += amount * step)
        });
    }
}
