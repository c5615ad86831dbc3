//! Importing a backup in a way that takes nothing from this phone.

use super::Backup;
use crate::catalog::Slot;
use crate::profile::{Generation, SaveManager};
use crate::session::Session;

/// What an import brought.
#[derive(Default)]
pub(crate) struct Imported {
    pub results: usize,
    pub games: usize,
    /// Unfinished games for which there was no room.
    pub left_out: usize,
}

/// What becomes of one imported game.
enum Placement {
    Keep(Generation),
    /// It brings nothing new.
    Skip,
    /// Each place that it could take holds an unfinished game.
    NoRoom,
}

impl Backup {
    pub(crate) fn merge_into(self, saves: &mut SaveManager) -> Imported {
        let mut imported = Imported::default();
        saves.change_settings(|settings| settings.merge(self.settings));
        for (game, records) in self.records {
            let before = saves.records(game).results();
            saves.change_records(game, |own| own.merge(records, game.about().ranking));
            imported.results += saves.records(game).results() - before;
        }
        for (slot, generation, session) in self.games {
            match placement(saves, slot, generation, session.as_ref()) {
                Placement::Keep(place) => {
                    saves.put(slot, place, session);
                    imported.games += 1;
                }
                Placement::Skip => {}
                Placement::NoRoom => imported.left_out += 1,
            }
        }
        imported
    }
}

/// Where a game goes that the other phone had as this `generation` of the slot.
fn placement(saves: &SaveManager, slot: Slot, generation: Generation, imported: &dyn Session) -> Placement {
    let identity = |session: &dyn Session| (session.deal().run, session.deal().seed);
    for place in Generation::BOTH {
        let Some(own) = saves.session(slot, place) else { continue };
        if identity(own) == identity(imported) {
            let is_further = imported.move_count() > own.move_count();
            return if is_further { Placement::Keep(place) } else { Placement::Skip };
        }
    }
    // A game that was put away never becomes the one in progress.
    for place in Generation::BOTH.into_iter().filter(|&place| place >= generation) {
        let is_free = match saves.session(slot, place) {
            None => place == generation || imported.is_unfinished(),
            Some(own) => !own.is_unfinished() && imported.is_unfinished(),
        };
        if is_free {
            return Placement::Keep(place);
        }
    }
    if imported.is_unfinished() { Placement::NoRoom } else { Placement::Skip }
}
