//! A game's socket.

use std::convert::Infallible;

use quoridor::referee::Accepted;

use super::reply::Notice;
use super::socket::{End, Socket};
use crate::error::{Cause, Error};
use crate::fields::Fields;
use crate::rooms::Visit;
use crate::secrets::{GameId, TokenHash};

pub async fn attend(mut socket: Socket, id: GameId, token: Option<TokenHash>) {
    let Err(end) = talk(&mut socket, &id, token).await;
    socket.close(end).await;
}

/// Nothing is read until the last message has gone, and changes meanwhile become one view.
async fn talk(socket: &mut Socket, id: &GameId, token: Option<TokenHash>) -> Result<Infallible, End> {
    let (mut visit, view) = Visit::begin(socket.site.rooms.find(id).await?, token).await?;
    socket.send_text(view.into()).await?;
    while !visit.has_lost_seat() {
        tokio::select! {
            view = visit.next_view() => socket.send_text(view.ok_or(End::Gone)?).await?,
            received = socket.receive() => reply(socket, &mut visit, received?).await?,
        }
    }
    Err(Cause::BadToken.saying("that token's seat has been given up").into())
}

async fn reply(socket: &mut Socket, visit: &mut Visit, message: Result<Fields, Error>) -> Result<(), End> {
    let (id, verdict) = match message {
        Ok(mut fields) => (fields.raw("id"), obey(socket, visit, fields).await),
        Err(error) => (None, Err(error)),
    };
    if let Some(view) = visit.unseen_view() {
        socket.send_text(view).await?;
    }
    socket.tell(&Notice::Reply { id, verdict: verdict.into() }).await
}

/// The seat comes from the socket's token, and never from the message.
async fn obey(socket: &mut Socket, visit: &Visit, mut fields: Fields) -> Result<Accepted, Error> {
    match fields.needed::<String>("op")?.as_str() {
        "ping" => fields.finish().map(|()| Accepted::Noted),
        op => visit.act(socket.site.read_action(socket.address, op, fields)?).await,
    }
}
