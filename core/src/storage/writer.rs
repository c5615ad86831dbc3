//! The thread that writes documents, so that a move never waits for the disk.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use super::files;
use super::queue::{Change, SharedQueue};

/// What the writer's thread is asked to do.
pub(super) enum WriteRequest {
    /// Make the changes in the queue.
    Wake,
    /// Run something else that may wait. Such tasks run in the order in which they were asked for.
    Run(Box<dyn FnOnce() + Send>),
    /// Drop the sender once every earlier request has been tried.
    Flush(Sender<()>),
}

/// A way to wait for the writer without holding on to the rest of the app.
pub struct Flush(Receiver<()>);

impl Flush {
    /// Returns once everything saved before the flush was asked for has been written, or has failed.
    pub fn wait(self) {
        // Nothing is ever sent: the call ends when the sender is dropped.
        self.0.recv().ok();
    }

    /// Whether the writer gets there within this time.
    pub(super) fn is_done_within(&self, time: Duration) -> bool {
        self.0.recv_timeout(time) != Err(RecvTimeoutError::Timeout)
    }
}

/// The handle on the writer's thread. Dropping it waits for what is unwritten.
pub(super) struct Writer {
    requests: Sender<WriteRequest>,
    queue: SharedQueue,
}

impl Writer {
    /// Starts the thread. If that fails, the first request finds it out.
    pub fn start(folder: PathBuf, queue: SharedQueue) -> Self {
        let (requests, inbox) = mpsc::channel();
        let own_queue = queue.clone();
        thread::Builder::new().name("fivefold-saves".into()).spawn(move || run(&folder, &inbox, &own_queue)).ok();
        Self { requests, queue }
    }

    pub fn send(&self, request: WriteRequest) {
        if self.requests.send(request).is_err() {
            self.queue.lock().is_failing = true;
        }
    }

    pub fn flush(&self) -> Flush {
        let (done, waiting) = mpsc::channel();
        self.send(WriteRequest::Flush(done));
        Flush(waiting)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush().wait();
    }
}

/// The writer's loop, which takes the requests in batches.
fn run(folder: &Path, inbox: &Receiver<WriteRequest>, queue: &SharedQueue) {
    while let Ok(first) = inbox.recv() {
        let mut flushes = Vec::new();
        for request in [first].into_iter().chain(inbox.try_iter()) {
            match request {
                WriteRequest::Wake => {}
                WriteRequest::Run(task) => task(),
                WriteRequest::Flush(done) => flushes.push(done),
            }
        }
        make_changes(folder, queue);
        drop(flushes);
    }
}

/// Tries each pending change once. One that fails stays in the queue, for the next batch.
fn make_changes(folder: &Path, queue: &SharedQueue) {
    let mut failed = BTreeSet::new();
    loop {
        let mut has_held = false;
        let mut has_made = false;
        let names = queue.lock().names();
        for name in names {
            if failed.contains(&name) {
                continue;
            }
            let Some((number, change)) = queue.lock().begin(&name) else {
                has_held = true;
                continue;
            };
            let outcome = match change {
                Change::Write { encode, is_synced } => {
                    encode().and_then(|bytes| files::write(folder, &name, &bytes, is_synced))
                }
                Change::Remove => files::remove(folder, &name),
            };
            queue.lock().end(&name, number, outcome.is_ok());
            if outcome.is_ok() {
                has_made = true;
            } else {
                failed.insert(name);
            }
        }
        // A change that was held may have been freed by a later one.
        if !has_held || !has_made {
            break;
        }
    }
    queue.lock().is_failing = !failed.is_empty();
}
