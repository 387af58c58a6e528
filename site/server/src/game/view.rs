//! What anyone with a game's ID may see.

use std::collections::BTreeMap;

use quoridor::bot::Level;
use quoridor::referee::{Millis, TimeControl};
use quoridor::variant::Position;
use quoridor::{Player, protocol};
use serde::Serialize;

use super::offer::Offer;
use super::seat::Seat;
use super::{Name, Table};
use crate::secrets::GameId;

#[derive(Serialize)]
#[serde(tag = "type", rename = "view")]
struct RoomView<'a> {
    game: &'a GameId,
    seats: BTreeMap<Player, Option<SeatView<'a>>>,
    start_position: Position,
    time_control: Option<TimeControl>,
    reconnect_grace: Millis,
    offer: &'a Option<Offer>,
    rematch: &'a Option<GameId>,
}

#[derive(Serialize)]
struct SeatView<'a> {
    name: Option<&'a Name>,
    bot: Option<Level>,
    connected: bool,
}

impl Table {
    /// One JSON object, with the room's fields and then the protocol's.
    pub fn view(&self, game: &GameId) -> String {
        let seats = self.room.seats.iter().map(|(&seat, who)| {
            let name = who.person().and_then(|person| person.name.as_ref());
            let view = SeatView { name, bot: who.bot(), connected: !self.absent.contains(seat) };
            (seat, (*who != Seat::Free).then_some(view))
        });
        let room = RoomView {
            game,
            seats: seats.collect(),
            start_position: self.referee.settings().position(),
            time_control: self.referee.settings().time_control(),
            reconnect_grace: self.referee.settings().reconnect_grace(),
            offer: &self.room.offer,
            rematch: &self.room.rematch,
        };
        let room = serde_json::to_string(&room).expect("every key is a string");
        [&room[..room.len() - 1], ",", &protocol::view(&self.referee)[1..]].concat()
    }
}
