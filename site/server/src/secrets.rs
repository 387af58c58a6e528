//! What cannot be guessed: games' IDs and seats' tokens.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

pub fn random() -> u64 {
    getrandom::u64().expect("the system has randomness")
}

fn random_128_bits() -> String {
    format!("{:016x}{:016x}", random(), random())
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub String);

impl GameId {
    pub fn new(prefix: Option<&str>) -> Self {
        let id = random_128_bits();
        Self(prefix.map(|prefix| format!("{prefix}-{id}")).unwrap_or(id))
    }
}

/// Told once, to whoever takes the seat. The server keeps only its hash.
#[derive(Serialize)]
pub struct Token(String);

impl Token {
    pub fn new() -> Self {
        Self(random_128_bits())
    }

    pub fn hash(&self) -> TokenHash {
        TokenHash::of(self.0.as_bytes())
    }
}

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenHash(String);

impl TokenHash {
    pub fn of(token: &[u8]) -> Self {
        Self(format!("{:x}", Sha256::digest(token)))
    }
}
