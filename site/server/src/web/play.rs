//! A game's socket.

use std::convert::Infallible;

use quoridor::referee::Accepted;

use super::reply::Notice;
use super::socket::{End, Socket};
use crate::error::Error;
use crate::fields::Fields;
use crate::game::Action;
use crate::rooms::Visit;
use crate::secrets::{GameId, TokenHash};

pub async fn attend(mut socket: Socket, id: GameId, token: Option<TokenHash>) {
    let Err(end) = talk(&mut socket, &id, token).await;
    socket.close(end).await;
}

/// Nothing is read until the last message has gone, and changes meanwhile become one view.
async fn talk(socket: &mut Socket, id: &GameId, token: Option<TokenHash>) -> Result<Infallible, End> {
    let (visit, view, mut views) = Visit::begin(socket.site.rooms.find(id).await?, token).await?;
    socket.send_text(view.into()).await?;
    loop {
        let reply = tokio::select! {
            changed = views.changed() => changed.map(|()| None).or(Err(End::Gone))?,
            received = socket.receive() => Some(match received? {
                Ok(mut fields) => Notice::Reply { id: fields.raw("id"), verdict: obey(&visit, fields).await.into() },
                Err(error) => Notice::Reply { id: None, verdict: Err(error).into() },
            }),
        };
        if reply.is_none() || views.has_changed().unwrap_or(false) {
            let view = views.borrow_and_update().clone();
            socket.send_text(view).await?;
        }
        if let Some(reply) = reply {
            socket.tell(&reply).await?;
        }
    }
}

/// The seat comes from the socket's token, and never from the message.
async fn obey(visit: &Visit, mut fields: Fields) -> Result<Accepted, Error> {
    match fields.needed::<String>("op")?.as_str() {
        "ping" => fields.finish().map(|()| Accepted::Noted),
        op => visit.act(Action::read(op, fields)?).await,
    }
}
