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
        let known = |tag: KnownTag, value: &str| {
            Token::new(Kind::Tag(tag.name().into(), value.into()), &self.value, self.place)
        };
        if let Some(seating) = self.seating() {
            game.take(&known(KnownTag::Players, &seating.players().len().to_string()));
            return (seating == Seating::Teams)
                .then(|| game.take(&known(KnownTag::Teams, YES)))
                .unwrap_or(());
        }
        if let Some(tag) = KnownTag::of_field(&self.name) {
            // Spreadsheets and data frames write 10 as 10.0, or as 1.0E+01.
            let whole = self.value.trim().parse::<f64>().ok().filter(|&it| it == f64::from(it as u32));
            let whole = whole.map(|number| (number as u32).to_string());
            let value = whole.as_deref().unwrap_or(self.value.trim());
            match tag {
                KnownTag::Size if whole.is_some() => {
                    return game.take(&known(tag, &format!("{value}x{value}")));
                }
                _ if tag.has_shape(value) => return game.take(&known(tag, value)),
                KnownTag::Result => game.take(&match Verdict::parse(value) {
                    Some(verdict) => Token::new(Kind::Verdict(verdict), &self.value, self.place),
                    None => self.token(Kind::Doubt(RecordWarningKind::IgnoredResult)),
                }),
                // Often the players' names, or a program's own word for how the game ended.
                KnownTag::Players | KnownTag::Ending => {}
                KnownTag::First => {
                    game.take(&self.token(Kind::Doubt(RecordWarningKind::IgnoredRule(tag.name()))))
                }
                KnownTag::Position if KnownTag::named(self.name.trim()).is_none() => {}
                _ => return game.take(&known(tag, value)),
            }
        }
        game.take(&self.token(Kind::Tag(self.tag_name(), self.value.clone())));
    }

    /// A token whose text names the field, for any message about it.
    pub fn token(&self, kind: Kind) -> Token {
        Token { kind, text: [&self.name, ": ", &self.value].concat(), place: self.place }
    }

    /// The same for any two names of one thing.
    pub fn key(&self) -> String {
        KnownTag::of_field(&self.name).map_or_else(|| self.name.to_ascii_lowercase(), |tag| tag.name().into())
    }

    /// Whether it could change a verdict, or earn a warning.
    pub fn matters(&self) -> bool {
        let Self { name, value, .. } = self;
        KnownTag::of_field(name)
            .or(KnownTag::resembling(name, value))
            .or(KnownTag::denied_by(name, value))
            .is_some()
            || self.seating().is_some()
            || tags::is_winner(name)
            || tags::is_opening(name)
    }

    /// The stored form of a variant's rules, and so the protocol's replies, give the players this way.
    fn seating(&self) -> Option<Seating> {
        let value = self.name.eq_ignore_ascii_case("seating").then(|| self.value.to_ascii_lowercase())?;
        Seating::deserialize(StrDeserializer::<Error>::new(&value)).ok()
    }

    /// `game id` is `game_id`, `#` is `field__`, and `players` is `players_text`.
    fn tag_name(&self) -> String {
        match self
            .name
            .trim()
            .replace(|character: char| !character.is_alphanumeric() && character != '-', "_")
        {
            name if tags::name_length(&name) == 0 => format!("field_{name}"),
            name if KnownTag::named(&name).is_some() => name + "_text",
            name => name,
        }
    }
}
