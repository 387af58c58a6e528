//! From the options that a user gives to the start of a game.

use super::{PartialRules, Position};
use crate::board::RulesError;
use crate::board::variant::{Rules, Seating};
use crate::rulebook::SetupError;

/// Why options give no game. See [`PartialRules::start`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// The options contradict each other.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// There is both a first player and a position.
    #[error("a `position` already says who is to move")]
    FirstWithPosition,
    /// The position does not agree with the options.
    #[error("{reason}")]
    #[non_exhaustive]
    Position {
        /// The option that it disagrees with, or `position` if it has more walls than any game gives out.
        field: &'static str,
        /// How it disagrees.
        reason: SetupError,
    },
}

impl StartError {
    /// The name of the option at fault.
    #[must_use]
    pub fn field(self) -> &'static str {
        match self {
            Self::Rules(RulesError::Teams) => "teams",
            Self::Rules(_) | Self::FirstWithPosition => "first",
            Self::Position { field, .. } => field,
        }
    }
}

impl PartialRules {
    /// The rules, and the position to start from: `position` if there is one, or else the opening.
    ///
    /// A position gives whatever is unsaid, and must agree with the rest.
    ///
    /// ```
    /// use quoridor::variant::{Game, PartialRules};
    ///
    /// let options = PartialRules::NONE.with_walls(3);
    /// let (rules, start) = options.start(Some(" / / c2 c5 / 3 3 / 2 / 5x5".parse()?))?;
    /// assert_eq!(Game::from_position(rules, start)?.rules().size().to_string(), "5x5");
    ///
    /// let refusal = options.start(Some(" / / e1 e9 / 10 10 / 1".parse()?)).unwrap_err();
    /// assert_eq!(refusal.field(), "walls");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As [`complete`](Self::complete); or if there is a position that does not belong to the rules, or
    /// that comes with a first player.
    pub fn start(self, position: Option<Position>) -> Result<(Rules, Position), StartError> {
        let Some(position) = position else {
            return Ok(self.complete().map(|rules| (rules, Position::new(rules)))?);
        };
        if self.first.is_some() {
            return Err(StartError::FirstWithPosition);
        }
        let rules = self.or_those_of(&position).complete()?;
        position.check_rules(rules).map(|()| (rules, position)).map_err(|reason| {
            let game = Rules::new(position.size(), position.seating()).with_variant(position.variant());
            let field = self.with_walls(None).differing_from(game).or(self.walls.map(|_| "walls"));
            StartError::Position { field: field.unwrap_or("position"), reason }
        })
    }

    /// The name of the first option that is not as `rules` have it.
    pub(crate) fn differing_from(self, rules: Rules) -> Option<&'static str> {
        let ((players, teams), seating) = (self.players_and_teams(), rules.seating());
        [
            ("size", self.size.is_some_and(|size| size != rules.size())),
            ("players", players.is_some_and(|players| players != seating.players().len())),
            ("teams", teams.is_some_and(|teams| teams != (seating == Seating::Teams))),
            ("variant", self.variant.is_some_and(|variant| variant != rules.variant())),
            ("walls", self.walls.is_some_and(|walls| walls != rules.walls())),
            ("first", self.first.is_some_and(|first| first != rules.first())),
        ]
        .into_iter()
        .find_map(|(name, differs)| differs.then_some(name))
    }
}
