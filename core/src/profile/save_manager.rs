//! Everything that is remembered, read from the store on first use and written back as it changes.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde_json::Value;

use crate::catalog::{GameId, Slot, size};
use crate::game::Ranking;
use crate::profile::{Entry, Records, Settings, Table};
use crate::session::Session;
use crate::storage::Store;

/// A slot holds the game in progress, and the one that it replaced.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Generation {
    Current,
    Replaced,
}

impl Generation {
    fn document(self, slot: Slot) -> String {
        format!("{}-{slot}", if self == Self::Current { "game" } else { "replaced" })
    }
}

pub(crate) struct SaveManager {
    pub store: Store,
    settings: Settings,
    records: BTreeMap<GameId, Records>,
    sessions: BTreeMap<(Slot, Generation), Option<Box<dyn Session>>>,
}

impl SaveManager {
    pub fn new(mut store: Store) -> Self {
        let settings = store.read("settings").unwrap_or_default();
        Self { store, settings, records: BTreeMap::new(), sessions: BTreeMap::new() }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings == before {
            return;
        }
        self.store.write("settings", self.settings.clone());
        for ((slot, _), session) in &mut self.sessions {
            if let Some(session) = session.as_mut().filter(|_| self.settings.options != before.options) {
                session.prefer(&self.settings.choices(slot.game));
            }
        }
    }

    pub fn records(&mut self, game: GameId) -> &mut Records {
        self.records.entry(game).or_insert_with(|| self.store.read(&format!("records-{game}")).unwrap_or_default())
    }

    pub fn save_records(&mut self, game: GameId) {
        let records = self.records(game).clone();
        self.store.write(&format!("records-{game}"), records);
    }

    /// The table that the slot's game counts towards.
    pub fn table(&mut self, slot: Slot) -> &mut Table {
        let size =
            self.session(slot, Generation::Current).as_ref().map(|session| size(session.deal().options.get("size")));
        self.records(slot.game).tables.entry(size.unwrap_or(0)).or_default()
    }

    pub fn session(&mut self, slot: Slot, held: Generation) -> &mut Option<Box<dyn Session>> {
        self.sessions.entry((slot, held)).or_insert_with(|| {
            let mut session = slot.game.listing().load(&mut self.store, &held.document(slot))?;
            session.prefer(&self.settings.choices(slot.game));
            Some(session)
        })
    }

    /// Makes `session` the slot's game, and keeps the one that was there in case this was a slip.
    /// Says whether an unfinished game was put away.
    pub fn seat(&mut self, slot: Slot, session: Box<dyn Session>, today: Date) -> bool {
        let unfinished = self.session(slot, Generation::Current).as_ref().is_some_and(|old| old.is_unfinished());
        if unfinished && slot.game.about().ranking == Ranking::MostPoints {
            self.record(slot, today);
        }
        if let Some(mut old) = self.take(slot, Generation::Current, unfinished) {
            old.rest();
            self.put(slot, Generation::Replaced, old);
        }
        self.put(slot, Generation::Current, session);
        unfinished
    }

    /// Takes the game out, if it is `wanted`, to be [`put`](Self::put) somewhere else.
    pub fn take(&mut self, slot: Slot, held: Generation, wanted: bool) -> Option<Box<dyn Session>> {
        let mut session = self.session(slot, held).take_if(|_| wanted)?;
        session.take_along(&mut self.store, &held.document(slot));
        Some(session)
    }

    pub fn put(&mut self, slot: Slot, held: Generation, mut session: Box<dyn Session>) {
        // Reading first finds out a file that must not be written over.
        self.session(slot, held);
        session.prefer(&self.settings.choices(slot.game));
        session.page(&mut self.store, &held.document(slot));
        session.take_unsaved();
        session.save(&self.store, &held.document(slot));
        self.sessions.insert((slot, held), Some(session));
    }

