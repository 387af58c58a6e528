//! What the tags say of a game's rules and result.

use crate::board::variant::{Seating, Size, Variant};
use crate::board::{self, Player, PlayerCount, RulesError};
use crate::game::{Ending, History, Kept};
use crate::notation::RecordErrorKind;
use crate::notation::record::Record;
use crate::notation::score::Score;
use crate::notation::tags::KnownTag;
use crate::position::{PartialRules, Position};

/// The games that the caller can take.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Scope {
    /// Those of a `GameState`. Nobody leaves, and `Variant` and `Teams` tags are text.
    Standard,
    #[default]
    Variants,
}

/// What the known tags of one game have said so far.
#[derive(Clone, Default)]
pub(super) struct Header {
    pub scope: Scope,
    size: Option<Size>,
    seating: Option<Seating>,
    teams: Option<bool>,
    variant: Option<Variant>,
    walls: Option<u8>,
    first: Option<Player>,
    position: Option<Kept>,
    /// What tags such as `[Teams "no"]` rule out.
    denied: PartialRules,
    pub score: Option<Score>,
    pub ending: Option<Ending>,
}

impl Header {
    pub fn new(scope: Scope) -> Self {
        Self { scope, ..Self::default() }
    }

    /// The known tag that this name and value make, if any.
    pub fn tag(&self, name: &str, value: &str) -> Option<KnownTag> {
        KnownTag::named(name)
            .or_else(|| KnownTag::of_variant(name, value).filter(|_| self.scope == Scope::Variants))
    }

    /// Notes a tag such as `[Variant "standard"]` or `[Teams "no"]`. It stays text, yet like any
    /// tag it wins over the reader's rules.
    pub fn note_text(&mut self, name: &str, value: &str) {
        self.denied = match KnownTag::denied_by(name, value) {
            Some(KnownTag::Variant) => self.denied.with_variant(Variant::Quoridor),
            Some(_) => self.denied.with_teams(false),
            None => return,
        };
    }

    pub fn read(&mut self, tag: KnownTag, value: &str) -> Result<(), RecordErrorKind> {
        use RecordErrorKind as Kind;
        match (tag, self.scope) {
            (KnownTag::Size, Scope::Standard) => {
                set(&mut self.size, value.parse::<board::Size>().map_err(Kind::Rules)?)
            }
            (KnownTag::Size, _) => set(&mut self.size, value.parse::<Size>().map_err(Kind::Rules)?),
            (KnownTag::Players, Scope::Standard) => {
                set(&mut self.seating, value.parse::<PlayerCount>().map_err(Kind::Rules)?)
            }
            (KnownTag::Players, _) => set(&mut self.seating, value.parse::<Seating>().map_err(Kind::Rules)?),
            (KnownTag::Position, Scope::Standard) => {
                set(&mut self.position, Kept::Standard(value.parse().map_err(Kind::Position)?))
            }
            (KnownTag::Position, _) => {
                set(&mut self.position, value.parse::<Position>().map_err(Kind::Position)?)
            }
            (KnownTag::Teams, _) => set(&mut self.teams, true),
            (KnownTag::Variant, _) => set(&mut self.variant, value.parse::<Variant>().map_err(Kind::Rules)?),
            (KnownTag::Walls, _) => {
                set(&mut self.walls, value.trim().parse::<u8>().or(Err(Kind::Rules(RulesError::Walls)))?)
            }
            (KnownTag::First, _) => set(&mut self.first, value.parse::<Player>().map_err(Kind::First)?),
            (KnownTag::Result, _) => {
                set(&mut self.score, Score::parse(value.trim()).ok_or(Kind::NotAResult)?)
            }
            (KnownTag::Ending, _) => set(&mut self.ending, value.parse::<Ending>().map_err(Kind::Ending)?),
        }
    }

    pub fn with_game(&self, size: Size, seating: Seating) -> Self {
        Self { size: Some(size), seating: Some(seating), ..self.clone() }
    }

    pub fn has_position(&self) -> bool {
        self.position.is_some()
    }

    /// Whether a known tag with this value would have made no difference to a game.
    pub fn changes_nothing(tag: KnownTag, value: &str, record: &Record) -> bool {
        let mut said = Self::default();
        let (rules, history) = (record.rules(), &record.history);
        let side = value.parse().ok();
        let winner = |score: Score| score.winner.map(|winner| history.now().standing_for(winner));
        (tag == KnownTag::Size && [rules.size().width(), rules.size().height()].map(Some) == [side; 2])
            || said.read(tag, value).is_ok()
                && said.rules().or(rules.into()).complete() == Ok(rules)
                && said.position.is_none_or(|position| [history.start(), history.now()].contains(&&position))
                && said.score.is_none_or(|score| winner(score) == record.winner())
                && said.ending.is_none_or(|ending| Some(ending) == record.ending())
    }

    #[inline]
    fn rules(&self) -> PartialRules {
        let game = PartialRules::NONE.with_size(self.size).with_seating(self.seating).with_teams(self.teams);
        game.with_variant(self.variant).with_walls(self.walls).with_first(self.first)
    }

    /// The game before its first move. What the tags leave open comes from `given`, or is usual.
    pub fn start(&self, given: PartialRules) -> Result<History, RecordErrorKind> {
        let given = self.denied.or(given);
        let Some(start) = self.position.as_ref().map(Kept::position) else {
            return Ok(History::new(self.rules().or(given).complete().map_err(RecordErrorKind::Rules)?));
        };
        let rules = self.rules().or_game_of(&start).or(given).or_those_of(&start).complete();
        History::from_position(rules.map_err(RecordErrorKind::Rules)?, start).map_err(RecordErrorKind::Setup)
    }
}

fn set<T: PartialEq>(slot: &mut Option<T>, value: impl Into<T>) -> Result<(), RecordErrorKind> {
    let value = value.into();
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(RecordErrorKind::RepeatedTag);
    }
    *slot = Some(value);
    Ok(())
}
