//! Sprites: drawings that a shell records once and then stamps, so that a frame carries only what has changed.

use super::Mark;

/// A part of a drawing, to be painted over those before it.
#[derive(Debug, Clone, PartialEq)]
pub enum Layer {
    /// Marks that are painted afresh.
    Marks {
        /// The marks, in the order of painting.
        marks: Vec<Mark>,
    },
    /// One copy of a sprite.
    Stamp {
        /// The slot of the sprite.
        slot: u32,
        /// How far right the sprite's origin goes.
        x: f32,
        /// How far down the sprite's origin goes.
        y: f32,
        /// How much the sprite is enlarged about its origin.
        scale: f32,
    },
}

/// A drawing for the shell to keep.
#[derive(Debug, Clone, PartialEq)]
pub struct Sprite {
    /// Where to keep it, in place of any sprite that is there.
    pub slot: u32,
    /// Its stamps mean the sprites that are in their slots now, whatever is put there later.
    pub layers: Vec<Layer>,
}

/// The core's record of the sprites that one view holds. Each view has its own, and starts it with no sprites.
#[derive(Debug, Default)]
pub struct SpriteSheet {
    slots: Vec<SlotUse>,
    /// The sprites that the view has yet to be given, each after the ones that it stamps.
    unsent: Vec<Sprite>,
    /// The number of the frame that is being drawn.
    frame: u64,
}

/// What a slot holds, and when that was last stamped.
#[derive(Debug)]
struct SlotUse {
    key: u64,
    last_frame: u64,
}

impl SpriteSheet {
    /// How many slots are filled before the least recently used one is reused.
    const CAPACITY: usize = 48;

    /// The slot of the sprite with this key, which is now kept to the end of the frame.
    pub(super) fn find(&mut self, key: u64) -> Option<u32> {
        let slot = self.slots.iter().position(|used| used.key == key)?;
        self.slots[slot].last_frame = self.frame;
        Some(slot as u32)
    }

    /// Adds a sprite, and gives its slot.
    pub(super) fn add(&mut self, key: u64, layers: Vec<Layer>) -> u32 {
        let used = SlotUse { key, last_frame: self.frame };
        let slot = match self.reusable_slot() {
            Some(slot) => {
                self.slots[slot] = used;
                slot as u32
            }
            None => {
                self.slots.push(used);
                self.slots.len() as u32 - 1
            }
        };
        self.unsent.push(Sprite { slot, layers });
        slot
    }

    /// Ends a frame, and gives the sprites that it added.
    pub(crate) fn finish_frame(&mut self) -> Vec<Sprite> {
        self.frame += 1;
        std::mem::take(&mut self.unsent)
    }

    /// The least recently used slot of a full sheet. One that this frame stamps is never reused.
    fn reusable_slot(&self) -> Option<usize> {
        if self.slots.len() < Self::CAPACITY {
            return None;
        }
        let idle = (0..self.slots.len()).filter(|&slot| self.slots[slot].last_frame < self.frame);
        idle.min_by_key(|&slot| self.slots[slot].last_frame)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_sheet_reuses_the_slot_that_has_been_idle_longest() {
        let mut sheet = SpriteSheet::default();
        for key in 0..SpriteSheet::CAPACITY as u64 {
            sheet.add(key, Vec::new());
            sheet.finish_frame();
        }
        assert_eq!(sheet.find(0), Some(0));
        assert_eq!(sheet.add(100, Vec::new()), 1);
        assert_eq!(sheet.find(1), None);
    }

    #[test]
    fn a_frame_with_more_sprites_than_fit_keeps_them_all() {
        let mut sheet = SpriteSheet::default();
        let keys = 0..2 * SpriteSheet::CAPACITY as u32;
        let slots: Vec<u32> = keys.clone().map(|key| sheet.add(key.into(), Vec::new())).collect();
        assert_eq!(slots, keys.collect::<Vec<_>>());
    }
}
