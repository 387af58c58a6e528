//! How the rest of the server speaks to a room. What is asked is done whole, even if the asker has gone.

use axum::extract::ws::Utf8Bytes;
use quoridor::Player;
use quoridor::referee::Accepted;
use tokio::sync::{mpsc, oneshot, watch};

use crate::error::{Cause, Error};
use crate::game::{Action, Person};
use crate::secrets::TokenHash;

type Answer<T> = oneshot::Sender<Result<T, Error>>;
pub(super) type Inbox = mpsc::UnboundedReceiver<Request>;
pub(super) type Views = watch::Receiver<Utf8Bytes>;

pub(super) enum Request {
    Look(Answer<String>),
    Join(Option<Player>, Person, Answer<Player>),
    Act(TokenHash, Action, Answer<Accepted>),
    /// A socket has opened. An `Exit` follows, even if it is refused.
    Enter(Option<TokenHash>, Answer<(String, Views)>),
    Exit(Option<TokenHash>),
}

#[derive(Clone)]
pub struct Handle(mpsc::UnboundedSender<Request>);

impl Handle {
    pub(super) fn new() -> (Self, Inbox) {
        let (sender, inbox) = mpsc::unbounded_channel();
        (Self(sender), inbox)
    }

    pub async fn look(&self) -> Result<String, Error> {
        self.ask(Request::Look).await
    }

    pub async fn join(&self, seat: Option<Player>, person: Person) -> Result<Player, Error> {
        self.ask(|answer| Request::Join(seat, person, answer)).await
    }

    pub async fn act(&self, token: Option<TokenHash>, action: Action) -> Result<Accepted, Error> {
        let token = token.ok_or_else(|| Cause::BadToken.saying("that takes the token of a seat"))?;
        self.ask(|answer| Request::Act(token, action, answer)).await
    }

    async fn ask<T>(&self, request: impl FnOnce(Answer<T>) -> Request) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(request(answer));
        answered.await.map_err(|_| Cause::StorageFailed.saying("the game's room has stopped"))?
    }
}

/// A socket's stay in a room, which ends when this is dropped.
pub struct Visit {
    handle: Handle,
    token: Option<TokenHash>,
}

impl Visit {
    /// Gives the view as it is now, and the later ones.
    pub async fn begin(handle: Handle, token: Option<TokenHash>) -> Result<(Self, String, Views), Error> {
        let visit = Self { handle, token };
        let (view, views) = visit.handle.ask(|answer| Request::Enter(visit.token.clone(), answer)).await?;
        Ok((visit, view, views))
    }

    pub async fn act(&self, action: Action) -> Result<Accepted, Error> {
        self.handle.act(self.token.clone(), action).await
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        _ = self.handle.0.send(Request::Exit(self.token.take()));
    }
}
