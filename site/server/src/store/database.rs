//! The SQLite file.

use std::fs::{File, TryLockError};
use std::io;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OptionalExtension, TransactionBehavior};

use super::Row;
use crate::secrets::GameId;

/// The schema's version is how many of these have been run. Add to the end, and change none.
const MIGRATIONS: &[&str] = &["
    CREATE TABLE games (
        id TEXT PRIMARY KEY,
        snapshot TEXT NOT NULL,
        room TEXT NOT NULL,
        record TEXT,
        saved_at INTEGER NOT NULL DEFAULT (unixepoch())
    ) STRICT;
    CREATE INDEX unfinished ON games (id) WHERE record IS NULL;
"];

const SELECT: &str = "SELECT id, snapshot, room, record FROM games";
const SAVE: &str = "
    INSERT INTO games (id, snapshot, room) VALUES (?1, ?2, ?3)
    ON CONFLICT (id) DO UPDATE SET snapshot = ?2, room = ?3, saved_at = unixepoch()";
/// As a part of `SAVE`, this would write a page of the index at every move.
const FINISH: &str = "UPDATE games SET record = ?2 WHERE id = ?1";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another server is using it")]
    InUse,
    #[error("its schema is version {0}, and this server knows only up to {known}", known = MIGRATIONS.len())]
    Newer(usize),
    #[error("it is another program's database")]
    Foreign,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Sqlite(#[from] rusqlite::Error),
}

pub struct Database {
    connection: Connection,
    /// Two servers would write over each other's games. SQLite's own lock would keep out backups too.
    _lock: File,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self, OpenError> {
        let mut lock_path = path.as_os_str().to_owned();
        lock_path.push("-lock");
        let lock = File::create(lock_path)?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => OpenError::InUse,
            TryLockError::Error(error) => error.into(),
        })?;

        // SQLite would take `:memory:` or a URI for no file at all.
        let mut connection = Connection::open(std::path::absolute(path)?)?;
        connection.busy_timeout(Duration::from_millis(500))?;
        migrate(&mut connection)?;
        connection.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        Ok(Self { connection, _lock: lock })
    }

    pub fn unfinished(&self) -> rusqlite::Result<Vec<Row>> {
        self.connection.prepare(&format!("{SELECT} WHERE record IS NULL"))?.query_map([], read)?.collect()
    }

    pub fn load(&self, id: &GameId) -> rusqlite::Result<Option<Row>> {
        self.connection.prepare_cached(&format!("{SELECT} WHERE id = ?"))?.query_row([&id.0], read).optional()
    }

    pub fn save(&mut self, rows: &[Row]) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        for row in rows {
            transaction.prepare_cached(SAVE)?.execute((&row.id.0, &row.snapshot, &row.room))?;
            if let Some(record) = &row.record {
                transaction.prepare_cached(FINISH)?.execute((&row.id.0, record))?;
            }
        }
        transaction.commit()
    }
}

fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let version = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if version == 0 && transaction.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? {
        return Err(OpenError::Foreign);
    }
    for migration in MIGRATIONS.get(version..).ok_or(OpenError::Newer(version))? {
        transaction.execute_batch(migration)?;
    }
    // Written even if it is the same, so that a file that cannot be written stops the server here.
    transaction.pragma_update(None, "user_version", MIGRATIONS.len())?;
    Ok(transaction.commit()?)
}

fn read(row: &rusqlite::Row<'_>) -> rusqlite::Result<Row> {
    Ok(Row { id: GameId(row.get(0)?), snapshot: row.get(1)?, room: row.get(2)?, record: row.get(3)? })
}
