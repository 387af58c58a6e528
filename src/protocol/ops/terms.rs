//! The fields that say which game is meant: its rules, and its timing.

use alloc::borrow::Cow;

use crate::board::{Player, PlayerCount, Rules, Size};
use crate::protocol::fault::{Code, Fault};
use crate::protocol::fields::{Field, Fields};
use crate::referee::{Millis, Settings, TimeControl};
use crate::state::GameState;

pub(super) struct RulesGiven<'a> {
    size: Option<Size>,
    players: Option<PlayerCount>,
    walls: Option<u8>,
    first: Option<Player>,
    seed: Option<Cow<'a, str>>,
}

impl<'a> RulesGiven<'a> {
    pub fn read(fields: &mut Fields<'a>) -> Result<Self, Fault> {
        Ok(Self {
            size: fields.optional(Field::Size)?,
            players: fields.optional(Field::Players)?,
            walls: fields.optional(Field::Walls)?,
            first: fields.optional(Field::First)?,
            seed: fields.optional(Field::Seed)?,
        })
    }

    /// With the usual for whatever was not given.
    pub fn rules(&self) -> Result<Rules, Fault> {
        let usual = Rules::new(self.size.unwrap_or_default(), self.players.unwrap_or_default());
        let first = self.first_under(usual)?.unwrap_or(usual.first());
        let rules = with_walls(usual, self.walls.unwrap_or(usual.walls()))?;
        rules.with_first(first).map_err(|error| bad_setting(Field::First, error))
    }

    /// Holds a position to the fields that were given, and to no others.
    pub fn check_position(&self, state: &GameState) -> Result<(), Fault> {
        if self.first.is_some() || self.seed.is_some() {
            return Err(self.first_field().refused("a `position` already says who is to move"));
        }
        let rules =
            Rules::new(self.size.unwrap_or(state.size()), self.players.unwrap_or(state.player_count()));
        let rules = with_walls(rules, self.walls.unwrap_or(u8::MAX))?;
        state.check_rules(rules).map_err(|error| {
            let field = self.other_board(state.size(), state.player_count()).unwrap_or(Field::Walls);
            Fault::in_field(Code::BadPosition, field, error)
        })
    }

    /// Refuses a field that is not as a game's own rules have it.
    pub fn check_game(&self, rules: Rules) -> Result<(), Fault> {
        let differing = self
            .other_board(rules.size(), rules.player_count())
            .or(differs(self.walls, rules.walls(), Field::Walls))
            .or(differs(self.first_under(rules)?, rules.first(), self.first_field()));
        differing.map_or(Ok(()), |field| Err(field.refused("the game is played under other rules")))
    }

    fn other_board(&self, size: Size, players: PlayerCount) -> Option<Field> {
        differs(self.size, size, Field::Size).or(differs(self.players, players, Field::Players))
    }

    fn first_field(&self) -> Field {
        if self.seed.is_some() { Field::Seed } else { Field::First }
    }

    /// Who was named to start, or is drawn to.
    fn first_under(&self, rules: Rules) -> Result<Option<Player>, Fault> {
        let refused = |message| Err(bad_setting(Field::Seed, message));
        match self.seed.as_deref().map(str::parse) {
            None => Ok(self.first),
            Some(Err(_)) => refused("a seed is a 64-bit decimal number, in a string"),
            Some(Ok(_)) if self.first.is_some() => refused("give `first` or `seed`, and not both"),
            Some(Ok(_)) if rules.player_count() != PlayerCount::Two => refused("it draws one of two players"),
            Some(Ok(seed)) => Ok(Some(Settings::new(rules).with_first_by_lot(seed).rules().first())),
        }
    }
}

fn differs<T: PartialEq>(given: Option<T>, actual: T, field: Field) -> Option<Field> {
    given.is_some_and(|given| given != actual).then_some(field)
}

fn with_walls(rules: Rules, walls: u8) -> Result<Rules, Fault> {
    rules.with_walls(walls.into()).map_err(|error| bad_setting(Field::Walls, error))
}

fn bad_setting(field: Field, message: impl core::fmt::Display) -> Fault {
    Fault::in_field(Code::BadSettings, field, message)
}

pub(super) struct TimingGiven {
    /// Absent is the default, and `null` is untimed.
    time_control: Option<Option<TimeControl>>,
    reconnect_grace: Option<Millis>,
    ply_cap: Option<usize>,
    start: Option<Millis>,
}

impl TimingGiven {
    pub fn read(fields: &mut Fields<'_>) -> Result<Self, Fault> {
        Ok(Self {
            time_control: fields.nullable(Field::TimeControl)?,
            reconnect_grace: fields.optional(Field::ReconnectGrace)?,
            ply_cap: fields.optional(Field::PlyCap)?,
            start: fields.optional(Field::Start)?,
        })
    }

    pub fn settings(&self, rules: Rules) -> Settings {
        let usual = Settings::new(rules);
        let settings = usual
            .with_time_control(self.time_control.unwrap_or(usual.time_control()))
            .with_reconnect_grace(self.reconnect_grace.unwrap_or(usual.reconnect_grace()))
            .with_ply_cap(self.ply_cap);
        self.start.map_or(settings, |start| settings.with_start(start))
    }
}
