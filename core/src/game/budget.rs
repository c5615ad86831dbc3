//! How long a search may go on.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// The limit on a search: an optional deadline, and a flag that any clone can raise from any thread.
#[derive(Debug, Clone, Default)]
pub struct Budget {
    deadline: Option<Instant>,
    cancelled: Arc<AtomicBool>,
}

impl Budget {
    /// The same flag, with a deadline `time` from now.
    pub fn within(&self, time: Duration) -> Self {
        Self { deadline: Instant::now().checked_add(time), cancelled: Arc::clone(&self.cancelled) }
    }

    /// The same flag, with one part in so many of the time that is left.
    pub(crate) fn share(&self, parts: u32) -> Self {
        self.left().map_or_else(|| self.clone(), |left| self.within(left / parts))
    }

    /// The time until the deadline, if there is one.
    pub fn left(&self) -> Option<Duration> {
        self.deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()))
    }

    /// Asks the search to stop.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether the search should stop now.
    pub fn is_spent(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed) || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}
