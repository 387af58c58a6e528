use super::Position;
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{Player, RulesError};

/// Rules of which any part may be left unsaid, as flags, requests and tags give them.
///
/// Each `with_` takes a value or an `Option` of one.
///
/// ```
/// use quoridor::variant::{PartialRules, Position, Rules, Seating, Variant};
///
/// assert_eq!(PartialRules::default().with_variant(Variant::PinkoPallino).complete(), Ok(Rules::PINKO_PALLINO));
/// assert_eq!(PartialRules::default().with_teams(true).complete()?.seating(), Seating::Teams);
///
/// let position: Position = " / / c1 c5 / 3 3 / 1 / 5x5".parse()?;
/// let rules = PartialRules::default().with_walls(2).or_those_of(&position).complete()?;
/// assert!(position.check_rules(rules).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct PartialRules {
    size: Option<Size>,
    seating: Option<Seating>,
    teams: Option<bool>,
    walls: Option<u8>,
    first: Option<Player>,
    variant: Option<Variant>,
}

impl PartialRules {
    /// The board. Unsaid, it is 9x9, or 11x11 for Pinko Pallino.
    pub fn with_size(self, size: impl Into<Option<Size>>) -> Self {
        Self { size: size.into(), ..self }
    }

    /// Who plays. Unsaid, it is two, or four for teams.
    pub fn with_seating(self, seating: impl Into<Option<Seating>>) -> Self {
        Self { seating: seating.into(), ..self }
    }

    /// Whether four play in teams, for those who ask that apart from how many play.
    pub fn with_teams(self, teams: impl Into<Option<bool>>) -> Self {
        Self { teams: teams.into(), ..self }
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
    pub fn or_those_of(self, position: &Position) -> Self {
        let filled = self.or_game(position.size(), position.seating(), position.variant());
        let needed = u8::try_from(position.walls_needed()).unwrap_or(u8::MAX);
        filled.with_walls(self.walls.or(filled.complete().ok().map(|usual| usual.walls().max(needed))))
    }

    pub(crate) fn or_game(self, size: Size, seating: Seating, variant: Variant) -> Self {
        let could_be_teams = self.seating.is_none_or(|said| said.in_teams().is_ok());
        Self {
            size: self.size.or(Some(size)),
            seating: self.seating.or((self.teams != Some(true)).then_some(seating)),
            teams: self.teams.or((could_be_teams && seating == Seating::Teams).then_some(true)),
            variant: self.variant.or(Some(variant)),
            ..self
        }
    }

    /// The rules, with the usual for all that is unsaid.
    ///
    /// # Errors
    /// If there are teams and not four players, or the first player is not in the game.
    pub fn complete(self) -> Result<Rules, RulesError> {
        let seating = match (self.seating, self.teams) {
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
