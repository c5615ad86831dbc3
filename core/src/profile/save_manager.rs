//! Everything that is remembered. It is read from the store once, on opening, and written back as it changes.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::{Records, Scoreboard, Settings};
use crate::catalog::{GameId, Slot};
use crate::game::Ranking;
use crate::session::{Deal, Export, Session};
use crate::storage::{DocumentKind, StorageIssue, Store};

const SETTINGS: &str = "settings";

/// A slot holds the game in progress, and the one that it replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Generation {
    Current,
    Replaced,
}

impl Generation {
    pub const BOTH: [Self; 2] = [Self::Current, Self::Replaced];

    /// The name of the document that holds this game of the slot.
    fn document(self, slot: Slot) -> String {
        match self {
            Self::Current => format!("game-{slot}"),
            Self::Replaced => format!("replaced-{slot}"),
        }
    }
}

/// The player's settings, records and saved games. Calls that take `&self` never touch the disk.
pub(crate) struct SaveManager {
    store: Store,
    settings: Settings,
    /// Every game has an entry.
    records: BTreeMap<GameId, Records>,
    sessions: BTreeMap<(Slot, Generation), Box<dyn Session>>,
}

impl SaveManager {
    /// Reads everything but the archives of long games.
    pub fn open(mut store: Store) -> Self {
        let settings: Settings = store.read(DocumentKind::Settings, SETTINGS).unwrap_or_default();
        let mut records = BTreeMap::new();
        let mut sessions = BTreeMap::new();
        for game in GameId::all() {
            records.insert(game, store.read(DocumentKind::Records, &records_document(game)).unwrap_or_default());
            for slot in Slot::all(game) {
                for generation in Generation::BOTH {
                    if let Some(mut session) = game.factory().load(&mut store, &generation.document(slot)) {
                        session.set_options(&settings.choices(game));
                        sessions.insert((slot, generation), session);
                    }
                }
            }
        }
        Self { store, settings, records, sessions }
    }

    /// Reads the archives too, and has no later move wait for the disk.
    pub fn preload(&mut self) {
        for (&(slot, generation), session) in &mut self.sessions {
            session.preload_archive(&mut self.store, &generation.document(slot));
        }
        self.store.never_wait();
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// What has gone wrong with the saves since the last call.
    pub fn take_issues(&mut self) -> BTreeSet<StorageIssue> {
        self.store.take_issues()
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            self.store.write(SETTINGS, self.settings.clone());
        }
        if self.settings.options != before.options {
            for ((slot, _), session) in &mut self.sessions {
                session.set_options(&self.settings.choices(slot.game));
            }
        }
    }

    pub fn records(&self, game: GameId) -> &Records {
        &self.records[&game]
    }

    pub fn change_records(&mut self, game: GameId, change: impl FnOnce(&mut Records)) {
        change(self.records.entry(game).or_default());
        self.save_records(game);
    }

    /// The scoreboard that the slot's game counts towards, if anything has been entered on it.
    pub fn scoreboard(&self, slot: Slot) -> Option<&Scoreboard> {
        let size = slot.game.size_in(&self.current(slot)?.deal().options);
        self.records(slot.game).scoreboards.get(&size)
    }

    /// The place in the top ten, from 1, that the slot's game holds as it stands.
    pub fn place(&self, slot: Slot) -> Option<usize> {
        let session = self.current(slot)?;
        self.scoreboard(slot)?.place(session.deal().run, session.standing())
    }

    pub fn session(&self, slot: Slot, generation: Generation) -> Option<&dyn Session> {
        self.sessions.get(&(slot, generation)).map(Box::as_ref)
    }

    /// The slot's game in progress.
    pub fn current(&self, slot: Slot) -> Option<&dyn Session> {
        self.session(slot, Generation::Current)
    }

    /// The slot's game in progress, dealt now if there is none. Follow any change with [`commit`](Self::commit).
    pub fn current_or_deal(&mut self, slot: Slot, deal: impl FnOnce(&Settings) -> Deal) -> &mut dyn Session {
        let session = self.sessions.entry((slot, Generation::Current)).or_insert_with(|| {
            let mut session = slot.game.factory().deal(deal(&self.settings));
            session.set_options(&self.settings.choices(slot.game));
            session.save(&self.store, &Generation::Current.document(slot));
            session
        });
        session.as_mut()
    }

    /// Makes `session` the slot's game. An unfinished one that was there is put away, and the answer says so.
    pub fn replace(&mut self, slot: Slot, session: Box<dyn Session>, today: Date) -> bool {
        let puts_away = self.current(slot).is_some_and(Session::is_unfinished);
        if puts_away {
            self.put_away(slot, today);
        }
        self.put(slot, Generation::Current, session);
        puts_away
    }

