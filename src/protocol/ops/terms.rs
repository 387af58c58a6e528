//! The fields that say which game is meant: its rules, and its timing.

use alloc::borrow::Cow;

use super::parts::parse_seed;
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{Player, RulesError};
use crate::position::{PartialRules, Position};
use crate::protocol::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields};
use crate::referee::variant::Settings;
use crate::referee::{Millis, TimeControl};

pub(super) struct RulesGiven<'a> {
    size: Option<Size>,
    players: Option<Seating>,
    teams: Option<bool>,
    variant: Option<Variant>,
    walls: Option<u8>,
    first: Option<Player>,
    seed: Option<Cow<'a, str>>,
}

impl<'a> RulesGiven<'a> {
    pub fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            size: fields.optional(Field::Size)?,
            players: fields.optional(Field::Players)?,
            teams: fields.optional(Field::Teams)?,
            variant: fields.optional(Field::Variant)?,
            walls: fields.optional(Field::Walls)?,
            first: fields.optional(Field::First)?,
            seed: fields.optional(Field::Seed)?,
        })
    }

    /// All but who starts.
    fn said(&self) -> PartialRules {
        let game = PartialRules::NONE.with_size(self.size).with_seating(self.players).with_teams(self.teams);
        game.with_variant(self.variant).with_walls(self.walls)
    }

    /// With the usual for whatever was not given.
    pub fn rules(&self) -> Result<Rules, Fault> {
        complete(self.said().with_first(self.first_under(complete(self.said())?)?))
    }

    /// The rules of a game that starts from `position`.
    pub fn rules_from(&self, position: &Position) -> Result<Rules, Fault> {
        self.check_position(position).and_then(|()| complete(self.said().or_those_of(position)))
    }

    /// Holds a position to the fields that were given, and to no others.
    pub fn check_position(&self, position: &Position) -> Result<(), Fault> {
        if self.first.is_some() || self.seed.is_some() {
            return Err(self.first_field().refused("a `position` already says who is to move"));
        }
        let other = self.other_game(position.size(), position.seating(), position.variant());
        match other.or(self.walls.map(|_| Field::Walls)) {
            None => Ok(()),
            Some(field) => position
                .check_rules(complete(self.said().or_those_of(position))?)
                .map_err(|error| Fault::in_field(Code::BadPosition, field, error)),
        }
    }

    /// Refuses a field that is not as a game's own rules have it.
    pub fn check_game(&self, rules: Rules) -> Result<(), Fault> {
        let differing = self
            .other_game(rules.size(), rules.seating(), rules.variant())
            .or(differs(self.walls, rules.walls(), Field::Walls))
            .or(differs(self.first_under(rules)?, rules.first(), self.first_field()));
        differing.map_or(Ok(()), |field| Err(field.refused("the game is played under other rules")))
    }

    fn other_game(&self, size: Size, seating: Seating, variant: Variant) -> Option<Field> {
        differs(self.size, size, Field::Size)
            .or(differs(self.players.map(Seating::players), seating.players(), Field::Players))
            .or(differs(self.teams, seating == Seating::Teams, Field::Teams))
            .or(differs(self.variant, variant, Field::Variant))
    }

    fn first_field(&self) -> Field {
        if self.seed.is_some() { Field::Seed } else { Field::First }
    }

    /// Who was named to start, or is drawn to.
    fn first_under(&self, rules: Rules) -> Result<Option<Player>, Fault> {
        let refused = |message| Err(bad_setting(Field::Seed, message));
        match self.seed.as_deref().map(parse_seed) {
            None => Ok(self.first),
            Some(Err(message)) => refused(message),
            Some(Ok(_)) if self.first.is_some() => refused("give `first` or `seed`, and not both"),
            Some(Ok(seed)) => Ok(Some(Settings::new(rules).with_first_by_lot(seed).rules().first())),
        }
    }
}

fn differs<T: PartialEq>(given: Option<T>, actual: T, field: Field) -> Option<Field> {
    given.is_some_and(|given| given != actual).then_some(field)
}

fn complete(said: PartialRules) -> Result<Rules, Fault> {
    said.complete().map_err(|error| {
        bad_setting(if error == RulesError::Teams { Field::Teams } else { Field::First }, error)
    })
}

pub(super) fn bad_setting(field: Field, message: impl core::fmt::Display) -> Fault {
    Fault::in_field(Code::BadSettings, field, message)
}

pub(super) struct TimingGiven {
    /// Absent is the default, and `null` is untimed.
    time_control: Option<Option<TimeControl>>,
    reconnect_grace: Option<Millis>,
    ply_cap: Option<usize>,
    start: Option<Millis>,
}

impl TimingGiven {
    pub fn read(fields: &mut Fields<'_>) -> Result<Self, Fault> {
        Ok(Self {
            time_control: fields.nullable(Field::TimeControl)?,
            reconnect_grace: fields.optional(Field::ReconnectGrace)?,
            ply_cap: fields.optional(Field::PlyCap)?,
            start: fields.optional(Field::Start)?,
        })
    }

    pub fn settings(&self, rules: Rules) -> Settings {
        let usual = Settings::new(rules);
        let time_control = self.time_control.unwrap_or(usual.time_control());
        let reconnect_grace = self.reconnect_grace.unwrap_or(usual.reconnect_grace());
        let settings = usual
            .with_time_control(time_control)
            .with_reconnect_grace(reconnect_grace)
            .with_ply_cap(self.ply_cap);
        self.start.into_iter().fold(settings, Settings::with_start)
    }
}
