//! A host's listening sockets.

use std::future::poll_fn;
use std::io;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;

/// Listeners that the host's thread accepts from, and that any thread can close without waiting for it.
#[derive(Clone)]
pub(super) struct Listeners(Arc<Mutex<Vec<TcpListener>>>);

impl Listeners {
    pub fn new(listeners: Vec<std::net::TcpListener>, runtime: &Runtime) -> io::Result<Self> {
        let _entered = runtime.enter();
        let mut registered = Vec::new();
        for listener in listeners {
            listener.set_nonblocking(true)?;
            registered.push(TcpListener::from_std(listener)?);
        }
        Ok(Self(Arc::new(Mutex::new(registered))))
    }

    /// The next connection to any of them. Once they are closed, it never comes.
    pub async fn accept(&self) -> io::Result<(TcpStream, SocketAddr)> {
        poll_fn(|context| {
            for listener in self.lock().iter() {
                if let Poll::Ready(accepted) = listener.poll_accept(context) {
                    return Poll::Ready(accepted);
                }
            }
            Poll::Pending
        })
        .await
    }

    /// Frees their ports.
    pub fn close(&self) {
        self.lock().clear();
    }

    fn lock(&self) -> MutexGuard<'_, Vec<TcpListener>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
