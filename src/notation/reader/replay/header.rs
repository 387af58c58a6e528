//! What the tags say of a game's rules and result.

use crate::board::variant::{self, Seating, Size, Variant};
use crate::board::{self, Player, PlayerCount, RulesError, Square};
use crate::game::{Ending, History, Kept};
use crate::notation::record::Record;
use crate::notation::score::Score;
use crate::notation::tags::KnownTag;
use crate::notation::{Dialect, RecordErrorKind};
use crate::position::variant_setup::Setup;
use crate::position::{self, PartialRules};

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
pub struct Header {
    scope: Scope,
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
        use KnownTag::{First, Players, Position, Size, Teams, Walls};
        use RecordErrorKind as Kind;
        let is_standard = self.scope == Scope::Standard;
        match tag {
            Size if is_standard => set(&mut self.size, value.parse::<board::Size>().map_err(Kind::Rules)?),
            Size => set(&mut self.size, value.parse::<variant::Size>().map_err(Kind::Rules)?),
            Players if is_standard => {
                set(&mut self.seating, value.parse::<PlayerCount>().map_err(Kind::Rules)?)
            }
            Players => set(&mut self.seating, value.parse::<Seating>().map_err(Kind::Rules)?),
            Position if is_standard => {
                set(&mut self.position, Kept::Standard(value.parse().map_err(Kind::Position)?))
            }
            Position => set(&mut self.position, value.parse::<position::Position>().map_err(Kind::Position)?),
            Teams => set(&mut self.teams, true),
            KnownTag::Variant => set(&mut self.variant, value.parse::<Variant>().map_err(Kind::Rules)?),
            Walls => {
                set(&mut self.walls, value.trim().parse::<u8>().or(Err(Kind::Rules(RulesError::Walls)))?)
            }
            First => set(&mut self.first, value.parse::<Player>().map_err(Kind::First)?),
            KnownTag::Result => set(&mut self.score, Score::parse(value.trim()).ok_or(Kind::NotAResult)?),
            KnownTag::Ending => set(&mut self.ending, value.parse::<Ending>().map_err(Kind::Ending)?),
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

    /// Where the game starts, and where it does if its moves are not legal from there. `fen` is the value
    /// of a `FEN` tag that may be the start, or may be only text.
    pub fn starts(
        &self,
        fen: Option<&str>,
        dialect: Dialect,
        given: PartialRules,
    ) -> (Result<History, RecordErrorKind>, Option<History>) {
        let usual = self.start(given);
        let Some(fen) = fen else {
            let is_open = dialect == Dialect::Glendenning && !self.has_position();
            let fallback = usual.as_ref().ok().filter(|_| is_open).and_then(as_in_openspiel);
            return (usual, fallback);
        };
        let mut header = self.clone();
        (header.read(KnownTag::Position, fen).and_then(|()| header.start(given)), usual.ok())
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

/// OpenSpiel finds the middle of an even side from the top, so West and East start a rank further south.
fn as_in_openspiel(usual: &History) -> Option<History> {
    let (rules, size, mut setup) = (usual.rules(), usual.rules().size(), Setup::new(usual.rules()));
    if rules.seating() == Seating::Two || size.height() % 2 == 1 {
        return None;
    }
    for player in [Player::West, Player::East].into_iter().filter(|&it| rules.seating().includes(it)) {
        let file = size.start(player).file().index();
        setup = setup.with_pawn(player, Square::from_coords(file, size.height() / 2 - 1)?);
    }
    History::from_position(rules, setup.build().ok()?).ok()
}

fn set<T: PartialEq>(slot: &mut Option<T>, value: impl Into<T>) -> Result<(), RecordErrorKind> {
    let value = value.into();
    if slot.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(RecordErrorKind::RepeatedTag);
    }
    *slot = Some(value);
    Ok(())
}
