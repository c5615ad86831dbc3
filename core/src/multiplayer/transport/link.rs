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

use super::{Trust, framing, now, runtime, sleep_until, spawn};
use crate::game::Multiplayer;
use crate::multiplayer::protocol::{Guest, LinkRequest, LinkState};

/// The most bytes in a message from a host.
const LONGEST_MESSAGE: usize = 16 << 10;
const WRITE_TIMEOUT: Duration = Duration::from_secs(2);

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

/// A way to wait for news of a room without holding on to the rest of the app.
#[derive(Clone)]
#[doc(alias = "ChangeSignal")]
pub struct Bell(Arc<Mutex<Receiver<()>>>);

impl Bell {
    /// Returns once the room or its link has changed, or the link has stopped.
    pub fn wait(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).recv().ok();
    }
}

/// What the app and the link's thread share. The lock is never held across I/O.
struct Shared<G: Multiplayer> {
    guest: Mutex<Guest<G>>,
    /// Wakes the thread after the app has changed the guest.
    wake: Notify,
}

impl<G: Multiplayer> Shared<G> {
    fn guest(&self) -> MutexGuard<'_, Guest<G>> {
        self.guest.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The app's handle on a guest and on the thread that connects it. No call waits for that thread.
pub(crate) struct Link<G: Multiplayer> {
    shared: Arc<Shared<G>>,
    /// There is one while the thread runs.
    bell: Option<Bell>,
}

impl<G: Multiplayer> Link<G> {
    pub fn new(guest: Guest<G>) -> Self {
        Self { shared: Arc::new(Shared { guest: Mutex::new(guest), wake: Notify::new() }), bell: None }
    }

    /// Locks the guest. After a change that gives it something to send, call [`wake`](Self::wake).
    pub fn guest(&self) -> MutexGuard<'_, Guest<G>> {
        self.shared.guest()
    }

    pub fn wake(&self) {
        self.shared.wake.notify_one();
    }

    /// Has the guest ask something of the host.
    pub fn ask(&self, command: impl FnOnce(&mut Guest<G>)) {
        command(&mut self.guest());
        self.wake();
    }

    /// A way to wait for news, while the thread runs.
    pub fn bell(&self) -> Option<Bell> {
        if self.guest().has_stopped() { None } else { self.bell.clone() }
    }

    /// Starts the thread, unless it has been started.
    pub fn start(&mut self, url: String, trust: &Trust) {
        if self.bell.is_some() {
            return;
        }
        let (ring, rung) = mpsc::sync_channel(1);
        let connection = Connection { url, trust: trust.clone(), socket: None, dialling: None };
        let work = run(Arc::clone(&self.shared), connection, ring);
        if runtime().and_then(|runtime| spawn("fivefold-link", runtime, work)).is_ok() {
            self.bell = Some(Bell(Arc::new(Mutex::new(rung))));
        }
    }

    /// Lets the thread end, and keeps the guest's state for the next [`start`](Self::start).
    pub fn stop(&mut self) {
        if self.bell.is_some() {
            let next = self.guest().suspend();
            *self = Self::new(next);
        }
    }
}

impl<G: Multiplayer> Drop for Link<G> {
    fn drop(&mut self) {
        self.guest().suspend();
        self.wake();
    }
}

/// The socket to the host, or the attempt at one.
struct Connection {
    url: String,
    trust: Trust,
    socket: Option<Socket>,
    dialling: Option<BoxFuture<'static, Option<Socket>>>,
}

impl Connection {
    async fn carry_out(&mut self, request: LinkRequest) {
        match request {
            LinkRequest::Dial => self.dialling = Some(Box::pin(dial(self.url.clone(), self.trust.clone()))),
            LinkRequest::Send(text) => {
                let Some(socket) = &mut self.socket else { return };
                // A write that fails shows as the end of the reads, or else as silence.
                tokio::time::timeout(WRITE_TIMEOUT, socket.send(Message::text(text))).await.ok();
            }
            LinkRequest::HangUp => {
                self.socket = None;
                self.dialling = None;
            }
        }
    }
}

/// As much of a guest as shows on the screen. Heartbeats do not change it, and so wake nobody.
#[derive(Clone, Copy, PartialEq)]
struct Visible {
    link: LinkState,
    seq: Option<u64>,
    is_waiting: bool,
}

impl Visible {
    fn of<G: Multiplayer>(guest: &Guest<G>) -> Self {
        Self { link: guest.link(), seq: guest.state().map(|state| state.snapshot.seq), is_waiting: guest.is_waiting() }
    }
}

/// The thread's loop, which ends when the guest stops.
async fn run<G: Multiplayer>(shared: Arc<Shared<G>>, mut connection: Connection, ring: SyncSender<()>) {
    let mut last_visible = None;
    loop {
        let (requests, due, visible) = {
            let mut guest = shared.guest();
            let requests = guest.tick(now());
            (requests, guest.due(), Visible::of(&guest))
        };
        if last_visible != Some(visible) {
            last_visible = Some(visible);
            ring.try_send(()).ok();
        }
        for request in requests {
            connection.carry_out(request).await;
        }
        if due.is_none() {
            return;
        }
        tokio::select! {
            Some(dialled) = OptionFuture::from(connection.dialling.as_mut()) => {
                connection.dialling = None;
                connection.socket = dialled;
                match connection.socket {
                    Some(_) => shared.guest().opened(now()),
                    None => shared.guest().closed(now()),
                }
            }
            Some(message) = OptionFuture::from(connection.socket.as_mut().map(Socket::next)) => match message {
                Some(Ok(Message::Text(text))) => shared.guest().hear(&text, now()),
                Some(Ok(_)) => {}
                Some(Err(_)) | None => {
                    connection.socket = None;
                    shared.guest().closed(now());
                }
            },
            () = shared.wake.notified() => {}
            () = sleep_until(due) => {}
        }
    }
}

async fn dial(url: String, trust: Trust) -> Option<Socket> {
    let connecting = async move {
        let connector = if url.starts_with("wss:") { trust.connector()? } else { Connector::Plain };
        let settings = framing(LONGEST_MESSAGE);
        let (socket, _response) =
            connect_async_tls_with_config(url, Some(settings), true, Some(connector)).await.ok()?;
        Some(socket)
    };
    // The cryptography panics on a processor that lacks its instructions. In a task, that is only a failed dial.
    let mut task = tokio::task::JoinSet::new();
    task.spawn(connecting);
    task.join_next().await?.ok()?
}
