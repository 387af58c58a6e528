//! A position and how it came about.
//!
//! The library's `Game` also counts repetitions and keeps what was undone, which would double the cost of a push.

use quoridor::variant::{Entry, Game, IllegalEntry, Position, Rules};

/// Taking back replays fewer entries than this.
const ENTRIES_PER_CHECKPOINT: usize = 16;

#[derive(Clone)]
pub struct History {
    rules: Rules,
    now: Position,
    entries: Vec<Entry>,
    /// The positions before the first entry, and before each so many after it.
    checkpoints: Vec<Position>,
}

impl History {
    /// `start` must belong to the rules.
    pub fn new(rules: Rules, start: Position) -> Self {
        Self { rules, now: start, entries: Vec::new(), checkpoints: Vec::new() }
    }

    /// The entries must be legal.
    pub fn with(mut self, entries: impl IntoIterator<Item: Into<Entry>>) -> Self {
        entries.into_iter().for_each(|entry| self.enter(entry.into()).expect("it was played before"));
        self
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn start(&self) -> &Position {
        self.checkpoints.first().unwrap_or(&self.now)
    }

    pub fn position(&self) -> &Position {
        &self.now
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn enter(&mut self, entry: Entry) -> Result<(), IllegalEntry> {
        if self.entries.len().is_multiple_of(ENTRIES_PER_CHECKPOINT) {
            let before = self.now;
            self.now.enter(entry)?;
            self.checkpoints.push(before);
        } else {
            self.now.enter(entry)?;
        }
        self.entries.push(entry);
        Ok(())
    }

    pub fn undo(&mut self) -> Option<Entry> {
        self.now = *self.checkpoints.last()?;
        let undone = self.entries.pop()?;
        let since = self.entries.len() % ENTRIES_PER_CHECKPOINT;
        for &entry in &self.entries[self.entries.len() - since..] {
            self.now.enter(entry).expect("it was played before");
        }
        if since == 0 {
            self.checkpoints.pop();
        }
        Some(undone)
    }

    pub fn to_game(&self) -> Game {
        let mut game =
            Game::from_position(self.rules, *self.start()).expect("the start belongs to the rules");
        self.entries.iter().for_each(|&entry| game.enter(entry).expect("it was played before"));
        game
    }
}
