//! The task that runs one game. It makes each change on a copy, and keeps the copy once it is on disk.

use std::sync::Arc;

use quoridor::Player;
use quoridor::referee::Millis;
use tokio::sync::{OwnedSemaphorePermit, watch};
use tokio::task::JoinSet;

use super::handle::{Inbox, Request, Update, Updates};
use super::{Opening, Rooms};
use crate::error::{Cause, Error};
use crate::game::{Action, Table};
use crate::secrets::TokenHash;
use crate::store::Row;
use crate::time::{NEVER, now, sleep_until};

/// A player may open several before the old ones are seen to be dead.
const SOCKETS_PER_SEAT: u32 = 8;
/// How long a finished game stays in memory with no socket.
const LINGER: Millis = Millis::from_secs(1);

pub(super) struct Room {
    rooms: Arc<Rooms>,
    table: Table,
    saved: Row,
    place: Option<OwnedSemaphorePermit>,
    /// The token of each, or `None` for a watcher's.
    sockets: Vec<Option<TokenHash>>,
    updates: watch::Sender<Update>,
    /// At most one bot.
    thinking: JoinSet<Option<(Player, Action)>>,
    /// When the room opened, the game started, or the last move was made.
    idle_since: Millis,
}

impl Room {
    pub fn new(rooms: Arc<Rooms>, Opening { row, mut table, place }: Opening) -> Self {
        table.mark_presence(|_| false);
        Self {
            rooms,
            table,
            saved: row,
            place,
            sockets: Vec::new(),
            updates: watch::Sender::default(),
            thinking: JoinSet::new(),
            idle_since: now(),
        }
    }

    pub async fn run(mut self, mut inbox: Inbox) {
        loop {
            self.wake_bot();
            let alarm = self.next_alarm();
            tokio::select! {
                Some(request) = inbox.recv() => self.answer(request).await,
                Some(thought) = self.thinking.join_next() => {
                    // The referee refuses a move that a takeback has overtaken, and the bot thinks again.
                    if let Ok(Some((seat, action))) = thought {
                        _ = self.change(|table| table.act(seat, action)).await;
                    }
                }
                () = sleep_until(alarm) => {
                    if !self.table.is_over() {
                        self.meet_deadline().await;
                    } else if self.close(&inbox) {
                        return;
                    }
                }
            }
        }
    }

    async fn answer(&mut self, request: Request) {
        match request {
            Request::Look(answer) => {
                self.refresh().await;
                _ = answer.send(Ok(self.view()));
            }
            Request::Join(seat, person, answer) => {
                _ = answer.send(self.change(|table| table.join(seat, person)).await);
            }
            Request::Act(token, action, answer) => {
                _ = answer.send(self.change(|table| table.act(table.seat_of(&token)?, action)).await);
            }
            Request::Enter(token, answer) => _ = answer.send(self.enter(token).await),
            Request::Exit(token) => {
                if let Some(index) = self.sockets.iter().position(|other| *other == token) {
                    self.sockets.swap_remove(index);
                }
                self.refresh().await;
            }
        }
    }

    async fn enter(&mut self, token: Option<TokenHash>) -> Result<(String, Updates), Error> {
        let others = self.sockets.iter().filter(|other| **other == token).count();
        self.sockets.push(token.clone());
        let (most, whose) = match &token {
            Some(token) => self.table.seat_of(token).map(|_| (SOCKETS_PER_SEAT, "a seat has"))?,
            None => (self.rooms.options.watchers_per_room, "a room's watchers have"),
        };
        if others >= most as usize {
            return Err(Cause::TooManySockets.saying(format!("{whose} at most {most} sockets")));
        }
        self.refresh().await;
        Ok((self.view(), self.updates.subscribe()))
    }

    /// Brings the game up to date with the time and the sockets, as far as that can be stored.
    async fn refresh(&mut self) {
        _ = self.change(|_| Ok(())).await;
    }

