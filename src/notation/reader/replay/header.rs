//! What the tags say of a game's rules and result.

use crate::board::{Player, PlayerCount, Rules, RulesError, Size};
use crate::game::{Ending, History};
use crate::notation::score::Score;
use crate::notation::tags::KnownTag;
use crate::notation::{Record, RecordErrorKind};
use crate::state::GameState;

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

    /// Whether a known tag with this value would have made no difference to a game.
    pub fn is_idle(tag: KnownTag, value: &str, record: &Record) -> bool {
        let mut said = Self::default();
        let rules = record.rules();
        let side = value.parse().ok();
        (tag == KnownTag::Size && [rules.size().width(), rules.size().height()].map(Some) == [side; 2])
            || said.read(tag, value).is_ok()
                && said.size.is_none_or(|size| size == rules.size())
                && said.player_count.is_none_or(|count| count == rules.player_count())
                && said.walls.is_none_or(|walls| walls == rules.walls())
                && said.first.is_none_or(|first| first == rules.first())
                && said.position.is_none_or(|state| [record.start(), record.state()].contains(&&state))
                && said.score.is_none_or(|score| score.winner == record.winner())
                && said.ending.is_none_or(|ending| Some(ending) == record.ending())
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
