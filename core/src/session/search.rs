//! Work that is handed to the shell to run off the UI thread.

use std::task::Poll;

use tokio::sync::oneshot::error::TryRecvError;
use tokio::sync::oneshot::{self, Receiver};

use crate::game::Budget;

/// A search that is ready to run. It needs nothing else of the app, so play goes on meanwhile.
pub struct Search(Box<dyn FnOnce() + Send>);

impl Search {
    /// Searches until there is an answer or it is no longer wanted. The next frame picks the answer up.
    pub fn run(self) {
        (self.0)();
    }
}

/// The claim on a search's answer. Dropping it cancels the search.
pub(crate) struct Ticket<T> {
    unclaimed: Option<Search>,
    answer: Receiver<T>,
    budget: Budget,
}

impl<T: Send + 'static> Ticket<T> {
    pub fn new(work: impl FnOnce(&Budget) -> T + Send + 'static) -> Self {
        let (reply, answer) = oneshot::channel();
        let budget = Budget::default();
        let leash = budget.clone();
        let search = Search(Box::new(move || drop(reply.send(work(&leash)))));
        Self { unclaimed: Some(search), answer, budget }
    }

    pub fn is_unclaimed(&self) -> bool {
        self.unclaimed.is_some()
    }

    pub fn claim(&mut self) -> Option<Search> {
        self.unclaimed.take()
    }

    /// `Ready(None)` if the search was dropped or panicked.
    pub fn poll(&mut self) -> Poll<Option<T>> {
        match self.answer.try_recv() {
            Err(TryRecvError::Empty) => Poll::Pending,
            answer => Poll::Ready(answer.ok()),
        }
    }
}

impl<T> Drop for Ticket<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
