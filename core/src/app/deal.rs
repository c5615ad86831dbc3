//! Starting games: fresh ones, the day's, a campaign's, and those that came as a code.

use super::{Action, Arcade, Effect, GameId, Generation, Slot, SlotKind};
use crate::base::{Error, Seed};
use crate::game::Choices;
use crate::i18n::say;
use crate::profile::Code;
use crate::session::{Deal, Session};
use crate::ui::{Command, Notice};

impl Arcade {
    /// Deals the slot's next game: the day's in a daily slot, and otherwise a random one with these options.
    pub(super) fn start_afresh(&mut self, slot: Slot, options: Choices) {
        let (seed, run) = (Seed(self.chance.draw()), self.chance.draw());
        let deal = match slot.game.about().deals.filter(|_| slot.shelf == SlotKind::Daily) {
            Some(deals) => Deal {
                run,
                seed: deals.daily_seed(self.today),
                options: slot.game.listing().complete(&Choices::default()),
                day: Some(self.today),
            },
            None => Deal { run, seed, options, day: None },
        };
        self.start(slot, deal);
    }

    /// An earlier day's game gives way only here, so that midnight takes no board from under a finger.
    pub(super) fn open_daily(&mut self, game: GameId) -> Effect {
        let slot = Slot { game, shelf: SlotKind::Daily };
        if self
            .memory
            .session(slot, Generation::Current)
            .as_ref()
            .is_none_or(|session| session.deal().day != Some(self.today))
        {
            self.start_afresh(slot, Choices::default());
        }
        Effect::Open { route: super::Route::Board(slot).to_string() }
    }

    /// Takes the level up where it was left, or else starts it.
    pub(super) fn open_level(&mut self, game: GameId, level: u16) -> Result<Effect, Error> {
        if !game.about().campaign.is_some_and(|campaign| self.memory.records(game).stars.is_open(level, campaign)) {
            return Err(Error::Option(format!("{game} has no open level {level}")));
        }
        let slot = Slot { game, shelf: SlotKind::Campaign };
        let current = self.memory.session(slot, Generation::Current).as_ref();
        if !current.is_some_and(|session| session.level() == Some(level) && session.standing().verdict.is_none()) {
            let mut options = game.listing().complete(&Choices::default());
            options.set("level", level.into());
            self.start_afresh(slot, options);
        }
        Ok(Effect::show(slot))
    }

    pub(super) fn share(&mut self, slot: Slot) -> Effect {
        let Deal { seed, options, .. } = self.with_session(slot, |session, _| session.deal().clone());
        let (game, code) = (say!(self.text, &slot.game.message("name")), Code { game: slot.game, seed, options });
        Effect::Share { text: say!(self.text, "share-message", game = game, code = code.to_string()) }
    }

    /// People type whatever code they were given here, so a room's is taken too.
    pub(super) fn redeem(&mut self, message: &str) -> Result<Option<Effect>, Error> {
        match Code::find(message) {
            Err(_) if self.invitation(message).is_ok() => self.join(message),
            Ok(Code { game, seed, options }) => {
                let (slot, run) = (Slot::of(game, &options), self.chance.draw());
                self.start(slot, Deal { run, seed, options, day: None });
                Ok(Some(Effect::show(slot)))
            }
            Err(bad) => {
                self.tell(say!(self.text, &format!("code-{bad:?}").to_lowercase()));
                Ok(None)
            }
        }
    }

    pub(super) fn take_back(&mut self, slot: Slot) {
        let wanted = self.memory.can_take_back(slot);
        if let Some(replaced) = self.memory.take(slot, Generation::Replaced, wanted) {
            self.memory.seat(slot, replaced, self.today);
        }
    }

    fn start(&mut self, slot: Slot, deal: Deal) {
        self.seat(slot, slot.game.listing().deal(deal));
    }

    /// Makes the session the slot's game, with an offer to take that back if it put an unfinished one away.
    pub(super) fn seat(&mut self, slot: Slot, session: Box<dyn Session>) {
        if self.memory.seat(slot, session, self.today) {
            let command = Command::new(say!(self.text, "take-back-short"), &Action::TakeBack(slot));
            self.notices.push(Notice { text: say!(self.text, "new-game-started"), command: Some(command) });
        }
    }
}
