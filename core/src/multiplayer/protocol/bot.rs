//! A bot's turn in a room, as work that can be done away from the hub.

use super::RoomCode;
use crate::game::Multiplayer;

/// A position in which a room waits for a bot's move.
pub(crate) struct BotJob<G> {
    pub(super) code: RoomCode,
    /// How many moves the room has had, by which a late answer is known.
    pub(super) after: u64,
    pub(super) game: G,
}

/// A bot's answer, for [`Hub::play_bot_move`](super::Hub::play_bot_move).
pub(crate) struct BotMove<G: Multiplayer> {
    pub(super) code: RoomCode,
    pub(super) after: u64,
    pub(super) chosen: Option<G::Move>,
}

impl<G: Multiplayer> BotJob<G> {
    /// Thinks, for as long as the game's bot takes.
    pub fn run(self) -> BotMove<G> {
        BotMove { code: self.code, after: self.after, chosen: self.game.stand_in_move() }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::StdRng;
    use serde_json::json;

    use super::*;
    use crate::catalog::RoomGame;
    use crate::multiplayer::protocol::{Hub, Limits, LinkId, Millis, Timing, encode};

    const CODE: RoomCode = RoomCode::NEARBY;
    const LINK: LinkId = LinkId(1);

    /// A room whose one person has let their first turn run out, with the time and the job for the bot that stands in.
    fn waiting_for_a_bot() -> (Hub<RoomGame>, Millis, BotJob<RoomGame>) {
        let mut hub = Hub::new(Limits::default(), Timing::default(), StdRng::seed_from_u64(1));
        for (id, intent) in [(LINK, json!({"open": {"players": 2, "rules": {}}})), (LinkId(2), json!("join"))] {
            hub.connect(id, [127, 0, 0, 1].into(), CODE, 0);
            hub.hear(id, &encode(&json!({"hello": {"secret": id.0.to_string(), "name": "", "intent": intent}})), 0);
        }
        hub.hear(LINK, &encode(&json!({"start": {"after": 0}})), 0);
        let now = Timing::default().turn;
        let job = hub.advance(now).pop().unwrap();
        (hub, now, job)
    }

    fn moves(hub: &Hub<RoomGame>) -> u64 {
        hub.room(CODE).unwrap().snapshot().moves
    }

    #[test]
    fn the_hub_asks_once_and_plays_only_when_the_answer_comes() {
        let (mut hub, now, job) = waiting_for_a_bot();
        assert!(hub.advance(now + 1).is_empty());
        assert_eq!(moves(&hub), 1);
        hub.play_bot_move(job.run(), now + 2);
        assert_eq!(moves(&hub), 2);
    }

    #[test]
    fn an_answer_is_dropped_once_the_person_has_taken_the_seat_back() {
        let (mut hub, now, job) = waiting_for_a_bot();
        hub.hear(LINK, &encode(&"resume"), now);
        hub.play_bot_move(job.run(), now);
        assert_eq!(moves(&hub), 1);
    }

    #[test]
    fn a_room_whose_bot_never_answers_plays_on_and_drops_the_late_answer() {
        let (mut hub, _, job) = waiting_for_a_bot();
        let timeout = hub.due().unwrap();
        hub.advance(timeout);
        assert_eq!(moves(&hub), 2);
        hub.play_bot_move(job.run(), timeout);
        assert_eq!(moves(&hub), 2);
    }
}
