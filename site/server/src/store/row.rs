//! A game as it is stored.

use quoridor::referee::Millis;

use crate::error::{Cause, Error};
use crate::game::Table;
use crate::secrets::GameId;

#[derive(Clone)]
pub struct Row {
    pub id: GameId,
    pub(super) snapshot: String,
    pub(super) room: String,
    /// Only of a finished game.
    pub(super) record: Option<String>,
}

impl Row {
    pub fn new(id: &GameId, table: &Table) -> Self {
        let referee = table.referee();
        Self {
            id: id.clone(),
            snapshot: serde_json::to_string(&referee.snapshot_for_takebacks()).expect("a snapshot is JSON"),
            room: serde_json::to_string(table.room()).expect("every key is a string"),
            record: table.is_over().then(|| referee.to_record().to_string()),
        }
    }

    pub fn restore(&self, now: Millis) -> Result<Table, Error> {
        let read = || -> Result<_, Box<dyn std::error::Error>> {
            Ok(Table::restore(
                &serde_json::from_str(&self.snapshot)?,
                serde_json::from_str(&self.room)?,
                now,
            )?)
        };
        read().map_err(|error| {
            Cause::StorageFailed.saying(format!("the game {} is damaged: {error}", self.id.0))
        })
    }
}
