//! One connection to a host, from its handshake to its end.

use std::net::IpAddr;
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::handshake::server::{Request, Response};
use tokio_tungstenite::tungstenite::{Error, Message};
use tokio_tungstenite::{WebSocketStream, accept_hdr_async_with_config};

use super::{HostOptions, framing};
use crate::multiplayer::protocol::{LinkId, Refusal, RoomCode};

/// The time allowed for the handshake, and for each write.
const TIMEOUT: Duration = Duration::from_secs(5);
/// A connection that says nothing for this long is closed. A phone speaks every four seconds.
const SILENCE: Duration = Duration::from_secs(15);
/// How many messages a phone may fall behind.
const BACKLOG: usize = 128;

/// What connections tell the hub.
pub(super) enum Signal {
    Connected(LinkId, IpAddr, RoomCode, mpsc::Sender<String>),
    Said(LinkId, String),
    Ended(LinkId),
}

/// Carries one connection's messages to and from the hub. It gives `None` if the socket fails.
pub(super) async fn serve(
    stream: TcpStream,
    id: LinkId,
    mut peer: IpAddr,
    hub: mpsc::Sender<Signal>,
    options: HostOptions,
) -> Option<()> {
    stream.set_nodelay(true).ok()?;
    let mut code = None;
    let read_request = |request: &Request, response: Response| {
        if options.behind_proxy {
            peer = forwarded_peer(request).unwrap_or(peer);
        }
        code = room_code(request);
        Ok(response)
    };
    let handshake = accept_hdr_async_with_config(stream, read_request, Some(framing(options.limits.message_bytes)));
    let mut socket = timeout(TIMEOUT, Box::pin(handshake)).await.ok()?.ok()?;
    let mut refusal = Some(Refusal::NoRoom);
    if let Some(code) = code {
        let (outbox, outgoing) = mpsc::channel(BACKLOG);
        hub.send(Signal::Connected(id, peer, code, outbox)).await.ok()?;
        refusal = relay(&mut socket, id, &hub, outgoing).await;
        hub.send(Signal::Ended(id)).await.ok()?;
    }
    let farewell = async {
        if let Some(refusal) = refusal {
            socket.send(Message::text(refusal.message(None))).await.ok()?;
        }
        socket.close(None).await.ok()?;
        // Closing on unread bytes would reset the connection, and could take the refusal with it.
        tokio::io::copy(socket.get_mut(), &mut tokio::io::sink()).await.ok().map(drop)
    };
    timeout(Duration::from_secs(1), Box::pin(farewell)).await.ok()?
}

/// The caller's address as a proxy gives it.
fn forwarded_peer(request: &Request) -> Option<IpAddr> {
    request.headers().get("x-real-ip")?.to_str().ok()?.parse().ok()
}

fn room_code(request: &Request) -> Option<RoomCode> {
    let (_, code) = request.uri().path().rsplit_once("/rooms/")?;
    code.parse().ok()
}

/// Passes messages both ways until the connection ends. Gives a refusal if it ends on something that the hub never saw.
async fn relay(
    socket: &mut WebSocketStream<TcpStream>,
    id: LinkId,
    hub: &mpsc::Sender<Signal>,
    mut outgoing: mpsc::Receiver<String>,
) -> Option<Refusal> {
    let mut heard = Instant::now();
    loop {
        tokio::select! {
            biased;
            text = outgoing.recv() => timeout(TIMEOUT, socket.send(Message::text(text?))).await.ok()?.ok()?,
            message = socket.next() => match message? {
                Ok(Message::Text(text)) => {
                    heard = Instant::now();
                    hub.send(Signal::Said(id, text.as_str().into())).await.ok()?;
                }
                // Pings are answered, but count for no sign of life, so that they cannot hold a connection for ever.
                Ok(Message::Ping(_) | Message::Pong(_)) if heard.elapsed() < SILENCE => {}
                Err(Error::Capacity(_)) => return Some(Refusal::TooLong),
                Ok(Message::Binary(_)) | Err(Error::Utf8(_)) => return Some(Refusal::Garbled),
                _ => return None,
            },
            () = sleep_until(heard + SILENCE) => return None,
        }
    }
}
