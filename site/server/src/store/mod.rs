//! The games on disk. One thread writes all that is waiting in one transaction, so that a sync is shared.

mod database;
mod row;

use std::path::Path;
use std::sync::mpsc;
use std::time::Duration;
use std::{iter, thread};

use tokio::sync::oneshot;

use self::database::{Database, OpenError};
pub use self::row::Row;
use crate::error::{Cause, Error};
use crate::log::log;
use crate::secrets::GameId;

/// So that rooms which try again at once do not spin.
const REST_AFTER_FAILURE: Duration = Duration::from_millis(100);

type Answer<T> = oneshot::Sender<Result<T, Error>>;

enum Job {
    Save(Vec<Row>, Answer<()>),
    Load(GameId, Answer<Option<Row>>),
}

pub struct Store(mpsc::Sender<Job>);

impl Store {
    /// Gives the unfinished games too.
    pub fn open(path: &Path) -> Result<(Self, Vec<Row>), OpenError> {
        let database = Database::open(path)?;
        let unfinished = database.unfinished()?;
        let (sender, jobs) = mpsc::channel();
        thread::spawn(move || work(database, &jobs));
        Ok((Self(sender), unfinished))
    }

    /// Returns once all the rows are on disk, or none is.
    pub async fn save(&self, rows: Vec<Row>) -> Result<(), Error> {
        self.ask(|answer| Job::Save(rows, answer)).await
    }

    pub async fn load(&self, id: &GameId) -> Result<Option<Row>, Error> {
        self.ask(|answer| Job::Load(id.clone(), answer)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T, Error> {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(job(answer));
        answered.await.map_err(|_| Cause::StorageFailed.saying("the database's thread has stopped"))?
    }
}

fn work(mut database: Database, jobs: &mpsc::Receiver<Job>) {
    let failed = |verb, error| Cause::StorageFailed.saying(format!("the database cannot be {verb}: {error}"));
    let mut was_failing = false;
    while let Ok(first) = jobs.recv() {
        let (mut rows, mut answers) = (Vec::new(), Vec::new());
        for job in iter::once(first).chain(jobs.try_iter()).collect::<Vec<_>>() {
            match job {
                Job::Load(id, answer) => {
                    _ = answer.send(database.load(&id).map_err(|error| failed("read", error)))
                }
                Job::Save(more, answer) => {
                    rows.extend(more);
                    answers.push(answer);
                }
            }
        }
        if rows.is_empty() {
            continue;
        }
        let saved = database.save(&rows).map_err(|error| failed("written", error));
        if saved.is_err() != was_failing {
            log(saved.as_ref().map_or_else(|error| &*error.message, |()| "the database is written again"));
        }
        was_failing = saved.is_err();
        answers.into_iter().for_each(|answer| _ = answer.send(saved.clone()));
        if was_failing {
            thread::sleep(REST_AFTER_FAILURE);
        }
    }
}
