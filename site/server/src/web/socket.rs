//! A WebSocket within limits: no client can make the server wait for ever, or queue without end.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::extract::ws::{Message, Utf8Bytes, WebSocket, WebSocketUpgrade};
use axum::http::request::Parts;
use axum::response::Response;
use tokio::time::{Instant, timeout, timeout_at};

use super::Site;
use super::addresses::{Address, CountedSocket};
use super::reply::{Json, Notice};
use crate::error::{Cause, Error, bad_field};
use crate::fields::Fields;
use crate::secrets::random;

/// The library's own would be 128 KiB for each socket.
const READ_BUFFER_BYTES: usize = 512;
/// Several times the longest view.
const MAX_UNSENT_BYTES: usize = 256 << 10;

pub struct Upgrade {
    upgrade: WebSocketUpgrade,
    site: Arc<Site>,
    address: Address,
}

impl FromRequestParts<Arc<Site>> for Upgrade {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, site: &Arc<Site>) -> Result<Self, Error> {
        let upgrade = WebSocketUpgrade::from_request_parts(parts, site).await;
        let upgrade = upgrade.map_err(|error| bad_field("Upgrade", error))?;
        let address = *parts.extensions.get().expect("`admit` comes before every socket");
        Ok(Self { upgrade, site: site.clone(), address })
    }
}

impl Upgrade {
    /// A browser cannot see why an upgrade failed, so a socket is refused after it.
    pub fn then<F: Future<Output = ()> + Send>(
        self,
        talk: impl FnOnce(Socket) -> F + Send + 'static,
    ) -> Response {
        let Self { upgrade, site, address } = self;
        let upgrade = upgrade
            .protocols(["quoridor"])
            .max_message_size(Fields::MAX_BYTES)
            .max_frame_size(Fields::MAX_BYTES)
            .read_buffer_size(READ_BUFFER_BYTES)
            .write_buffer_size(0)
            .max_write_buffer_size(MAX_UNSENT_BYTES);
        upgrade.on_upgrade(move |stream| async move {
            let counted = site.addresses.sockets.count(address);
            let (stream, silence) = (Box::new(stream), Silence::SinceHeard(Instant::now()));
            let socket = Socket { stream, site, address, silence, _counted: None };
            match counted {
                Ok(counted) => talk(Socket { _counted: Some(counted), ..socket }).await,
                Err(error) => socket.close(End::Refused(error)).await,
            }
        })
    }
}

/// Why a socket is served no more.
pub enum End {
    /// It has closed, fallen silent or stopped reading.
    Gone,
    Refused(Error),
}

impl From<Error> for End {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

enum Silence {
    SinceHeard(Instant),
    SincePinged(Instant),
}

pub struct Socket {
    /// Boxed, or each future that it is moved into would have room for a copy.
    stream: Box<WebSocket>,
    pub site: Arc<Site>,
    pub address: Address,
    silence: Silence,
    _counted: Option<CountedSocket>,
}

impl Socket {
    pub async fn tell(&mut self, notice: &Notice<'_>) -> Result<(), End> {
        self.send_text(Json::of(notice).0.into()).await
    }

    pub async fn send_text(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.send(Message::Text(text)).await
    }

    /// The next message, which counts as a request. If this is cancelled, none is lost.
    pub async fn receive(&mut self) -> Result<Result<Fields, Error>, End> {
        loop {
            if let message @ (Message::Text(_) | Message::Binary(_)) = self.next_frame().await? {
                self.site.addresses.requests.count(self.address)?;
                return Ok(Fields::read(&message.into_data()));
            }
        }
    }

    /// Whether the client answers a ping that is sent now, within a fifth of the usual time.
    pub async fn is_there(&mut self) -> bool {
        let (question, limit) = (random().to_be_bytes().to_vec(), self.site.options.client_timeout / 5);
        let answered = async {
            self.send(Message::Ping(question.clone().into())).await?;
            while !matches!(self.next_frame().await?, Message::Pong(answer) if answer == question) {}
            Ok::<_, End>(())
        };
        matches!(timeout(limit, answered).await, Ok(Ok(())))
    }

    pub async fn close(self, end: End) {
        if let End::Refused(error) = end {
            self.close_with(&Notice::refused(error)).await;
        }
    }

    pub async fn close_with(mut self, notice: &Notice<'_>) {
        if self.tell(notice).await.is_ok() && self.send(Message::Close(None)).await.is_ok() {
            // To close with anything unread would reset the connection, and might lose the notice.
            let limit = self.site.options.client_timeout / 5;
            _ = timeout(limit, async { while let Some(Ok(_)) = self.stream.recv().await {} }).await;
        }
    }

    async fn send(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(self.site.options.client_timeout, self.stream.send(message)).await;
        sent.ok().and_then(Result::ok).ok_or(End::Gone)
    }

    /// Pings a client that has been silent for half its timeout, and gives it the whole to answer.
    async fn next_frame(&mut self) -> Result<Message, End> {
        let limit = self.site.options.client_timeout;
        loop {
            let deadline = match self.silence {
                Silence::SinceHeard(moment) => moment + limit / 2,
                Silence::SincePinged(moment) => moment + limit,
            };
            match timeout_at(deadline, self.stream.recv()).await {
                Ok(Some(Ok(message))) => {
                    self.silence = Silence::SinceHeard(Instant::now());
                    return Ok(message);
                }
                // If the connection broke instead, nobody hears this.
                Ok(Some(Err(error))) => {
                    let most = Fields::MAX_BYTES;
                    let message = format!("a message must come whole, in at most {most} bytes: {error}");
                    return Err(Cause::TooLarge.saying(message).into());
                }
                Err(_) if matches!(self.silence, Silence::SinceHeard(_)) => {
                    self.silence = Silence::SincePinged(Instant::now());
                    self.send(Message::Ping(Default::default())).await?;
                }
                Ok(None) | Err(_) => return Err(End::Gone),
            }
        }
    }
}
