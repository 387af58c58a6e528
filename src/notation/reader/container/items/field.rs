//! The fields of a row or an object, other than its moves.

use alloc::format;
use alloc::string::{String, ToString};

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use crate::board::variant::Seating;
use crate::notation::RecordWarningKind;
use crate::notation::place::Place;
use crate::notation::reader::replay::Replay;
use crate::notation::reader::text::{Kind, Token, Verdict};
use crate::notation::tags::{self, KnownTag, YES};

#[derive(Clone)]
pub struct Field {
    pub name: String,
    pub value: String,
    pub place: Place,
}

impl Field {
    /// As a tag: one of the rules or the result if it is that, and otherwise text.
    pub fn hand_over(&self, game: &mut Replay) {
        let as_it_is = |kind| Token::new(kind, &self.value, self.place);
        let known = |tag: KnownTag, value: &str| as_it_is(Kind::Tag(tag.name().into(), value.into()));
        let doubt = |kind| self.token(Kind::Doubt(kind));
        if let Some(seating) = self.seating() {
            if seating == Seating::Teams {
                game.take(&known(KnownTag::Teams, YES));
            }
            return game.take(&known(KnownTag::Players, &seating.players().len().to_string()));
        } else if let Some((tag, value)) = self.known() {
            match tag {
                _ if tag.has_shape(&value) => return game.take(&known(tag, &value)),
                KnownTag::Result => match Verdict::parse(&value) {
                    Some(verdict) => game.take(&as_it_is(Kind::Verdict(verdict))),
                    None => game.take(&doubt(RecordWarningKind::IgnoredResult)),
                },
                KnownTag::First => game.take(&doubt(RecordWarningKind::IgnoredRule(tag.name()))),
                // Often the players' names, or a program's own word for how the game ended.
                KnownTag::Players | KnownTag::Ending => {}
                KnownTag::Position if KnownTag::named(self.name.trim()).is_none() => {}
                _ => return game.take(&known(tag, &value)),
            }
        }
        game.take(&self.token(Kind::Tag(self.tag_name(), self.value.clone())));
    }

    /// A token whose text names the field, for any message about it.
    pub fn token(&self, kind: Kind) -> Token {
        Token { kind, text: [&self.name, ": ", &self.value].concat(), place: self.place }
    }

    /// The tag that its name stands for, and its value as that would have it.
    fn known(&self) -> Option<(KnownTag, String)> {
        let (tag, value) = (KnownTag::of_field(&self.name)?, self.value.trim());
        // Spreadsheets and data frames write 10 as 10.0, or as 1.0E+01.
        let whole = value.parse::<f64>().ok().filter(|&it| it == f64::from(it as u32)).map(|it| it as u32);
        let side = whole.filter(|_| tag == KnownTag::Size).map(|side| format!("{side}x{side}"));
        Some((tag, side.or(whole.map(|number| number.to_string())).unwrap_or_else(|| value.into())))
    }

    /// Equal for two fields that say the same thing, such as `size` and `board_size`, so that a game's own can
    /// replace its wrapper's. `players: 4` and `players: "Ann, Bo"` have different keys.
    pub fn key(&self) -> String {
        let known = self.known().filter(|(tag, value)| tag.has_shape(value));
        known.map_or_else(|| self.name.to_ascii_lowercase(), |(tag, _)| tag.name().into())
    }

    /// Whether it could change a verdict, or earn a warning.
    pub fn matters(&self) -> bool {
        let Self { name, value, .. } = self;
        let tag = KnownTag::of_field(name).or(KnownTag::resembling(name, value));
        let is_rule = tag.or(KnownTag::denied_by(name, value)).is_some() || self.seating().is_some();
        is_rule || tags::is_winner(name) || tags::is_opening(name)
    }

    /// The stored form of a variant's rules, and so the protocol's replies, give the players this way.
    fn seating(&self) -> Option<Seating> {
        let value = self.name.eq_ignore_ascii_case("seating").then(|| self.value.to_ascii_lowercase())?;
        Seating::deserialize(StrDeserializer::<Error>::new(&value)).ok()
    }

    /// `game id` is `game_id`, `#` is `field__`, and `players` is `players_text`.
    fn tag_name(&self) -> String {
        match self.name.trim().replace(|it: char| !it.is_alphanumeric() && it != '-', "_") {
            name if tags::name_length(&name) == 0 => format!("field_{name}"),
            name if KnownTag::named(&name).is_some() => name + "_text",
            name => name,
        }
    }
}
