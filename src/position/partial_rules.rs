use super::Position;
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{Player, RulesError, compared_by};

/// Rules of which any part may be left unsaid, as flags, requests and tags give them.
///
/// Each `with_` takes a value or an `Option` of one. [`start`](Self::start) makes a game of them. With
/// serde they are the fields `size`, `players`, `teams`, `variant`, `walls` and `first`.
///
/// ```
/// use quoridor::variant::{PartialRules, Position, Rules, Seating, Variant};
///
/// assert_eq!(PartialRules::NONE.with_variant(Variant::PinkoPallino).complete(), Ok(Rules::PINKO_PALLINO));
/// assert_eq!(PartialRules::NONE.with_teams(true).complete()?.seating(), Seating::Teams);
///
/// let position: Position = " / / c1 c5 / 3 3 / 1 / 5x5".parse()?;
/// let rules = PartialRules::NONE.with_walls(2).or_those_of(&position).complete()?;
/// assert!(position.check_rules(rules).is_err());
///
/// # #[cfg(feature = "serde")] {
/// let options: PartialRules = serde_json::from_str(r#"{"size": "7x7", "players": 3}"#)?;
/// assert_eq!(options.complete()?.walls(), 6);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct PartialRules {
    pub(crate) size: Option<Size>,
    /// `None` if neither part is said, so that [`NONE`](Self::NONE) can be a pattern.
    seats: Option<Seats>,
    pub(crate) walls: Option<u8>,
    pub(crate) first: Option<Player>,
    pub(crate) variant: Option<Variant>,
}

/// Teams can be given as `Seating::Teams`, or as `Seating::Four` with `teams`. The two compare equal.
#[derive(Clone, Copy, Debug, Default)]
struct Seats {
    seating: Option<Seating>,
    teams: Option<bool>,
}

compared_by!([] Seats: |seats| seats.players_and_teams());

impl Seats {
    fn of(seating: Option<Seating>, teams: Option<bool>) -> Option<Self> {
        (seating.is_some() || teams.is_some()).then_some(Self { seating, teams })
    }

    fn players_and_teams(self) -> (Option<usize>, Option<bool>) {
        let implied = (self.seating == Some(Seating::Teams)).then_some(true);
        (self.seating.map(|seating| seating.players().len()), self.teams.or(implied))
    }
}

impl PartialRules {
    /// Nothing is said.
    pub const NONE: Self = Self { size: None, seats: None, walls: None, first: None, variant: None };

    /// The board. Unsaid, it is 9x9, or 11x11 for Pinko Pallino.
    pub fn with_size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Who plays. Unsaid, it is two, or four for teams.
    pub fn with_seating(self, seating: impl Into<Option<Seating>>) -> Self {
        Self { seats: Seats::of(seating.into(), self.seats().teams), ..self }
    }

    /// Whether four play in teams, for those who ask that apart from how many play.
    pub fn with_teams(self, teams: impl Into<Option<bool>>) -> Self {
        Self { seats: Seats::of(self.seats().seating, teams.into()), ..self }
    }

    /// The walls for each player. Unsaid, 20 are shared out, or 40 in Pinko Pallino.
    pub fn with_walls(self, walls: impl Into<Option<u8>>) -> Self {
        Self { walls: walls.into(), ..self }
    }

    /// Who moves first. Unsaid, it is South.
    pub fn with_first(self, first: impl Into<Option<Player>>) -> Self {
        Self { first: first.into(), ..self }
    }

    /// How pawns move. Unsaid, it is Quoridor.
    pub fn with_variant(self, variant: impl Into<Option<Variant>>) -> Self {
        Self { variant: variant.into(), ..self }
    }

