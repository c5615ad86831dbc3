//! Decides how each new game begins.

use jiff::civil::Date;

use crate::base::{Chance, Seed};
use crate::catalog::{Slot, SlotKind};
use crate::game::Choices;
use crate::session::Deal;

/// The source of new games' seeds.
pub(crate) struct Dealer {
    chance: Chance,
}

impl Dealer {
    pub fn new(seed: Seed) -> Self {
        Self { chance: Chance::new(seed) }
    }

    /// A number that tells a new game from all others.
    pub fn new_run(&mut self) -> u32 {
        self.chance.draw()
    }

    /// A deal with a random seed.
    pub fn random(&mut self, options: Choices) -> Deal {
        let seed = Seed(self.chance.draw());
        self.with_seed(seed, options)
    }

    /// A deal that someone has shared.
    pub fn with_seed(&mut self, seed: Seed, options: Choices) -> Deal {
        Deal { run: self.new_run(), seed, options, day: None, part: 0 }
    }

    /// The slot's next deal: the day's in a daily slot, and otherwise a random one with these options.
    pub fn next_for(&mut self, slot: Slot, options: Choices, today: Date) -> Deal {
        let deal = self.random(options);
        match slot.game.about().deals {
            Some(deals) if slot.kind == SlotKind::Daily => {
                Deal { seed: deals.daily_seed(today), options: slot.game.default_choices(), day: Some(today), ..deal }
            }
            _ => deal,
        }
    }

    /// The first deal of a slot that has had no game: with the player's options, but the slot's size or first level.
    pub fn first_for(&mut self, slot: Slot, mut options: Choices, today: Date) -> Deal {
        if let SlotKind::Size(size) = slot.kind
            && let Some(setting) = slot.game.size_setting()
        {
            options.set(setting.id, size.into());
        }
        if slot.kind == SlotKind::Campaign
            && let Some(campaign) = slot.game.about().campaign
        {
            options.set(campaign.option, 1.into());
        }
        self.next_for(slot, options, today)
    }
}
