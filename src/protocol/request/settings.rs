//! All the settings of a new game.

use alloc::string::String;

use super::handicaps::Handicaps;
use super::{RulesGiven, read_timing};
use crate::fault::{Code, Fault};
use crate::json_members::Members;
use crate::position::Position;
use crate::protocol::fields::{Field, Fields};
use crate::referee::Terms;
use crate::referee::variant::Settings;

pub struct SettingsGiven<'a> {
    rules: RulesGiven<'a>,
    timing: Terms,
    position: Option<Position>,
    handicaps: Handicaps,
    tags: Option<Members<String>>,
}

impl<'a> SettingsGiven<'a> {
    pub fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            rules: RulesGiven::read(fields)?,
            timing: read_timing(fields)?,
            position: fields.optional(Field::Position)?,
            handicaps: fields.optional(Field::Handicaps)?.unwrap_or_default(),
            tags: fields.optional(Field::Tags)?,
        })
    }

    pub fn complete(self) -> Result<Settings, Fault> {
        let (rules, position) = self.rules.start(self.position)?;
        let (rules, position) = self.handicaps.give_walls(rules, position)?;
        let settings = Settings::of(Terms { rules, ..self.timing }).with_position(position);
        let settings =
            settings.map_err(|error| Fault::in_field(Code::BadPosition, Field::Position, error))?;
        with_tags(self.handicaps.give_time(settings), self.tags)
    }
}

pub fn with_tags(settings: Settings, tags: Option<Members<String>>) -> Result<Settings, Fault> {
    tags.into_iter().flat_map(|tags| tags.0).try_fold(settings, |settings, (name, value)| {
        let refused =
            |error| Fault::in_field(Code::BadSettings, format_args!("{}.{name:.40}", Field::Tags), error);
        settings.with_tag(&name, &value).map_err(refused)
    })
}