    pub fn export(&mut self, slot: Slot, held: Generation) -> Option<Value> {
        self.session(slot, held);
        self.sessions.get_mut(&(slot, held))?.as_mut()?.export(&mut self.store, &held.document(slot))
    }

    /// Reads everything, and says whether none of it has to be left alone.
    pub fn is_all_writable(&mut self) -> bool {
        for game in GameId::all() {
            self.records(game);
            for (slot, held) in
                Slot::all(game).into_iter().flat_map(|slot| [(slot, Generation::Current), (slot, Generation::Replaced)])
            {
                self.session(slot, held);
            }
        }
        self.store.is_all_writable()
    }

    /// Whether there is a put-away game to go back to.
    pub fn can_take_back(&mut self, slot: Slot) -> bool {
        let run = |memory: &mut Self, held| memory.session(slot, held).as_ref().map(|session| session.deal().run);
        let (replaced, current) = (run(self, Generation::Replaced), run(self, Generation::Current));
        // The file of a game that was taken back stays behind; the records know if that game has since ended.
        let ended = |entry: &Entry| Some(entry.run) == replaced && entry.standing.verdict.is_some();
        let finished = self.records(slot.game).tables.values().any(|table| table.recent.iter().any(ended));
        replaced.is_some() && replaced != current && !finished
    }

    /// Saves the slot's game if it has changed, and enters what it has achieved in the records.
    /// Gives the streak if that has just met a daily goal.
    pub fn commit(&mut self, slot: Slot, today: Date) -> Option<usize> {
        let (session, name) =
            (self.sessions.get_mut(&(slot, Generation::Current))?.as_mut()?, Generation::Current.document(slot));
        session.page(&mut self.store, &name);
        if !session.take_unsaved() {
            return None;
        }
        // The records go first: a result that is entered twice counts once, but one that is never entered is lost.
        let streak = self.credit(slot, today);
        let session = self.sessions.get_mut(&(slot, Generation::Current))?.as_mut()?;
        self.store.keep_pace(|store| session.save(store, &name));
        streak
    }

    fn credit(&mut self, slot: Slot, today: Date) -> Option<usize> {
        let session = self.session(slot, Generation::Current).as_ref()?;
        let (standing, day, begun) = (session.standing(), session.deal().day, session.is_begun());
        if begun && !self.settings.introduced.contains(&slot.game) {
            self.change_settings(|settings| settings.introduced.extend([slot.game]));
        }
        let table = self.table(slot);
        if standing.reached > table.reached {
            table.reached = standing.reached;
            self.save_records(slot.game);
        }
        if standing.verdict.is_some() {
            self.record(slot, today);
        }
        let day = day.filter(|_| slot.game.about().deals.is_some_and(|deals| deals.meets_daily_goal(standing)))?;
        self.records(slot.game).days.0.insert(day).then(|| {
            self.save_records(slot.game);
            self.records(slot.game).days.streak(today)
        })
    }

    /// Stops the searches and animations of every slot but one.
    pub fn rest_all_but(&mut self, awake: Option<Slot>) {
        let others = self.sessions.iter_mut().filter(|((slot, _), _)| Some(*slot) != awake);
        others.filter_map(|(_, session)| session.as_mut()).for_each(|session| session.rest());
    }

    /// A campaign's level counts towards its stars, and any other game towards its table.
    fn record(&mut self, slot: Slot, date: Date) {
        let Some(session) = self.session(slot, Generation::Current) else { return };
        if let Some((level, stars)) = session.level().zip(Some(session.rating())) {
            if self.records(slot.game).stars.earn(level, stars) {
                self.save_records(slot.game);
            }
            return;
        }
        let (deal, standing, help) = (session.deal().clone(), session.standing(), session.help());
        let table = self.table(slot);
        if !table.recent.iter().any(|entry| entry.run == deal.run && entry.standing == standing) {
            table
                .enter(Entry { run: deal.run, date, standing, help, options: deal.options }, slot.game.about().ranking);
            self.save_records(slot.game);
        }
    }
}
