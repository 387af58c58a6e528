//! The fields that say which game is meant: its rules, and its timing.

use alloc::borrow::Cow;

use crate::board::Player;
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::fault::{Code, Fault};
use crate::position::{PartialRules, Position, StartError};
use crate::protocol::fields::{Field, Fields};
use crate::referee::Terms;
use crate::referee::variant::Settings;

pub struct RulesGiven<'a> {
    said: PartialRules,
    seed: Option<Cow<'a, str>>,
}

impl<'a> RulesGiven<'a> {
    pub fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        let said = PartialRules::NONE
            .with_size(fields.optional::<Size>(Field::Size)?)
            .with_seating(fields.optional::<Seating>(Field::Players)?)
            .with_teams(fields.optional::<bool>(Field::Teams)?)
            .with_variant(fields.optional::<Variant>(Field::Variant)?)
            .with_walls(fields.optional::<u8>(Field::Walls)?)
            .with_first(fields.optional::<Player>(Field::First)?);
        Ok(Self { said, seed: fields.optional(Field::Seed)? })
    }

    /// As [`PartialRules::start`], with any seed drawing the first player.
    pub fn start(&self, position: Option<Position>) -> Result<(Rules, Position), Fault> {
        match (&self.seed, position) {
            (None, _) => Ok(self.said.start(position)?),
            (Some(_), Some(_)) => Err(Field::Seed.refused(StartError::FirstWithPosition)),
            (Some(_), None) => {
                Ok(self.drawn_under(self.said.with_first(None).start(None)?.0)?.start(None)?)
            }
        }
    }

    /// Checks that a position agrees with the fields that were given. Unlike `start`, it takes one with more
    /// walls than any game gives out.
    pub fn check_position(&self, position: Position) -> Result<(), Fault> {
        match self.said.start(Some(position)) {
            Err(StartError::Position { field: "position", .. }) if self.seed.is_none() => Ok(()),
            _ => self.start(Some(position)).map(drop),
        }
    }

    /// Refuses a field that is not as a game's own rules have it.
    pub fn check_game(&self, rules: Rules) -> Result<(), Fault> {
        let Some(field) = self.drawn_under(rules)?.differing_from(rules) else { return Ok(()) };
        let field = if field == "first" && self.seed.is_some() { "seed" } else { field };
        Err(Fault::in_field(Code::BadRequest, field, "the game is played under other rules"))
    }

    /// What was said, with the first player that any seed draws.
    fn drawn_under(&self, rules: Rules) -> Result<PartialRules, Fault> {
        let refused = |message| Err(bad_setting(Field::Seed, message));
        match self.seed.as_deref().map(parse_seed) {
            None => Ok(self.said),
            Some(Err(message)) => refused(message),
            Some(Ok(_)) if self.said.first.is_some() => refused("give `first` or `seed`, and not both"),
            Some(Ok(seed)) => {
                Ok(self.said.with_first(Settings::new(rules).with_first_by_lot(seed).rules().first()))
            }
        }
    }
}

/// A seed is sent as text, because JavaScript rounds 64-bit numbers.
pub fn parse_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().or(Err("a seed is a 64-bit decimal number, in a string"))
}

pub fn bad_setting(field: Field, message: impl core::fmt::Display) -> Fault {
    Fault::in_field(Code::BadSettings, field, message)
}

/// The terms that a request gives, but for `rules`, which the caller replaces. A `time_control` of `null` is untimed.
pub fn read_timing(fields: &mut Fields) -> Result<Terms, Fault> {
    let usual = Terms::new(Rules::STANDARD);
    Ok(Terms {
        time_control: fields.nullable(Field::TimeControl)?.unwrap_or(usual.time_control),
        reconnect_grace: fields.optional(Field::ReconnectGrace)?.unwrap_or(usual.reconnect_grace),
        ply_cap: fields.optional(Field::PlyCap)?,
        start: fields.optional(Field::Start)?,
        ..usual
    })
}
