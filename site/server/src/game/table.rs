//! A referee, and who sits at its game.

use std::collections::BTreeMap;

use quoridor::bot::Level;
use quoridor::fault::{Code, Fault};
use quoridor::referee::{Accepted, Event, Millis, Refusal, Snapshot, SnapshotError};
use quoridor::variant::Referee;
use quoridor::{Player, PlayerSet};
use serde::{Deserialize, Serialize};

use super::offer::{Offer, Proposal};
use super::seat::Seat;
use super::setup::MAX_PLIES;
use super::{Action, Person, Setup};
use crate::error::{Cause, Error};
use crate::secrets::{GameId, TokenHash};
use crate::time::NEVER;

#[derive(Clone)]
pub struct Table {
    pub(super) referee: Referee,
    pub(super) room: RoomState,
    /// Those who have had a socket, and have none now.
    pub(super) absent: PlayerSet,
}

/// What is stored beside the referee's snapshot. To change its JSON is to change the schema.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    pub(super) seats: BTreeMap<Player, Seat>,
    pub(super) offer: Option<Offer>,
    pub(super) rematch: Option<GameId>,
}

impl Table {
    /// The game starts at once if no seat is free.
    pub fn new(Setup { settings, seats }: Setup, now: Millis) -> Result<Self, Error> {
        let is_full = seats.values().all(|seat| *seat != Seat::Free);
        let settings = settings.without_tags().with_start(if is_full { now } else { NEVER });
        let mut names = seats.iter().filter_map(|(seat, who)| Some((seat, who.name_in_record()?)));
        let referee = names
            .try_fold(settings, |settings, (seat, name)| settings.with_tag(&seat.to_string(), &name))
            .and_then(|settings| Referee::new(settings, now))
            .map_err(|error| Fault::new(Code::BadSettings, error))?;
        let room = RoomState { seats, offer: None, rematch: None };
        Ok(Self { referee, room, absent: PlayerSet::default() })
    }

    /// The time since the snapshot costs nobody, and whoever is absent gets the whole grace.
    pub fn restore(snapshot: &Snapshot, room: RoomState, now: Millis) -> Result<Self, SnapshotError> {
        let mut referee = Referee::restore(snapshot, now)?;
        for &seat in room.seats.keys() {
            _ = referee.handle(now, Event::Reconnect(seat));
        }
        Ok(Self { referee, room, absent: PlayerSet::default() })
    }

    pub fn referee(&self) -> &Referee {
        &self.referee
    }

    pub fn room(&self) -> &RoomState {
        &self.room
    }

    pub fn is_over(&self) -> bool {
        self.referee.outcome().is_some()
    }

    pub fn seat_of(&self, token: &TokenHash) -> Result<Player, Error> {
        let found = self.people().find(|(_, person)| person.token_hash == *token);
        found
            .map(|(seat, _)| seat)
            .ok_or_else(|| Cause::BadToken.saying("that token holds no seat in this game"))
    }

    pub fn bot_to_move(&self) -> Option<(Player, Level)> {
        let seat = self.referee.position().turn();
        let level = self.room.seats.get(&seat)?.bot()?;
        (self.referee.has_started() && !self.is_over()).then_some((seat, level))
    }

    /// Whether more than time and presence tells the two apart. Such a change must be stored.
    pub fn has_advanced_from(&self, earlier: &Self) -> bool {
        self.stage() != earlier.stage() || self.room != earlier.room
    }

    pub fn has_presence_of(&self, other: &Self) -> bool {
        self.absent == other.absent && self.referee.next_deadline() == other.referee.next_deadline()
    }

    /// Lets time pass. All that follows happens at `now`.
    pub fn tick(&mut self, now: Millis) {
        _ = self.tell_at(now, Event::Tick);
    }

    pub fn abort(&mut self) -> Result<Accepted, Error> {
        Ok(self.tell(Event::Abort)?)
    }

    pub fn mark_presence(&mut self, has_socket: impl Fn(&TokenHash) -> bool) {
        for seat in self.room.seats.values_mut() {
            if let Seat::Person(person) = seat {
                person.has_had_socket |= has_socket(&person.token_hash);
            }
        }
        let is_absent = |person: &Person| person.has_had_socket && !has_socket(&person.token_hash);
        self.absent = self.people().filter(|(_, person)| is_absent(person)).map(|(seat, _)| seat).collect();
        if self.referee.has_started() {
            for seat in self.referee.position().players() {
                let is_absent = self.absent.contains(seat);
                _ = self.tell(if is_absent { Event::Disconnect(seat) } else { Event::Reconnect(seat) });
            }
        }
    }

    pub fn join(&mut self, wanted: Option<Player>, person: Person) -> Result<Player, Error> {
        let is_free = |seat: &Player| self.room.seats.get(seat) == Some(&Seat::Free);
        let seat = match wanted {
            Some(seat) if !self.room.seats.contains_key(&seat) => Err(Refusal::NoSuchSeat(seat).into()),
            Some(seat) if !is_free(&seat) => Err(Cause::NoFreeSeat.saying(format!("{seat}'s seat is taken"))),
            Some(seat) => Ok(seat),
            None => {
                let in_turn = self.referee.settings().rules().seating().players();
                let next = in_turn.iter().copied().find(is_free);
                next.ok_or_else(|| Cause::NoFreeSeat.saying("every seat is taken"))
            }
        }?;
        self.reseat(seat, Seat::Person(person)).map(|()| seat)
    }

