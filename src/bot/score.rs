use core::cmp::Ordering;
use core::fmt;
use core::ops::Neg;

use super::model::Net;
use super::value::{self, Value};
use crate::Player;
use crate::variant::Position;

/// How the game stands for the side to move. A better score is greater, and `-score` is the other side's.
///
/// ```
/// use quoridor::bot::Score;
///
/// assert_eq!(Score::Estimate(-150).to_string(), "-1.50");
/// assert_eq!(Score::Win(5).to_string(), "win in 5");
/// assert!(Score::Win(3) > Score::Win(5) && Score::Win(5) > Score::Estimate(900));
/// assert_eq!(-Score::Win(5), Score::Loss(5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Score {
    /// The lead, in hundredths of a step. It is negative for a side that is behind. From
    /// [`Level::Hard`](super::Level::Hard) up, 5,000 or more stands for a game that is all but won.
    Estimate(i32),
    /// A win that can be forced within so many plies.
    Win(u16),
    /// A loss that the others can force within so many plies.
    Loss(u16),
}

impl Score {
    pub(super) fn new(value: Value) -> Self {
        match value::plies_to_end(value) {
            None => Self::Estimate(value),
            Some(plies) if value > 0 => Self::Win(plies),
            Some(plies) => Self::Loss(plies),
        }
    }

    /// This score of `position`, for the side of `player`. `None` for one who has no seat, and for a rival where
    /// there are more than two sides: the score does not say which of them gains.
    ///
    /// ```
    /// use quoridor::bot::Score;
    /// use quoridor::{GameState, Player};
    ///
    /// assert_eq!(Score::Estimate(40).seen_by(Player::North, GameState::default()), Some(Score::Estimate(-40)));
    /// ```
    #[must_use]
    pub fn seen_by(self, player: Player, position: impl Into<Position>) -> Option<Self> {
        let position = position.into();
        let side = position.seating().side_of(player);
        let is_playing = side.iter().any(|each| position.players().contains(each));
        if side.contains(position.turn()) {
            Some(self)
        } else {
            (is_playing && Net::of(&position) != Net::Multiplayer).then_some(-self)
        }
    }

    /// The chance, from 0 to 1, that the side with this score of `position` wins. It is fitted to games of the
    /// bot against itself, as `docs/analysis.md` describes.
    ///
    /// ```
    /// use quoridor::GameState;
    /// use quoridor::bot::Score;
    ///
    /// assert_eq!(Score::Estimate(0).chance(GameState::default()), 0.5);
    /// assert!(Score::Estimate(300).chance(GameState::default()) > 0.7);
    /// ```
    #[must_use]
    pub fn chance(self, position: impl Into<Position>) -> f64 {
        let position = position.into();
        // The lead that gives a fair share, the further lead that multiplies the odds by e, and the rival sides.
        let (even, scale, rivals) = match Net::of(&position) {
            Net::Standard => (0.0, 280.0, 1),
            Net::TwoPlayer => (0.0, 310.0, 1),
            Net::Teams => (0.0, 140.0, 1),
            // This net learnt among weaker players, so among equals it hopes for too much.
            Net::Multiplayer => (275.0, 440.0, position.players().len().max(2) - 1),
        };
        match self {
            Self::Estimate(lead) => 1.0 / (1.0 + rivals as f64 * libm::exp((even - f64::from(lead)) / scale)),
            Self::Win(_) => 1.0,
            Self::Loss(_) => 0.0,
        }
    }
}

impl Ord for Score {
    fn cmp(&self, other: &Self) -> Ordering {
        let rank = |score| match score {
            Self::Loss(plies) => (0, i32::from(plies)),
            Self::Estimate(lead) => (1, lead),
            Self::Win(plies) => (2, -i32::from(plies)),
        };
        rank(*self).cmp(&rank(*other))
    }
}

impl PartialOrd for Score {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Estimate(lead) => Self::Estimate(lead.saturating_neg()),
            Self::Win(plies) => Self::Loss(plies),
            Self::Loss(plies) => Self::Win(plies),
        }
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Estimate(lead) => {
                let (sign, size) = (if lead < 0 { '-' } else { '+' }, lead.unsigned_abs());
                write!(f, "{sign}{}.{:02}", size / 100, size % 100)
            }
            Self::Win(plies) => write!(f, "win in {plies}"),
            Self::Loss(plies) => write!(f, "loss in {plies}"),
        }
    }
}
