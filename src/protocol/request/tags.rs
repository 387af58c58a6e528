//! The tags of a new game.

use alloc::string::String;
use alloc::vec::Vec;

use crate::fault::{Code, Fault};
use crate::json_members::Members;
use crate::protocol::fields::{Field, Value};
use crate::protocol::values::nested;
use crate::referee::variant::Settings;

#[derive(Default)]
pub(in crate::protocol) struct Tags(Vec<(String, String)>);

impl Value<'_> for Tags {
    fn read(field: Field, json: &str) -> Result<Self, Fault> {
        nested(Code::BadRequest, field, json, |_| true).map(|Members(entries)| Self(entries))
    }
}

impl Tags {
    pub fn add_to(&self, settings: Settings) -> Result<Settings, Fault> {
        self.0.iter().try_fold(settings, |settings, (name, value)| {
            settings.with_tag(name, value).map_err(|error| {
                Fault::in_field(Code::BadSettings, format_args!("{}.{name:.40}", Field::Tags), error)
            })
        })
    }
}