    /// The same, with what is unsaid taken from a position: its board, players and variant, and
    /// more walls than usual if it needs them. [`Position::check_rules`] then tells whether what was
    /// said agrees with it.
    ///
    /// ```
    /// use quoridor::variant::{PartialRules, Position};
    ///
    /// let position: Position = " / / c1 c5 / 12 12 / 1 / 5x5".parse()?;
    /// let rules = PartialRules::NONE.or_those_of(&position).complete()?;
    /// assert_eq!((rules.size(), rules.walls()), (position.size(), 12));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn or_those_of(self, position: &Position) -> Self {
        let filled = self.or_game_of(position);
        let needed = u8::try_from(position.walls_needed()).unwrap_or(u8::MAX);
        filled.with_walls(self.walls.or(filled.complete().ok().map(|usual| usual.walls().max(needed))))
    }

    /// As `or_those_of`, but it leaves the walls unsaid.
    pub(crate) fn or_game_of(self, position: &Position) -> Self {
        let game = Rules::new(position.size(), position.seating()).with_variant(position.variant());
        self.or(Self { walls: None, first: None, ..Self::of(game) })
    }

    /// What is unsaid here is as `other` says. But walls and a first player that were given for
    /// another number of players do not carry over.
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        if self == Self::NONE {
            return other;
        }
        let (ours, theirs) = (self.seats(), other.seats());
        let ((_, our_teams), (_, their_teams)) = (ours.players_and_teams(), theirs.players_and_teams());
        let could_be_teams = ours.seating.is_none_or(|said| said.in_teams().is_ok());
        let others_seating = theirs.seating.or((theirs.teams == Some(true)).then_some(Seating::Teams));
        let game = Self {
            size: self.size.or(other.size),
            seats: Seats::of(
                ours.seating.or(others_seating.filter(|_| our_teams != Some(true))),
                our_teams.or(their_teams.filter(|_| could_be_teams)),
            ),
            variant: self.variant.or(other.variant),
            ..self
        };
        if game.players() != other.players() {
            return game;
        }
        Self { walls: self.walls.or(other.walls), first: self.first.or(other.first), ..game }
    }

    /// As `From<Rules>`, but `const`.
    pub(crate) const fn of(rules: Rules) -> Self {
        Self {
            size: Some(rules.size()),
            seats: Some(Seats {
                seating: Some(rules.seating()),
                teams: Some(matches!(rules.seating(), Seating::Teams)),
            }),
            walls: Some(rules.walls()),
            first: Some(rules.first()),
            variant: Some(rules.variant()),
        }
    }

    /// How many play, and whether in teams. `Seating::Teams` gives 4 and `true`.
    pub(crate) fn players_and_teams(self) -> (Option<usize>, Option<bool>) {
        self.seats().players_and_teams()
    }

    fn seats(self) -> Seats {
        self.seats.unwrap_or_default()
    }

    fn players(self) -> usize {
        let usual = if self.seats().teams == Some(true) { Seating::Teams } else { Seating::Two };
        self.seats().seating.unwrap_or(usual).players().len()
    }

    /// The rules, with the usual for all that is unsaid.
    ///
    /// ```
    /// use quoridor::RulesError;
    /// use quoridor::variant::{PartialRules, Seating};
    ///
    /// let three = PartialRules::NONE.with_seating(Seating::Three).with_walls(None);
    /// assert_eq!(three.complete()?.walls(), 6);
    /// assert_eq!(three.with_teams(true).complete(), Err(RulesError::Teams));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there are teams and not four players, or the first player is not in the game.
    pub fn complete(self) -> Result<Rules, RulesError> {
        let seating = match (self.seats().seating, self.seats().teams) {
            (seating, Some(true)) => seating.unwrap_or(Seating::Teams).in_teams()?,
            (Some(Seating::Teams), Some(false)) => Seating::Four,
            (seating, _) => seating.unwrap_or_default(),
        };
        let variant = self.variant.unwrap_or_default();
        let usual = Rules::usual(variant, self.size.unwrap_or(variant.usual_size()), seating);
        usual
            .with_walls(self.walls.unwrap_or(usual.walls()).into())?
            .with_first(self.first.unwrap_or(usual.first()))
    }
}

impl From<Rules> for PartialRules {
    fn from(rules: Rules) -> Self {
        Self::of(rules)
    }
}
