//! The thread that writes documents, so that a move never waits for the disk.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::disk;

/// Encoding is put off too: a long game is a long document.
pub(super) type Document = Box<dyn Fn() -> io::Result<Vec<u8>> + Send>;

enum WriteRequest {
    Write(String, Document),
    /// Drops the sender once every earlier order has been tried.
    Flush(Sender<()>),
}

/// A way to wait for the writer without holding on to the rest of the app.
pub struct Flush(Receiver<()>);

impl Flush {
    /// Returns once everything saved before the flush was asked for has been written, or has failed.
    pub fn wait(self) {
        while self.0.recv().is_ok() {}
    }

    pub(super) fn wait_at_most(self, time: Duration) {
        self.0.recv_timeout(time).ok();
    }
}

pub(super) struct Writer {
    orders: Sender<WriteRequest>,
    failing: Arc<AtomicBool>,
}

impl Writer {
    pub fn start(folder: PathBuf) -> Self {
        let (orders, inbox) = mpsc::channel();
        let failing = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&failing);
        let started = thread::Builder::new().name("fivefold-saves".into()).spawn(move || run(&folder, &inbox, &flag));
        failing.fetch_or(started.is_err(), Ordering::Relaxed);
        Self { orders, failing }
    }

    pub fn write(&self, name: String, document: Document) {
        self.send(WriteRequest::Write(name, document));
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

    fn send(&self, order: WriteRequest) {
        if self.orders.send(order).is_err() {
            self.failing.store(true, Ordering::Relaxed);
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush().wait();
    }
}

/// Only the newest version of a document is written, in the order of their last changes, since a later one may count
/// on an earlier. One that fails is tried again with the next order.
fn run(folder: &Path, inbox: &Receiver<WriteRequest>, failing: &AtomicBool) {
    let mut unwritten: Vec<(String, Document)> = Vec::new();
    while let Ok(first) = inbox.recv() {
        let mut flushes = Vec::new();
        for order in [first].into_iter().chain(inbox.try_iter()) {
            match order {
                WriteRequest::Write(name, document) => {
                    unwritten.retain(|(older, _)| *older != name);
                    unwritten.push((name, document));
                }
                WriteRequest::Flush(done) => flushes.push(done),
            }
        }
        unwritten.retain(|(name, document)| document().and_then(|bytes| disk::write(folder, name, &bytes)).is_err());
        failing.store(!unwritten.is_empty(), Ordering::Relaxed);
        drop(flushes);
    }
}
