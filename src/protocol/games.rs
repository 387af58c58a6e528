//! The games that a host holds, kept within its limits.

use alloc::boxed::Box;
use std::collections::HashMap;

use super::fault::{Code, Fault};
use super::fields::Field;
use super::limits::Limits;
use crate::board::Move;
use crate::referee::{self, Accepted, Event, Millis, Referee, Refusal};

const MAX_NAME_BYTES: usize = 256;

#[derive(Debug)]
pub(super) struct Games {
    /// Boxed, so that the table's spare room is small, and growing it moves little.
    by_name: HashMap<Box<str>, Box<Referee>>,
    budget: Budget,
}

#[derive(Clone, Copy, Debug)]
struct Budget {
    limits: Limits,
    held_bytes: usize,
}

/// What the referee made of an event, and the limit that stopped it if one did.
pub(super) type Handled = (referee::Reply, Option<Fault>);

impl Games {
    pub fn new(limits: Limits) -> Self {
        Self { by_name: HashMap::new(), budget: Budget { limits, held_bytes: 0 } }
    }

    pub fn get(&self, name: &str) -> Result<&Referee, Fault> {
        self.by_name.get(name).map(Box::as_ref).ok_or_else(no_such_game)
    }

    pub fn add(&mut self, name: &str, referee: Referee) -> Result<(), Fault> {
        let Budget { limits, held_bytes } = self.budget;
        let held_bytes = held_bytes.saturating_add(game_bytes(name, &referee));
        if name.len() > MAX_NAME_BYTES {
            return Err(Field::Game.refused(format_args!("a name is at most {MAX_NAME_BYTES} bytes long")));
        } else if self.by_name.contains_key(name) {
            return Err(Fault::new(Code::GameExists, "a game has that name: drop it first"));
        } else if self.by_name.len() >= limits.games() {
            return Err(Fault::new(
                Code::TooManyGames,
                format_args!("at most {} games are held", limits.games()),
            ));
        } else if referee.moves().len() > limits.plies() {
            return Err(too_many_plies(limits));
        } else if held_bytes > limits.bytes() - limits.bytes() / 8 {
            return Err(too_many_bytes(limits));
        }
        self.by_name.insert(name.into(), Box::new(referee));
        self.budget.held_bytes = held_bytes;
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<(), Fault> {
        let referee = self.by_name.remove(name).ok_or_else(no_such_game)?;
        self.budget.held_bytes -= game_bytes(name, &referee);
        Ok(())
    }

    /// The only way to change a game, so that what it holds is always counted.
    pub fn handle(&mut self, name: &str, now: Millis, event: Event) -> Result<(&Referee, Handled), Fault> {
        let referee = self.by_name.get_mut(name).ok_or_else(no_such_game)?;
        let handled = self.budget.handle(referee, now, event);
        Ok((referee, handled))
    }

    /// As `handle`, on a copy.
    pub fn rehearse(&self, name: &str, now: Millis, event: Event) -> Result<(Referee, Handled), Fault> {
        let (mut referee, mut budget) = (self.get(name)?.clone(), self.budget);
        let handled = budget.handle(&mut referee, now, event);
        Ok((referee, handled))
    }
}

impl Budget {
    fn handle(&mut self, referee: &mut Referee, now: Millis, event: Event) -> Handled {
        let plies = referee.moves().len();
        if let Event::Move { seat, .. } = event
            && let Err(fault) = self.room_after(plies)
            && let Ok(Accepted::Played) | Err(Refusal::Illegal(_)) =
                referee.clone().handle(now, event).verdict()
        {
            // Like any move that is refused, it shows that its sender is connected.
            return (referee.handle(now, Event::Reconnect(seat)), Some(fault));
        }
        let handled = referee.handle(now, event);
        self.held_bytes = self.held_bytes - move_bytes(plies) + move_bytes(referee.moves().len());
        (handled, None)
    }

    /// Whether a game of so many plies may have one more.
    fn room_after(&self, plies: usize) -> Result<(), Fault> {
        if plies >= self.limits.plies() {
            Err(too_many_plies(self.limits))
        } else if move_bytes(plies + 1) - move_bytes(plies) > self.limits.bytes() - self.held_bytes {
            Err(too_many_bytes(self.limits))
        } else {
            Ok(())
        }
    }
}

fn game_bytes(name: &str, referee: &Referee) -> usize {
    /// Its share of the table while that grows, and the allocator's own.
    const OVERHEAD: usize = 160;
    OVERHEAD + size_of::<Referee>() + name.len() + move_bytes(referee.moves().len())
}

/// The list doubles as it grows.
fn move_bytes(plies: usize) -> usize {
    /// Counted from the start, so that a game of any usual length is never short of room.
    const RESERVED_PLIES: usize = 256;
    plies.max(RESERVED_PLIES).next_power_of_two() * size_of::<Move>()
}

fn no_such_game() -> Fault {
    Fault::new(Code::NoSuchGame, "no game has that name")
}

fn too_many_plies(limits: Limits) -> Fault {
    Fault::new(Code::TooManyPlies, format_args!("a game has at most {} plies", limits.plies()))
}

fn too_many_bytes(limits: Limits) -> Fault {
    let bytes = limits.bytes();
    Fault::new(Code::TooManyBytes, format_args!("the games held leave no room in {bytes} bytes: drop some"))
}
