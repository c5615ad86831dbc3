//! The thread that writes documents, so that a move never waits for the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::files;

/// Gives a document's bytes. Encoding is left to the writer's thread too, since a long game is a long document.
pub(super) type Encoder = Box<dyn Fn() -> io::Result<Vec<u8>> + Send>;

/// What the writer's thread is asked to do.
pub(super) enum WriteRequest {
    /// Write the document of this name.
    Write(String, Encoder),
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

    pub(super) fn wait_at_most(self, time: Duration) {
        self.0.recv_timeout(time).ok();
    }
}

/// The handle on the writer's thread. Dropping it waits for what is unwritten.
pub(super) struct Writer {
    requests: Sender<WriteRequest>,
    failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(folder: PathBuf) -> Self {
        let (requests, inbox) = mpsc::channel();
        let failing = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&failing);
        let started = thread::Builder::new().name("fivefold-saves".into()).spawn(move || run(&folder, &inbox, &flag));
        if started.is_err() {
            failing.store(true, Ordering::Relaxed);
        }
        Self { requests, failing }
    }

    pub fn send(&self, request: WriteRequest) {
        if self.requests.send(request).is_err() {
            self.failing.store(true, Ordering::Relaxed);
        }
    }

    pub fn flush(&self) -> Flush {
        let (done, waiting) = mpsc::channel();
        self.send(WriteRequest::Flush(done));
        Flush(waiting)
    }

    /// Whether something is unwritten because the disk refused it.
    pub fn is_failing(&self) -> bool {
        self.failing.load(Ordering::Relaxed)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush().wait();
    }
}

/// The writer's loop, which takes the requests in batches.
///
/// Only the newest version of a document is written. Documents go in the order of their last changes, since a later
/// one may count on an earlier. One that fails is tried again with the next batch.
fn run(folder: &Path, inbox: &Receiver<WriteRequest>, failing: &AtomicBool) {
    let mut unwritten: Vec<(String, Encoder)> = Vec::new();
    while let Ok(first) = inbox.recv() {
        let mut flushes = Vec::new();
        for request in [first].into_iter().chain(inbox.try_iter()) {
            match request {
                WriteRequest::Write(name, encode) => {
                    unwritten.retain(|(older, _)| *older != name);
                    unwritten.push((name, encode));
                }
                WriteRequest::Run(task) => task(),
                WriteRequest::Flush(done) => flushes.push(done),
            }
        }
        for (name, encode) in std::mem::take(&mut unwritten) {
            let written = encode().and_then(|bytes| files::write(folder, &name, &bytes));
            if written.is_err() {
                unwritten.push((name, encode));
            }
        }
        failing.store(!unwritten.is_empty(), Ordering::Relaxed);
        drop(flushes);
    }
}