    async fn meet_deadline(&mut self) {
        if now() < self.idle_deadline() {
            return self.refresh().await;
        }
        _ = self.change(Table::abort).await;
    }

    /// The only way that the game changes. Even what is refused lets time pass, and so may end it.
    async fn change<T>(&mut self, change: impl FnOnce(&mut Table) -> Result<T, Error>) -> Result<T, Error> {
        let mut next = self.table.clone();
        next.tick(now());
        let verdict = change(&mut next);
        next.mark_presence(has_socket(&self.sockets));
        let has_advanced = next.has_advanced_from(&self.table);
        if has_advanced {
            self.save(&mut next).await.inspect_err(|_| self.go_back_to_saved())?;
        }
        let is_news = has_advanced || !next.has_presence_of(&self.table);
        self.table = next;
        if is_news {
            self.publish();
        }
        verdict
    }

    /// A rematch is stored with the game that points to it, so that neither is there without the other.
    async fn save(&mut self, next: &mut Table) -> Result<(), Error> {
        let rematch = next.start_rematch(|| self.rooms.new_id());
        let rematch = rematch.map(|(id, setup)| self.rooms.prepare(&id, setup)).transpose()?;
        let row = Row::new(&self.saved.id, next);
        let rows = rematch.iter().map(|rematch| &rematch.row).chain([&row]).cloned().collect();
        self.rooms.store.save(rows).await?;

        self.saved = row;
        if let Some(rematch) = rematch {
            self.rooms.open(rematch);
        }
        let progress = |table: &Table| (table.referee().has_started(), table.referee().next_ply());
        if progress(next) != progress(&self.table) {
            self.idle_since = now();
        }
        self.place.take_if(|_| next.is_over());
        Ok(())
    }

    /// As after a restart, so that nobody loses on time while no move can be stored.
    fn go_back_to_saved(&mut self) {
        if let Ok(table) = self.saved.restore(now()) {
            self.table = table;
            self.table.mark_presence(has_socket(&self.sockets));
            self.idle_since = now();
            self.publish();
        }
    }

    fn view(&self) -> String {
        self.table.view(&self.saved.id)
    }

    fn publish(&self) {
        if !self.updates.is_closed() {
            let void = self.sockets.iter().flatten().filter(|token| self.table.seat_of(token).is_err());
            self.updates
                .send_replace(Update { view: self.view().into(), void_tokens: void.cloned().collect() });
        }
    }

    fn wake_bot(&mut self) {
        if let Some((seat, level)) = self.table.bot_to_move().filter(|_| self.thinking.is_empty()) {
            let (bots, referee) = (self.rooms.bots.clone(), self.table.referee().clone());
            self.thinking.spawn(async move {
                let ply = referee.next_ply();
                Some((seat, Action::Move { ply, mv: bots.choose(level, referee).await? }))
            });
        }
    }

    fn idle_deadline(&self) -> Millis {
        let options = &self.rooms.options;
        let limit =
            if self.table.referee().has_started() { options.idle_timeout } else { options.unfilled_timeout };
        self.idle_since.saturating_add(limit.into())
    }

    fn next_alarm(&self) -> Millis {
        match (self.table.is_over(), self.sockets.is_empty()) {
            (false, _) => {
                self.table.referee().next_deadline().into_iter().fold(self.idle_deadline(), Millis::min)
            }
            (true, true) => now().saturating_add(LINGER),
            (true, false) => NEVER,
        }
    }

    /// Leaves memory, unless somebody has the handle. Nobody can get it while the list is locked.
    fn close(&self, inbox: &Inbox) -> bool {
        let mut handles = self.rooms.handles();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && handles.remove(&self.saved.id).is_some()
    }
}

fn has_socket(sockets: &[Option<TokenHash>]) -> impl Fn(&TokenHash) -> bool {
    |token| sockets.iter().flatten().any(|other| other == token)
}
