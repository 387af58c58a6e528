//! Quick match. At most one person waits: whoever comes next hands their socket to that one's task.

use std::sync::{Mutex, PoisonError};

use quoridor::Player;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::reply::Notice;
use super::socket::{End, Socket};
use crate::error::{Cause, Error, bad_field};
use crate::game::{Name, Person, Setup};
use crate::secrets::Token;

const MAX_CLIENT_BYTES: usize = 64;

#[derive(Default)]
pub struct Queue(Mutex<Option<oneshot::Sender<Seeker>>>);

struct Seeker {
    socket: Socket,
    /// The same in each tab of one browser.
    client: String,
    name: Option<Name>,
}

impl Queue {
    /// Hands the seeker to whoever waits. If nobody does, gives them back with a way to hear of the next.
    fn enter(&self, seeker: Seeker) -> Option<(Seeker, oneshot::Receiver<Seeker>)> {
        let mut waiting = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let seeker = match waiting.take() {
            Some(waiting) => waiting.send(seeker).err()?,
            None => seeker,
        };
        let (sender, next) = oneshot::channel();
        *waiting = Some(sender);
        Some((seeker, next))
    }
}

pub async fn seek(mut socket: Socket) {
    let site = socket.site.clone();
    let mut seeker = match introduction(&mut socket).await {
        Ok((client, name)) => Some(Seeker { socket, client, name }),
        Err(end) => return socket.close(end).await,
    };
    while let Some((first, next)) = seeker.and_then(|seeker| site.queue.enter(seeker)) {
        seeker = wait(first, next).await;
    }
}

async fn introduction(socket: &mut Socket) -> Result<(String, Option<Name>), End> {
    let limit = socket.site.options.client_timeout;
    let too_slow = |_| Cause::TooSlow.saying(format!("the first message must come within {limit:?}"));
    let mut fields = timeout(limit, socket.receive()).await.map_err(too_slow)???;
    let (client, name) = (fields.needed::<String>("client")?, fields.optional("name")?);
    fields.finish()?;
    if client.len() > MAX_CLIENT_BYTES {
        return Err(bad_field("client", format_args!("it is at most {MAX_CLIENT_BYTES} bytes long")).into());
    }
    socket.site.addresses.new_rooms.count(socket.address)?;
    Ok((client, name))
}

/// Gives whoever is left with no game.
async fn wait(mut first: Seeker, mut next: oneshot::Receiver<Seeker>) -> Option<Seeker> {
    let arrived = async {
        first.socket.tell(&Notice::Waiting).await?;
        tokio::select! {
            second = &mut next => second.or(Err(End::Gone)),
            received = first.socket.receive() => received.and(Err(unexpected().into())),
        }
    };
    let mut second = match arrived.await {
        Ok(second) => second,
        Err(end) => {
            next.close();
            tokio::spawn(first.socket.close(end));
            // Somebody may have come at that very moment.
            return next.try_recv().ok();
        }
    };
    if first.client == second.client {
        let replaced = Cause::Replaced.saying("you have joined the queue somewhere else");
        tokio::spawn(first.socket.close(replaced.into()));
        return Some(second);
    }
    match tokio::join!(first.socket.is_there(), second.socket.is_there()) {
        (true, true) => {
            pair(first, second).await;
            None
        }
        (true, false) => Some(first),
        (false, is_there) => is_there.then_some(second),
    }
}

fn unexpected() -> Error {
    bad_field("client", "the queue takes only one message")
}

async fn pair(south: Seeker, north: Seeker) {
    let site = south.socket.site.clone();
    let seated = [(Player::South, south, Token::new()), (Player::North, north, Token::new())];
    // Each came by a socket, so one who never opens the game's has disconnected.
    let people = seated.each_ref().map(|(seat, seeker, token)| {
        (*seat, Person { has_had_socket: true, ..Person::new(seeker.name.clone(), token) })
    });
    let created = site.rooms.create(Setup::quick_match(people)).await;
    let [south, north] = seated.map(|(seat, seeker, token)| {
        let notice = match &created {
            Ok(game) => Notice::Matched { game, seat, token },
            Err(error) => Notice::refused(error.clone()),
        };
        async move { seeker.socket.close_with(&notice).await }
    });
    tokio::join!(south, north);
}
