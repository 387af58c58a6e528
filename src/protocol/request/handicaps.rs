//! The handicaps of a new game.

use alloc::vec::Vec;
use core::fmt;

use serde::Deserialize;

use super::terms::bad_setting;
use crate::board::Player;
use crate::board::variant::Rules;
use crate::fault::{Code, Fault};
use crate::json_members::Members;
use crate::position::variant_setup::Setup;
use crate::position::{PartialRules, Position};
use crate::protocol::fields::{Field, Value};
use crate::protocol::values::nested;
use crate::referee::TimeControl;
use crate::referee::variant::Settings;
use crate::serde::nullable::Nullable;

#[derive(Default)]
pub struct Handicaps(Vec<(Player, Handicap)>);

#[derive(Deserialize)]
struct Handicap {
    walls: Option<u8>,
    /// Absent is the game's, and `null` is untimed.
    #[serde(default)]
    time_control: Nullable<TimeControl>,
}

impl Value<'_> for Handicaps {
    fn read(field: Field, json: &str) -> Result<Self, Fault> {
        // Each seat is read as a string first, so that a fault's path can show it.
        let Members::<Handicap>(named) = nested(Code::BadRequest, field, json, |_| true)?;
        let seated = named.into_iter().map(|(name, handicap)| match name.parse::<Player>() {
            Ok(seat) => Ok((seat, handicap)),
            Err(error) => Err(Fault::in_field(Code::BadRequest, format_args!("{field}.{name:.40}"), error)),
        });
        let mut entries = seated.collect::<Result<Vec<_>, _>>()?;
        entries.sort_by_key(|&(seat, _)| seat);
        match entries.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            Some(pair) => Err(field.refused(format_args!("{} is given twice", pair[0].0))),
            None => Ok(Self(entries)),
        }
    }
}

impl Handicaps {
    /// The start with these hands, and rules that give out enough walls for it.
    pub fn give_walls(&self, rules: Rules, mut start: Position) -> Result<(Rules, Position), Fault> {
        let refused = |error: &dyn fmt::Display| bad_setting(Field::Handicaps, error);
        for &(seat, Handicap { walls, .. }) in &self.0 {
            if !start.players().contains(seat) {
                return Err(refused(&format_args!("{seat} is not in the game")));
            } else if let Some(walls) = walls {
                start = Setup::from(start)
                    .with_walls_left(seat, walls)
                    .build()
                    .map_err(|error| refused(&error))?;
            }
        }
        if start.check_rules(rules).is_ok() {
            return Ok((rules, start));
        }
        let enough = PartialRules::NONE.or_those_of(&start).complete().map_err(|error| refused(&error))?;
        Ok((enough, start))
    }

    pub fn give_time(&self, settings: Settings) -> Settings {
        self.0.iter().fold(settings, |settings, (seat, handicap)| match handicap.time_control.0 {
            Some(own) if own != settings.time_control() => settings.with_time_control_for(*seat, own),
            _ => settings,
        })
    }
}
