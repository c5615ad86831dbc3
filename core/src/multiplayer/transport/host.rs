//! Runs a [`Hub`] behind a listening socket.

use std::collections::HashMap;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use futures_util::future::select_all;
use rand::SeedableRng;
use rand::rngs::{StdRng, SysRng};
use tokio::net::TcpListener;
use tokio::sync::{Semaphore, mpsc, oneshot};

use super::journal::Journal;
use super::socket::{self, Signal};
use super::{now, sleep_until, spawn};
use crate::multiplayer::protocol::{Hub, Limits, LinkId, Millis, Output, Timing};

/// How long a failing disk is left alone.
const RETRY: Millis = 5000;

/// How a host is run.
#[derive(Debug, Clone, Copy)]
pub struct HostOptions {
    /// How much it takes.
    pub limits: Limits,
    /// How long it waits.
    pub timing: Timing,
    /// Trust the header `X-Real-IP` to say who is calling.
    pub behind_proxy: bool,
    /// Told when the rooms cannot be saved. Play goes on, and saving is tried again.
    pub on_trouble: fn(&io::Error),
}

impl Default for HostOptions {
    fn default() -> Self {
        Self { limits: Limits::default(), timing: Timing::default(), behind_proxy: false, on_trouble: |_| {} }
    }
}

/// Serves rooms at `/rooms/CODE` on one thread, until it is dropped.
pub struct Host {
    stop: Option<oneshot::Sender<()>>,
    thread: Option<JoinHandle<()>>,
}

impl Host {
    /// Takes up the rooms in the file `journal`, and keeps them there.
    ///
    /// # Errors
    /// If the journal cannot be read or written, or is from a newer version.
    pub fn start(listener: std::net::TcpListener, journal: PathBuf, options: HostOptions) -> io::Result<Self> {
        Self::start_on_all(vec![listener], journal, options)
    }

    /// Serves the same rooms on each of the listeners, of which there must be at least one.
    pub(crate) fn start_on_all(
        listeners: Vec<std::net::TcpListener>,
        journal: PathBuf,
        options: HostOptions,
    ) -> io::Result<Self> {
        let dice = StdRng::try_from_rng(&mut SysRng).map_err(|error| io::Error::other(error.to_string()))?;
        let (mut hub, (mut journal, rooms)) = (Hub::new(options.limits, options.timing, dice), Journal::open(journal)?);
        rooms.into_iter().for_each(|(code, room)| hub.restore(code, room, now()));
        journal.rewrite(&hub)?;
        for listener in &listeners {
            listener.set_nonblocking(true)?;
        }
        let ((stop, stopped), (signal, signals)) = (oneshot::channel(), mpsc::channel(1024));
        let thread = spawn("fivefold-host", async move {
            let listeners: io::Result<Vec<TcpListener>> = listeners.into_iter().map(TcpListener::from_std).collect();
            let Ok(listeners) = listeners.inspect_err(options.on_trouble) else { return };
            tokio::spawn(accept(listeners, signal, options));
            tokio::select! {
                () = serve(hub, journal, signals, options) => {}
                _ = stopped => {}
            }
        })?;
        Ok(Self { stop: Some(stop), thread: Some(thread) })
    }

    /// Serves for as long as the process lives. It returns only if the host's thread has failed.
    pub fn wait(mut self) {
        self.thread.take().map(JoinHandle::join);
    }
}

/// Waits for the thread, so that the port and the journal are free for the next host.
impl Drop for Host {
    fn drop(&mut self) {
        self.stop.take();
        self.thread.take().map(JoinHandle::join);
    }
}

async fn accept(listeners: Vec<TcpListener>, signal: mpsc::Sender<Signal>, options: HostOptions) {
    // A few more than the hub takes, so that those past its limit can be told why.
    let sockets = Arc::new(Semaphore::new(options.limits.connections.saturating_add(512).min(Semaphore::MAX_PERMITS)));
    for id in (0..u64::MAX).map(LinkId) {
        let (accepted, ..) = select_all(listeners.iter().map(|listener| Box::pin(listener.accept()))).await;
        match (accepted, Arc::clone(&sockets).try_acquire_owned()) {
            (Ok((stream, peer)), Ok(permit)) => {
                let talk = socket::talk(stream, id, peer.ip(), signal.clone(), options);
                tokio::spawn(async move { (talk.await, drop(permit)) });
            }
            (Ok(_), Err(_)) => {}
            // Most likely the process is out of files, until some connection ends.
            (Err(_), _) => tokio::time::sleep(Duration::from_millis(50)).await,
        }
    }
}

async fn serve(mut hub: Hub, mut journal: Journal, mut signals: mpsc::Receiver<Signal>, options: HostOptions) {
    let (mut outboxes, mut batch, mut retry) = (HashMap::new(), Vec::new(), None);
    loop {
        tokio::select! {
            1.. = signals.recv_many(&mut batch, 256) => {}
            () = sleep_until(hub.due().into_iter().chain(retry).min()) => {}
        }
        let now = now();
        for signal in batch.drain(..) {
            match signal {
                Signal::Connected(id, peer, code, outbox) => {
                    outboxes.insert(id, outbox);
                    hub.connect(id, peer, code, now);
                }
                Signal::Said(id, text) => hub.hear(id, &text, now),
                Signal::Ended(id) => hub.disconnect(id, now),
            }
        }
        hub.tick(now);
        // Nobody hears of a move before it is saved.
        let changed = hub.take_unsaved();
        if retry.map_or(!changed.is_empty(), |retry| retry <= now) {
            retry = journal.record(&hub, changed).inspect_err(options.on_trouble).err().and(Some(now + RETRY));
        }
        for output in hub.take_outputs() {
            // Dropping an outbox ends its connection. A phone that reads too slowly dials again and catches up.
            match output {
                Output::Send(id, text) => {
                    if outboxes.get(&id).is_some_and(|outbox| outbox.try_send(text).is_err()) {
                        outboxes.remove(&id);
                    }
                }
                Output::Close(id) => drop(outboxes.remove(&id)),
            }
        }
    }
}