    pub fn act(&mut self, seat: Player, action: Action) -> Result<Accepted, Error> {
        match action {
            Action::Move { ply, mv } => return Ok(self.tell(Event::Move { seat, ply, mv })?),
            Action::Leave if !self.referee.has_started() => self.reseat(seat, Seat::Free)?,
            _ if !self.referee.has_started() => return Err(Refusal::NotStarted.into()),
            Action::Leave => _ = self.tell(Event::Leave(seat))?,
            Action::Resign => _ = self.tell(Event::Resign(seat))?,
            Action::Takeback { ply, plies } => self.agree_to_takeback(seat, ply, plies)?,
            Action::Rematch if !self.is_over() => {
                return Err(Cause::GameNotOver.saying("the game is not over"));
            }
            Action::Rematch if self.room.rematch.is_some() => {}
            Action::Rematch => self.agree(seat, Proposal::Rematch),
            Action::Decline if !self.has_say(seat) => return Err(Refusal::NotPlaying(seat).into()),
            Action::Decline => self.room.offer = None,
        }
        Ok(Accepted::Noted)
    }

    /// The next game, if everyone has just agreed to one.
    pub fn start_rematch(&mut self, new_id: impl FnOnce() -> GameId) -> Option<(GameId, Setup)> {
        self.take_if_agreed(Proposal::Rematch)?;
        let setup = Setup { settings: self.referee.settings().rematch(), seats: self.room.seats.clone() };
        Some((self.room.rematch.insert(new_id()).clone(), setup))
    }

    /// Before the start, when there is nothing in the referee to keep.
    fn reseat(&mut self, seat: Player, who: Seat) -> Result<(), Error> {
        if self.is_over() {
            return Err(Refusal::GameOver.into());
        }
        let mut setup = Setup { settings: self.referee.settings().clone(), seats: self.room.seats.clone() };
        setup.seats.insert(seat, who);
        *self = Self::new(setup, self.referee.now())?;
        Ok(())
    }

    fn agree_to_takeback(&mut self, seat: Player, ply: usize, plies: Option<usize>) -> Result<(), Error> {
        let next = self.referee.next_ply();
        if self.is_over() {
            return Err(Refusal::GameOver.into());
        } else if !self.has_say(seat) {
            return Err(Refusal::NotPlaying(seat).into());
        } else if ply != next {
            return Err(Refusal::WrongPly(next).into());
        } else if ply > MAX_PLIES {
            return Err(Cause::TooManyPlies.saying(format!("there is no takeback after ply {MAX_PLIES}")));
        }
        let plies = plies.unwrap_or_else(|| self.plies_since_turn_of(seat));
        // Nobody is asked for what the referee would refuse.
        self.clone().tell(Event::Takeback { plies })?;
        self.agree(seat, Proposal::Takeback { plies });
        if self.take_if_agreed(Proposal::Takeback { plies }).is_some() {
            self.tell(Event::Takeback { plies })?;
        }
        Ok(())
    }

    /// Zero if they have not moved.
    fn plies_since_turn_of(&self, seat: Player) -> usize {
        let own = self.referee.played().enumerate().filter(|&(_, (mover, _))| mover == seat);
        own.last().map_or(0, |(index, _)| self.referee.moves().len() - index)
    }

    fn agree(&mut self, seat: Player, proposal: Proposal) {
        self.room.offer = Some(Offer::with_consent(self.room.offer.take(), proposal, seat));
    }

    fn take_if_agreed(&mut self, proposal: Proposal) -> Option<Offer> {
        let offer = self.room.offer.as_ref().filter(|offer| offer.proposal == proposal)?;
        let is_agreed = self.people().all(|(seat, _)| offer.agreed.contains(&seat) || !self.has_say(seat));
        self.room.offer.take_if(|_| is_agreed)
    }

    /// One who is out has none in a takeback, but has in a rematch.
    fn has_say(&self, seat: Player) -> bool {
        self.is_over() || self.referee.position().players().contains(seat)
    }

    fn people(&self) -> impl Iterator<Item = (Player, &Person)> {
        self.room.seats.iter().filter_map(|(&seat, who)| Some((seat, who.person()?)))
    }

    /// Changes with each move, takeback, departure and end.
    fn stage(&self) -> (usize, usize, bool) {
        (self.referee.next_ply(), self.referee.departures().len(), self.is_over())
    }

    fn tell(&mut self, event: Event) -> Result<Accepted, Refusal> {
        self.tell_at(self.referee.now(), event)
    }

    fn tell_at(&mut self, now: Millis, event: Event) -> Result<Accepted, Refusal> {
        let stage = self.stage();
        let verdict = self.referee.handle(now, event).verdict();
        if self.stage() != stage {
            self.room.offer = None;
        }
        verdict
    }
}
