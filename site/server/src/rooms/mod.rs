//! The games in memory: each that is unfinished, and each finished one that somebody is looking at.

mod bots;
mod handle;
mod room;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use self::bots::Bots;
use self::handle::Handle;
pub use self::handle::Visit;
use self::room::Room;
use crate::error::{Cause, Error};
use crate::game::{Setup, Table};
use crate::log::log;
use crate::options::Options;
use crate::secrets::GameId;
use crate::store::{Row, Store};
use crate::time::now;

pub struct Rooms {
    handles: Mutex<HashMap<GameId, Handle>>,
    /// Held while a game is read from disk, so that it never gets two rooms.
    loading: tokio::sync::Mutex<()>,
    /// A permit for each unfinished game.
    places: Arc<Semaphore>,
    store: Store,
    bots: Bots,
    options: Options,
}

/// A game that is ready for a room, once its row is on disk.
struct Opening {
    row: Row,
    table: Table,
    place: Option<OwnedSemaphorePermit>,
}

impl Rooms {
    pub fn new(store: Store, unfinished: Vec<Row>, options: Options) -> Arc<Self> {
        let rooms = Arc::new(Self {
            handles: Mutex::default(),
            loading: tokio::sync::Mutex::default(),
            places: Arc::new(Semaphore::new(options.max_games as usize)),
            store,
            bots: Bots::new(options.bot_threads),
            options,
        });
        for row in unfinished {
            if let Err(error) = rooms.reopen(row) {
                log(error.message);
            }
        }
        rooms
    }

    pub async fn create(self: &Arc<Self>, setup: Setup) -> Result<GameId, Error> {
        let (rooms, id) = (self.clone(), self.new_id());
        let opening = self.prepare(&id, setup)?;
        // A client that hangs up cancels its request. Its game must still get a room, or it would never end.
        let created = tokio::spawn(async move {
            rooms.store.save(vec![opening.row.clone()]).await?;
            rooms.open(opening);
            Ok(id)
        });
        created.await.map_err(|error| Cause::StorageFailed.saying(error))?
    }

    pub async fn find(self: &Arc<Self>, id: &GameId) -> Result<Handle, Error> {
        if let Some(handle) = self.handles().get(id) {
            return Ok(handle.clone());
        }
        let _loading = self.loading.lock().await;
        if let Some(handle) = self.handles().get(id) {
            return Ok(handle.clone());
        }
        self.reopen(
            self.store.load(id).await?.ok_or_else(|| Cause::NoSuchGame.saying("no game has that ID"))?,
        )
    }

    fn new_id(&self) -> GameId {
        GameId::new(self.options.id_prefix.as_deref())
    }

    fn prepare(&self, id: &GameId, setup: Setup) -> Result<Opening, Error> {
        let (table, most) = (Table::new(setup, now())?, self.options.max_games);
        let is_full = || Cause::TooManyGames.saying(format!("the server is full, with {most} games"));
        Ok(Opening { row: Row::new(id, &table), table, place: Some(self.take_place().ok_or_else(is_full)?) })
    }

    /// A stored game goes on even if the server is full.
    fn reopen(self: &Arc<Self>, row: Row) -> Result<Handle, Error> {
        let table = row.restore(now())?;
        let place = if table.is_over() { None } else { self.take_place() };
        Ok(self.open(Opening { row, table, place }))
    }

    fn open(self: &Arc<Self>, opening: Opening) -> Handle {
        let (handle, inbox) = Handle::new();
        self.handles().insert(opening.row.id.clone(), handle.clone());
        tokio::spawn(Room::new(self.clone(), opening).run(inbox));
        handle
    }

    fn take_place(&self) -> Option<OwnedSemaphorePermit> {
        self.places.clone().try_acquire_owned().ok()
    }

    fn handles(&self) -> MutexGuard<'_, HashMap<GameId, Handle>> {
        self.handles.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
