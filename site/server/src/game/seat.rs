//! Who sits in a seat.

use quoridor::bot::Level;
use serde::{Deserialize, Serialize};

use crate::secrets::{Token, TokenHash};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Seat {
    Free,
    Bot(Level),
    Person(Person),
}

impl Seat {
    pub fn person(&self) -> Option<&Person> {
        if let Self::Person(person) = self { Some(person) } else { None }
    }

    pub fn bot(&self) -> Option<Level> {
        if let Self::Bot(level) = *self { Some(level) } else { None }
    }

    pub fn name_in_record(&self) -> Option<String> {
        match self {
            Self::Free => None,
            Self::Bot(level) => Some(format!("Bot ({level})")),
            Self::Person(person) => person.name.clone().map(|name| name.0),
        }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: Option<Name>,
    pub token_hash: TokenHash,
    /// Until then they may be a script, which is never counted as disconnected.
    pub has_had_socket: bool,
}

impl Person {
    pub fn new(name: Option<Name>, token: &Token) -> Self {
        Self { name, token_hash: token.hash(), has_had_socket: false }
    }
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_CHARS: usize = 40;
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        if (1..=Self::MAX_CHARS).contains(&name.chars().count()) && !name.contains(char::is_control) {
            Ok(Self(name))
        } else {
            Err(format!("a name is 1 to {} characters, with no control character", Self::MAX_CHARS))
        }
    }
}
