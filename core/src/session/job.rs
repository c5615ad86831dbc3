//! Background jobs: work that is handed to the shell, to be run off the main thread.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use crate::game::Budget;

/// A background job that is ready to run. It needs nothing else of the app, so play goes on meanwhile.
///
/// If it is dropped instead, or panics, the board gives up on it and comes to rest.
#[doc(alias = "Job")]
pub struct Search(Box<dyn FnOnce() + Send>);

impl Search {
    /// Searches until there is an answer or it is no longer wanted. The next frame picks the answer up.
    pub fn run(self) {
        (self.0)();
    }
}

/// How far a job has got.
pub(crate) enum JobStatus<T> {
    Pending,
    Done(T),
    /// It found no answer, panicked, or was dropped without being run.
    Failed,
}

/// The handle on a job. Dropping it cancels the job.
pub(crate) struct JobHandle<T> {
    /// The job itself, until the shell takes it.
    unclaimed: Option<Search>,
    answer: Receiver<T>,
    budget: Budget,
}

impl<T: Send + 'static> JobHandle<T> {
    pub fn new(work: impl FnOnce(&Budget) -> Option<T> + Send + 'static) -> Self {
        let (reply, answer) = mpsc::channel();
        let budget = Budget::default();
        let shared_budget = budget.clone();
        let job = move || {
            if let Some(found) = work(&shared_budget) {
                // If the handle is gone, nobody wants the answer.
                reply.send(found).ok();
            }
        };
        Self { unclaimed: Some(Search(Box::new(job))), answer, budget }
    }

    pub fn is_unclaimed(&self) -> bool {
        self.unclaimed.is_some()
    }

    /// Takes the job out to be run. Only the first call gets it.
    pub fn claim(&mut self) -> Option<Search> {
        self.unclaimed.take()
    }

    pub fn poll(&self) -> JobStatus<T> {
        match self.answer.try_recv() {
            Ok(answer) => JobStatus::Done(answer),
            Err(TryRecvError::Empty) => JobStatus::Pending,
            Err(TryRecvError::Disconnected) => JobStatus::Failed,
        }
    }
}

impl<T> Drop for JobHandle<T> {
    fn drop(&mut self) {
        self.budget.cancel();
    }
}
