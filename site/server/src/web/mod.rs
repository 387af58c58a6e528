//! HTTP and WebSockets.

mod addresses;
mod extract;
mod play;
mod queue;
mod reply;
mod routes;
mod socket;

use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Router;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::{TcpListener, TcpStream};
use tokio::time::{sleep, timeout};

use self::addresses::{Address, Addresses};
use self::queue::Queue;
use crate::error::Error;
use crate::fields::Fields;
use crate::game::Action;
use crate::log::log;
use crate::options::Options;
use crate::rooms::Rooms;

/// A connection that is no WebSocket is asked to close after this, and cut after as long again.
const CONNECTION_LIFE: Duration = Duration::from_secs(60);
const MAX_HEAD_BYTES: usize = 32 << 10;
const LOG_AGAIN_AFTER: Duration = Duration::from_secs(60);

struct Site {
    rooms: Arc<Rooms>,
    queue: Queue,
    addresses: Addresses,
    options: Options,
}

impl Site {
    /// A rematch makes a room, so asking for one counts as that.
    fn read_action(&self, address: Address, op: &str, fields: Fields) -> Result<Action, Error> {
        let action = Action::read(op, fields)?;
        if let Action::Rematch = action {
            self.addresses.new_rooms.count(address)?;
        }
        Ok(action)
    }
}

/// The other end of a connection, which may be a proxy.
#[derive(Clone, Copy)]
struct Peer(IpAddr);

/// `axum::serve` would wait for ever for the rest of a request.
pub async fn serve(listener: TcpListener, rooms: Arc<Rooms>, options: Options) -> ! {
    let limit = options.client_timeout;
    let site = Site { rooms, queue: Queue::default(), addresses: Addresses::new(&options), options };
    let routes = routes::all(Arc::new(site));
    let mut logged_at: Option<Instant> = None;
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                _ = tokio::spawn(serve_connection(stream, Peer(peer.ip()), routes.clone(), limit))
            }
            // Most likely out of file handles, which others will give back.
            Err(error) => {
                if logged_at.is_none_or(|moment| moment.elapsed() >= LOG_AGAIN_AFTER) {
                    log(format_args!("a connection cannot be accepted: {error}"));
                    logged_at = Some(Instant::now());
                }
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}

/// Ends at an upgrade, so its limits are on requests and not on games.
async fn serve_connection(stream: TcpStream, peer: Peer, routes: Router, limit: Duration) {
    _ = stream.set_nodelay(true);
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(move |mut request| {
        request.extensions_mut().insert(peer);
        routes.call(request)
    });
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(limit).max_buf_size(MAX_HEAD_BYTES);
    let mut connection = pin!(http.serve_connection(TokioIo::new(stream), service).with_upgrades());
    if timeout(CONNECTION_LIFE, &mut connection).await.is_err() {
        connection.as_mut().graceful_shutdown();
        _ = timeout(CONNECTION_LIFE, connection).await;
    }
}
