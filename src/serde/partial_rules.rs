//! Rules as options. They have one form in every format, and its names are read as people type them.

use core::convert::Infallible;
use core::fmt::Display;
use core::str::FromStr;

use serde::de::Error;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::Text;
use crate::board::Player;
use crate::board::variant::{Seating, Size, Variant};
use crate::position::PartialRules;

impl Serialize for PartialRules {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (players, teams) = self.players_and_teams();
        let mut rules = serializer.serialize_struct("PartialRules", 6)?;
        rules.serialize_field("size", &self.size.map(Text))?;
        rules.serialize_field("players", &players.map(|players| players as u32))?;
        rules.serialize_field("teams", &teams)?;
        rules.serialize_field("variant", &self.variant.map(Variant::name))?;
        rules.serialize_field("walls", &self.walls)?;
        rules.serialize_field("first", &self.first.map(Player::name))?;
        rules.end()
    }
}

/// A text that does not parse is kept as an error, so that the message can name its field afterwards.
#[derive(Deserialize)]
#[serde(rename = "PartialRules", deny_unknown_fields)]
struct Read {
    size: Option<Text<Parsed<Size>>>,
    players: Option<u32>,
    teams: Option<bool>,
    variant: Option<Text<Parsed<Variant>>>,
    walls: Option<u8>,
    first: Option<Text<Parsed<Player>>>,
}

struct Parsed<T: FromStr>(Result<T, T::Err>);

impl<T: FromStr> FromStr for Parsed<T> {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self(text.parse()))
    }
}

impl<'de> Deserialize<'de> for PartialRules {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Read { size, players, teams, variant, walls, first } = Read::deserialize(deserializer)?;
        Ok(Self::NONE
            .with_size(named("size", size.map(|text| text.0.0))?)
            .with_seating(named("players", players.map(|players| Seating::try_from(players as usize)))?)
            .with_teams(teams)
            .with_variant(named("variant", variant.map(|text| text.0.0))?)
            .with_walls(walls)
            .with_first(named("first", first.map(|text| text.0.0))?))
    }
}

fn named<T, E: Error>(field: &str, value: Option<Result<T, impl Display>>) -> Result<Option<T>, E> {
    value.transpose().map_err(|error| E::custom(format_args!("`{field}`: {error}")))
}
