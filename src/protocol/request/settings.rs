//! All the settings of a new game.

use super::handicaps::Handicaps;
use super::{RulesGiven, Tags, TimingGiven};
use crate::fault::{Code, Fault};
use crate::position::Position;
use crate::protocol::fields::{Field, Fields};
use crate::referee::variant::Settings;

pub(in crate::protocol) struct SettingsGiven<'a> {
    rules: RulesGiven<'a>,
    timing: TimingGiven,
    position: Option<Position>,
    handicaps: Handicaps,
    tags: Tags,
}

impl<'a> SettingsGiven<'a> {
    pub fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            rules: RulesGiven::read(fields)?,
            timing: TimingGiven::read(fields)?,
            position: fields.optional(Field::Position)?,
            handicaps: fields.optional(Field::Handicaps)?.unwrap_or_default(),
            tags: fields.optional(Field::Tags)?.unwrap_or_default(),
        })
    }

    pub fn complete(self) -> Result<Settings, Fault> {
        let (rules, position) = self.rules.start(self.position)?;
        let (rules, position) = self.handicaps.give_walls(rules, position)?;
        let settings = self.timing.settings(rules).with_position(position);
        let settings =
            settings.map_err(|error| Fault::in_field(Code::BadPosition, Field::Position, error))?;
        self.tags.add_to(self.handicaps.give_time(settings))
    }
}
