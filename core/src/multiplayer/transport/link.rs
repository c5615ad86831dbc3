//! Runs a [`Guest`] over a WebSocket, on a thread of its own.

use std::sync::mpsc::{self, Receiver, SyncSender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use futures_util::future::{BoxFuture, OptionFuture};
use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::Notify;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::{Connector, MaybeTlsStream, WebSocketStream, connect_async_tls_with_config};

use super::{Trust, framing, now, sleep_until, spawn};
use crate::multiplayer::protocol::{Errand, Guest};

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A way to wait for news of a room without holding on to the rest of the app.
#[derive(Clone)]
pub struct Bell(Arc<Mutex<Receiver<()>>>);

impl Bell {
    /// Returns once the room or its link has changed, or the link has stopped.
    pub fn wait(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    }
}

struct Shared {
    guest: Mutex<Guest>,
    /// The app has changed the guest.
    prod: Notify,
}

impl Shared {
    fn guest(&self) -> MutexGuard<'_, Guest> {
        self.guest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) struct Link {
    shared: Arc<Shared>,
    /// There is one while the link runs.
    bell: Option<Bell>,
}

impl Link {
    pub fn new(guest: Guest) -> Self {
        Self { shared: Arc::new(Shared { guest: Mutex::new(guest), prod: Notify::new() }), bell: None }
    }

    pub fn guest(&self) -> MutexGuard<'_, Guest> {
        self.shared.guest()
    }

    pub fn ask(&self, wish: impl FnOnce(&mut Guest)) {
        wish(&mut self.guest());
        self.shared.prod.notify_one();
    }

    pub fn bell(&self) -> Option<Bell> {
        self.bell.clone().filter(|_| self.guest().due().is_some())
    }

    pub fn start(&mut self, url: String, trust: &Trust) {
        if self.bell.is_none() {
            let (ring, rung) = mpsc::sync_channel(1);
            let running = spawn("fivefold-link", run(Arc::clone(&self.shared), url, trust.clone(), ring));
            self.bell = running.is_ok().then(|| Bell(Arc::new(Mutex::new(rung))));
        }
    }

    pub fn stop(&mut self) {
        if self.bell.is_some() {
            let next = self.guest().suspend();
            *self = Self::new(next);
        }
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        self.ask(|guest| drop(guest.suspend()));
    }
}

async fn run(shared: Arc<Shared>, url: String, trust: Trust, ring: SyncSender<()>) {
    let (mut socket, mut dialling, mut seen): (Option<Socket>, Option<BoxFuture<Option<Socket>>>, _) =
        (None, None, None);
    loop {
        let (errands, due, shown) = {
            let mut guest = shared.guest();
            let seq = guest.state().map(|state| state.snapshot.seq);
            (guest.tick(now()), guest.due(), Some((guest.link(), seq, guest.is_waiting())))
        };
        // Heartbeats change nothing on the screen, and so wake nobody.
        if std::mem::replace(&mut seen, shown) != shown {
            ring.try_send(()).ok();
        }
        for errand in errands {
            match (errand, &mut socket) {
                (Errand::Dial, _) => dialling = Some(Box::pin(dial(url.clone(), trust.clone()))),
                // A write that fails shows as the end of the reads, or else as silence.
                (Errand::Send(text), Some(open)) => {
                    drop(tokio::time::timeout(Duration::from_secs(2), open.send(Message::text(text))).await)
                }
                (Errand::Send(_), None) => {}
                (Errand::HangUp, _) => (socket, dialling) = (None, None),
            }
        }
        if due.is_none() {
            return;
        }
        tokio::select! {
            Some(dialled) = OptionFuture::from(dialling.as_mut()) => {
                (socket, dialling) = (dialled, None);
                if socket.is_some() { shared.guest().opened(now()) } else { shared.guest().closed(now()) }
            }
            Some(message) = OptionFuture::from(socket.as_mut().map(Socket::next)) => match message {
                Some(Ok(Message::Text(text))) => shared.guest().hear(&text, now()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => {
                    socket = None;
                    shared.guest().closed(now());
                }
            },
            () = shared.prod.notified() => {}
            () = sleep_until(due) => {}
        }
    }
}

async fn dial(url: String, trust: Trust) -> Option<Socket> {
    let connecting = async move {
        let connector = if url.starts_with("wss:") { trust.connector()? } else { Connector::Plain };
        Some(connect_async_tls_with_config(url, Some(framing(16 << 10)), true, Some(connector)).await.ok()?.0)
    };
    // The cryptography panics on a processor that lacks its instructions. In a task, that is only a failed dial.
    let mut task = tokio::task::JoinSet::new();
    task.spawn(connecting);
    task.join_next().await?.ok()?
}
