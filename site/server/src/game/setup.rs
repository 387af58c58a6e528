//! The game that someone asks for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use quoridor::referee::Millis;
use quoridor::variant::Settings;
use quoridor::{Player, protocol};

use super::seat::{Person, Seat};
use crate::error::{Error, bad_setting};
use crate::fields::Fields;
use crate::secrets::random;

/// The settings of the protocol's `create` that are a player's to choose.
const CHOICES: &[&str] = &[
    "players",
    "teams",
    "variant",
    "size",
    "walls",
    "first",
    "position",
    "handicaps",
    "time_control",
    "reconnect_grace",
];
const GRACE: RangeInclusive<Millis> = Millis::new(100)..=Millis::from_secs(3600);
/// Each move stores and sends the whole game, so its length is bounded.
pub(super) const MAX_PLIES: usize = 1000;

pub struct Setup {
    pub(super) settings: Settings,
    pub(super) seats: BTreeMap<Player, Seat>,
}

impl Setup {
    pub fn read(mut fields: Fields) -> Result<Self, Error> {
        let says_who_starts = fields.has("first") || fields.has("position");
        let settings = protocol::settings(&fields.take_all(CHOICES))?.with_ply_cap(Some(MAX_PLIES));
        let settings = if says_who_starts { settings } else { settings.with_first_by_lot(random()) };
        if !GRACE.contains(&settings.reconnect_grace()) {
            return Err(bad_setting(
                "reconnect_grace",
                format!("it is from {} to {}", GRACE.start(), GRACE.end()),
            ));
        }

        let mut bots: Fields = fields.optional("bots")?.unwrap_or_default();
        let mut seats = BTreeMap::new();
        for seat in settings.position().players() {
            let level = bots.optional(seat.name())?;
            seats.insert(seat, level.map_or(Seat::Free, Seat::Bot));
        }
        bots.finish()?;
        fields.finish()?;
        if !seats.values().any(|seat| *seat == Seat::Free) {
            return Err(bad_setting("bots", "one seat at least is for a person"));
        }
        Ok(Self { settings, seats })
    }

    pub fn quick_match(people: [(Player, Person); 2]) -> Self {
        let settings = Settings::default().with_ply_cap(Some(MAX_PLIES)).with_first_by_lot(random());
        Self { settings, seats: people.map(|(seat, person)| (seat, Seat::Person(person))).into() }
    }
}
