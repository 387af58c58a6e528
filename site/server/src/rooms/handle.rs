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
pub(super) type Updates = watch::Receiver<Update>;

/// What a room tells its sockets after a change.
#[derive(Default)]
pub(super) struct Update {
    pub view: Utf8Bytes,
    /// Of the sockets whose seats have been given up.
    pub void_tokens: Vec<TokenHash>,
}

pub(super) enum Request {
    Look(Answer<String>),
    Join(Option<Player>, Person, Answer<Player>),
    Act(TokenHash, Action, Answer<Accepted>),
    /// A socket has opened. An `Exit` follows, even if it is refused.
    Enter(Option<TokenHash>, Answer<(String, Updates)>),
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
    updates: Updates,
}

impl Visit {
    /// Gives the view as it is now.
    pub async fn begin(handle: Handle, token: Option<TokenHash>) -> Result<(Self, String), Error> {
        // Made before the room is asked, so that an `Exit` follows even if this is refused or cancelled.
        let mut visit = Self { handle, token, updates: watch::Sender::default().subscribe() };
        let (view, updates) = visit.handle.ask(|answer| Request::Enter(visit.token.clone(), answer)).await?;
        visit.updates = updates;
        Ok((visit, view))
    }

    pub async fn act(&self, action: Action) -> Result<Accepted, Error> {
        self.handle.act(self.token.clone(), action).await
    }

    /// Waits for a view that has not been seen. `None` if the room has stopped.
    pub async fn next_view(&mut self) -> Option<Utf8Bytes> {
        self.updates.changed().await.ok()?;
        Some(self.updates.borrow_and_update().view.clone())
    }

    pub fn unseen_view(&mut self) -> Option<Utf8Bytes> {
        let update = self.updates.borrow_and_update();
        update.has_changed().then(|| update.view.clone())
    }

    pub fn has_lost_seat(&self) -> bool {
        self.token.as_ref().is_some_and(|token| self.updates.borrow().void_tokens.contains(token))
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        _ = self.handle.0.send(Request::Exit(self.token.take()));
    }
}
