//! The tags that say what game a record is.

use super::RecordErrorKind;
use super::score::Score;
use crate::board::{Player, PlayerCount, Rules, RulesError, Size};
use crate::game::{Ending, History};
use crate::state::GameState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum KnownTag {
    Size,
    Players,
    Walls,
    First,
    Position,
    Result,
    Ending,
}

impl KnownTag {
    const ALL: [Self; 7] =
        [Self::Size, Self::Players, Self::Walls, Self::First, Self::Position, Self::Result, Self::Ending];

    pub fn name(self) -> &'static str {
        match self {
            Self::Size => "Size",
            Self::Players => "Players",
            Self::Walls => "Walls",
            Self::First => "First",
            Self::Position => "Position",
            Self::Result => "Result",
            Self::Ending => "Ending",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tag| tag.name().eq_ignore_ascii_case(name))
    }
}

/// How many bytes at the start of `text` make a tag's name.
pub(super) fn name_length(text: &str) -> usize {
    if !text.starts_with(char::is_alphabetic) {
        return 0;
    }
    text.find(|character: char| !character.is_alphanumeric() && !matches!(character, '_' | '-'))
        .unwrap_or(text.len())
}

/// What the known tags of one game have said so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Header {
    size: Option<Size>,
    player_count: Option<PlayerCount>,
    walls: Option<u8>,
    first: Option<Player>,
    position: Option<GameState>,
    pub score: Option<Score>,
    pub ending: Option<Ending>,
}

impl Header {
    pub fn read(&mut self, tag: KnownTag, value: &str) -> Result<(), RecordErrorKind> {
        use RecordErrorKind as Kind;
        match tag {
            KnownTag::Size => set(&mut self.size, value.parse().map_err(Kind::Rules)?),
            KnownTag::Players => set(&mut self.player_count, value.parse().map_err(Kind::Rules)?),
            KnownTag::Walls => {
                set(&mut self.walls, value.trim().parse().or(Err(Kind::Rules(RulesError::Walls)))?)
            }
            KnownTag::First => set(&mut self.first, value.parse().map_err(Kind::First)?),
            KnownTag::Position => set(&mut self.position, value.parse().map_err(Kind::Position)?),
            KnownTag::Result => set(&mut self.score, Score::parse(value.trim()).ok_or(Kind::NotAResult)?),
            KnownTag::Ending => set(&mut self.ending, value.parse().map_err(Kind::Ending)?),
        }
    }

    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    /// The game before its first move. What the tags leave open comes from `given`, or is standard.
    pub fn start(&self, given: Option<Rules>) -> Result<History, RecordErrorKind> {
        let usual = given.unwrap_or_default();
        let size = self.size.or(self.position.map(|state| state.size())).unwrap_or(usual.size());
        let player_count = self
            .player_count
            .or(self.position.map(|state| state.player_count()))
            .unwrap_or(usual.player_count());

        // Walls and a first player given for another number of players do not carry over.
        let given = given.filter(|rules| rules.player_count() == player_count);
        let standard = Rules::new(size, player_count);
        let enough =
            || self.position.map_or(0, |state| state.walls_needed() as u32).max(standard.walls().into());
        let walls = self.walls.or(given.map(Rules::walls)).map_or_else(enough, u32::from);
        let first = self.first.unwrap_or(given.unwrap_or(standard).first());
        let rules = standard
            .with_walls(walls)
            .and_then(|rules| rules.with_first(first))
            .map_err(RecordErrorKind::Rules)?;
        match self.position {
            Some(start) => History::from_position(rules, start).map_err(RecordErrorKind::Setup),
            None => Ok(History::new(rules)),
        }
    }
}

fn set<T: PartialEq>(slot: &mut Option<T>, value: T) -> Result<(), RecordErrorKind> {
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(RecordErrorKind::RepeatedTag);
    }
    *slot = Some(value);
    Ok(())
}
