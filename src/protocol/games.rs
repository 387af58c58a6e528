//! The games that a host holds, kept within its limits.

use alloc::boxed::Box;
use alloc::collections::BTreeSet;
use alloc::sync::Arc;
use core::ops::Bound;
use std::collections::HashMap;

use super::limits::Limits;
use crate::board::Move;
use crate::board::variant::Seating;
use crate::fault::{Code, Fault};
use crate::position::Position;
use crate::referee::variant::Referee;
use crate::referee::{self, Accepted, Event, Millis, Refusal};

#[derive(Debug)]
pub(super) struct Games {
    /// Boxed, so that the table's spare room is small, and growing it moves little.
    by_name: HashMap<Arc<str>, Box<Referee>>,
    /// The same names, so that a page of them takes no walk through the rest.
    in_order: BTreeSet<Arc<str>>,
    usage: Usage,
}

/// The limits, and how much of the memory is taken.
#[derive(Clone, Copy, Debug)]
struct Usage {
    limits: Limits,
    held_bytes: usize,
}

/// What the referee made of an event, and the limit that stopped it if one did.
pub(super) type Handled = (referee::Reply, Option<Fault>);

impl Games {
    pub fn new(limits: Limits) -> Self {
        Self { by_name: HashMap::new(), in_order: BTreeSet::new(), usage: Usage { limits, held_bytes: 0 } }
    }

    pub fn get(&self, name: &str) -> Result<&Referee, Fault> {
        self.by_name.get(name).map(Box::as_ref).ok_or_else(no_such_game)
    }

    pub fn limits(&self) -> Limits {
        self.usage.limits
    }

    pub fn len(&self) -> usize {
        self.by_name.len()
    }

    /// In the order of their names.
    pub fn after(&self, name: Option<&str>) -> impl Iterator<Item = (&str, &Referee)> {
        let names =
            self.in_order.range::<str, _>((name.map_or(Bound::Unbounded, Bound::Excluded), Bound::Unbounded));
        names.map(|name| (&**name, &*self.by_name[name]))
    }

    pub fn add(&mut self, name: &str, referee: Referee) -> Result<(), Fault> {
        let Usage { limits, held_bytes } = self.usage;
        if self.by_name.contains_key(name) {
            return Err(Fault::new(Code::GameExists, "a game has that name: drop it first"));
        } else if self.by_name.len() >= limits.games() {
            return Err(Fault::new(
                Code::TooManyGames,
                format_args!("at most {} games are held", limits.games()),
            ));
        } else if plies_used(&referee) > limits.plies() {
            return Err(too_many_plies(limits));
        }
        let held_bytes = held_bytes.saturating_add(game_bytes(name, &referee));
        if held_bytes > limits.bytes() - limits.bytes() / 8 {
            return Err(too_many_bytes(limits));
        }
        let name: Arc<str> = name.into();
        self.in_order.insert(name.clone());
        self.by_name.insert(name, Box::new(referee));
        self.usage.held_bytes = held_bytes;
        Ok(())
    }

    pub fn remove(&mut self, name: &str) -> Result<(), Fault> {
        let referee = self.by_name.remove(name).ok_or_else(no_such_game)?;
        self.in_order.remove(name);
        self.usage.held_bytes -= game_bytes(name, &referee);
        Ok(())
    }

    /// The only way to change a game, so that what it holds is always counted.
    pub fn handle(&mut self, name: &str, now: Millis, event: Event) -> Result<(&Referee, Handled), Fault> {
        let referee = self.by_name.get_mut(name).ok_or_else(no_such_game)?;
        let handled = self.usage.handle(referee, now, event);
        Ok((referee, handled))
    }

    /// As `handle`, on a copy.
    pub fn rehearse(&self, name: &str, now: Millis, event: Event) -> Result<(Referee, Handled), Fault> {
        let (mut referee, mut usage) = (self.get(name)?.clone(), self.usage);
        let handled = usage.handle(&mut referee, now, event);
        Ok((referee, handled))
    }
}

impl Usage {
    fn handle(&mut self, referee: &mut Referee, now: Millis, event: Event) -> Handled {
        let plies = plies_used(referee);
        if let Event::Move { .. } | Event::Takeback { .. } = event
            && let Err(fault) = self.room_after(plies)
            && let Ok(Accepted::Played | Accepted::Noted) | Err(Refusal::Illegal(_)) =
                referee.clone().handle(now, event).verdict()
        {
            // Like any move that is refused, it shows that its sender is connected.
            let instead =
                if let Event::Move { seat, .. } = event { Event::Reconnect(seat) } else { Event::Tick };
            return (referee.handle(now, instead), Some(fault));
        }
        let handled = referee.handle(now, event);
        self.held_bytes = self.held_bytes - ply_bytes(plies) + ply_bytes(plies_used(referee));
        (handled, None)
    }

    /// Whether a game that has used so many plies may use one more.
    fn room_after(&self, plies: usize) -> Result<(), Fault> {
        if plies >= self.limits.plies() {
            Err(too_many_plies(self.limits))
        } else if ply_bytes(plies + 1) - ply_bytes(plies) > self.limits.bytes() - self.held_bytes {
            Err(too_many_bytes(self.limits))
        } else {
            Ok(())
        }
    }
}

/// The plies played, with those taken back and one more for each takeback. That bounds what a game stores.
fn plies_used(referee: &Referee) -> usize {
    referee.next_ply() - 1
}

/// An estimate. Only `ply_bytes` changes while a game is held, so `Usage::handle` counts only that again.
fn game_bytes(name: &str, referee: &Referee) -> usize {
    /// Its share of the table while that grows and of the list of names, and the allocator's own.
    const OVERHEAD: usize = 200;
    /// A boxed position, with the departures or the handicaps beside it.
    const BOXED: usize = size_of::<Position>() + 300;
    /// Two strings, in a list that doubles.
    const TAG: usize = 160;

    let settings = referee.settings();
    let rules = settings.rules();
    let boxes = usize::from(rules.seating() != Seating::Two || rules.to_standard().is_none())
        + usize::from(settings.unusual_position().is_some() || !settings.handicaps().is_empty());
    let tags: usize = settings.tags().map(|(name, value)| TAG + name.len() + value.len()).sum();
    OVERHEAD + size_of::<Referee>() + name.len() + boxes * BOXED + tags + ply_bytes(plies_used(referee))
}

/// The moves and what each cost, in lists that at most double as they grow.
fn ply_bytes(plies: usize) -> usize {
    /// Counted from the start, so that a game of any usual length is never short of room.
    const RESERVED_PLIES: usize = 128;
    /// For a move of up to half an hour.
    const TIME_BYTES: usize = 3;
    plies.max(RESERVED_PLIES).next_power_of_two() * (size_of::<Move>() + TIME_BYTES)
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
