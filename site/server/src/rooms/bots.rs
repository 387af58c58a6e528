//! Bots think on a few threads that serve no socket.

use std::num::NonZeroU16;
use std::sync::Arc;

use quoridor::Move;
use quoridor::bot::{Bot, Budget, Level};
use quoridor::variant::Referee;
use tokio::sync::Semaphore;

use crate::secrets::random;

const NODES: u64 = 50_000;

#[derive(Clone)]
pub struct Bots {
    threads: Arc<Semaphore>,
}

impl Bots {
    pub fn new(threads: NonZeroU16) -> Self {
        Self { threads: Arc::new(Semaphore::new(threads.get().into())) }
    }

    /// Games take their turns in the order that they ask.
    pub async fn choose(self, level: Level, referee: Referee) -> Option<Move> {
        let thread = self.threads.acquire_owned().await.ok()?;
        let think = move || {
            let _thread = thread;
            let mut bot = Bot::new(level).with_seed(random()).with_table_for(NODES);
            Some(bot.analyse_game(&referee.to_record().to_game(), Budget::nodes(NODES))?.best_move())
        };
        tokio::task::spawn_blocking(think).await.ok()?
    }
}
