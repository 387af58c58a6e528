//! What a line may say.

use quoridor::referee::{Millis, Settings, TimeControl};
use quoridor::{GameState, Move, Player, PlayerCount, Rules, Size};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::reply::{Code, Fault};

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Op {
    Create,
    Move,
    Tick,
    Disconnect,
    Reconnect,
    Leave,
    Resign,
    Abort,
    State,
    Snapshot,
    Restore,
    Drop,
    Check,
}

/// An unknown field is refused: a misspelt setting must not quietly become the default.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Request<'a> {
    /// Kept as written, so that even a number too long for 64 bits is echoed exactly.
    #[serde(borrow)]
    pub id: Option<&'a RawValue>,
    pub op: Op,
    game: Option<String>,
    now: Option<Millis>,
    pub seat: Option<Player>,
    pub ply: Option<usize>,
    #[serde(rename = "move")]
    mv: Option<String>,
    position: Option<String>,
    #[serde(borrow)]
    pub snapshot: Option<&'a RawValue>,

    size: Option<Size>,
    players: Option<PlayerCount>,
    walls: Option<u8>,
    first: Option<Player>,
    seed: Option<String>,
    /// Absent is the default, and `null` is untimed.
    #[serde(default, deserialize_with = "present")]
    time_control: Option<Option<TimeControl>>,
    reconnect_grace: Option<Millis>,
    ply_cap: Option<usize>,
    start: Option<Millis>,
}

fn present<'de, T: Deserialize<'de>, D: Deserializer<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

pub fn needed<T>(field: Option<T>, name: &str) -> Result<T, Fault> {
    field.ok_or_else(|| Fault::new(Code::BadRequest, format_args!("missing field `{name}`")))
}

impl<'a> Request<'a> {
    /// A fault comes with the request's id, if that much can be read.
    pub fn parse(line: &'a [u8]) -> Result<Self, (Option<&'a RawValue>, Fault)> {
        #[derive(Deserialize)]
        struct OnlyId<'a> {
            #[serde(borrow)]
            id: Option<&'a RawValue>,
        }

        if !line.starts_with(b"{") {
            return Err((None, Fault::new(Code::BadJson, "a request is one JSON object")));
        }
        serde_json::from_slice(line).map_err(|error| match serde_json::from_slice::<OnlyId>(line) {
            Ok(only) => (only.id, Fault::new(Code::BadRequest, error)),
            Err(error) => (None, Fault::new(Code::BadJson, error)),
        })
    }

    pub fn name(&self) -> Result<&str, Fault> {
        needed(self.game.as_deref(), "game")
    }

    pub fn now(&self) -> Result<Millis, Fault> {
        needed(self.now, "now")
    }

    pub fn mv(&self) -> Result<Option<Move>, Fault> {
        self.mv.as_deref().map(str::parse).transpose().map_err(|error| Fault::new(Code::NotAMove, error))
    }

    pub fn position(&self) -> Result<GameState, Fault> {
        match &self.position {
            Some(text) => text.parse().map_err(|error| Fault::new(Code::BadPosition, error)),
            None => Ok(GameState::new(self.rules()?)),
        }
    }

    fn rules(&self) -> Result<Rules, Fault> {
        let usual = Rules::new(self.size.unwrap_or_default(), self.players.unwrap_or_default());
        let rules = usual.with_walls(self.walls.unwrap_or(usual.walls()).into());
        rules
            .and_then(|rules| rules.with_first(self.first.unwrap_or(usual.first())))
            .map_err(|error| Fault::new(Code::BadSettings, error))
    }

    pub fn settings(&self) -> Result<Settings, Fault> {
        let usual = Settings::new(self.rules()?);
        let settings = usual
            .with_time_control(self.time_control.unwrap_or(usual.time_control()))
            .with_reconnect_grace(self.reconnect_grace.unwrap_or(usual.reconnect_grace()))
            .with_ply_cap(self.ply_cap);
        let settings = self.start.map_or(settings, |start| settings.with_start(start));
        match (self.seed.as_deref().map(str::parse), self.first) {
            (None, _) => Ok(settings),
            (Some(Ok(seed)), None) => Ok(settings.with_first_by_lot(seed)),
            (Some(Ok(_)), Some(_)) => {
                Err(Fault::new(Code::BadSettings, "give `first` or `seed`, and not both"))
            }
            (Some(Err(_)), _) => {
                Err(Fault::new(Code::BadSettings, "a seed is a 64-bit decimal number, in a string"))
            }
        }
    }
}