    /// Whether there is a put-away game to go back to.
    pub fn can_take_back(&self, slot: Slot) -> bool {
        let run_of = |generation| self.session(slot, generation).map(|session| session.deal().run);
        let Some(replaced) = run_of(Generation::Replaced) else { return false };
        // The file of a game that was taken back stays behind; the records know if that game has since ended.
        run_of(Generation::Current) != Some(replaced) && !self.records(slot.game).has_lately_ended(replaced)
    }

    /// Swaps the slot's game for the one that it replaced, if there is one.
    pub fn take_back(&mut self, slot: Slot, today: Date) {
        if self.can_take_back(slot)
            && let Some(replaced) = self.take(slot, Generation::Replaced)
        {
            self.replace(slot, replaced, today);
        }
    }

    /// Saves the session in this place, over whatever was there.
    pub fn put(&mut self, slot: Slot, generation: Generation, mut session: Box<dyn Session>) {
        let document = generation.document(slot);
        session.set_options(&self.settings.choices(slot.game));
        session.balance_archive(&mut self.store, &document);
        session.save(&self.store, &document);
        self.sessions.insert((slot, generation), session);
    }

    /// A copy of every saved game.
    pub fn export_games(&mut self) -> Vec<(Slot, Generation, Export)> {
        let mut exports = Vec::new();
        for (&(slot, generation), session) in &mut self.sessions {
            if let Some(export) = session.export(&mut self.store, &generation.document(slot)) {
                exports.push((slot, generation, export));
            }
        }
        exports
    }

    /// Saves the slot's game if it has changed, and enters what it has achieved in the records.
    ///
    /// Gives the streak if that has just met a daily goal.
    pub fn commit(&mut self, slot: Slot, today: Date) -> Option<usize> {
        let document = Generation::Current.document(slot);
        let session = self.sessions.get_mut(&(slot, Generation::Current))?;
        session.balance_archive(&mut self.store, &document);
        if !session.is_unsaved() {
            return None;
        }
        // The records go first: a result that is entered twice counts once, but one that is never entered is lost.
        let streak = self.credit(slot, today);
        let session = self.sessions.get_mut(&(slot, Generation::Current))?;
        self.store.write_move(|store| session.save(store, &document));
        streak
    }

    /// Stops the jobs and animations of every slot but one.
    pub fn rest_all_but(&mut self, awake: Option<Slot>) {
        for (&(slot, _), session) in &mut self.sessions {
            if Some(slot) != awake {
                session.rest();
            }
        }
    }

    /// Takes a game out, to be [`put`](Self::put) somewhere else.
    fn take(&mut self, slot: Slot, generation: Generation) -> Option<Box<dyn Session>> {
        let mut session = self.sessions.remove(&(slot, generation))?;
        session.take_archive_along(&mut self.store, &generation.document(slot));
        Some(session)
    }

    /// Keeps the slot's game in case a new one was a slip. A run for points counts with the score that it has.
    fn put_away(&mut self, slot: Slot, today: Date) {
        let Some(mut session) = self.take(slot, Generation::Current) else { return };
        if slot.game.about().ranking == Ranking::MostPoints {
            let is_new = self.records.entry(slot.game).or_default().enter_result(slot.game, session.as_ref(), today);
            if is_new {
                self.save_records(slot.game);
            }
        }
        session.rest();
        self.put(slot, Generation::Replaced, session);
    }

    /// Enters what the slot's game has achieved so far. Gives the streak if it has just met a daily goal.
    fn credit(&mut self, slot: Slot, today: Date) -> Option<usize> {
        let game = slot.game;
        if self.current(slot)?.is_begun() && !self.settings.introduced.contains(&game) {
            self.change_settings(|settings| settings.introduce(game));
        }
        let session = self.sessions.get(&(slot, Generation::Current))?.as_ref();
        let records = self.records.entry(game).or_default();
        let is_further = records.enter_progress(game, session);
        let is_new_result = session.standing().verdict.is_some() && records.enter_result(game, session, today);
        let meets_goal = records.enter_daily(game, session);
        if is_further || is_new_result || meets_goal {
            self.save_records(game);
        }
        meets_goal.then(|| self.records(game).days.streak(today))
    }

    fn save_records(&self, game: GameId) {
        self.store.write(&records_document(game), self.records(game).clone());
    }
}

fn records_document(game: GameId) -> String {
    format!("records-{game}")
}
