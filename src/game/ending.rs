use crate::board::by_name;

/// How a game came to an end.
///
/// ```
/// use quoridor::Ending;
///
/// assert_eq!("Resignation".parse(), Ok(Ending::Resignation));
/// assert_eq!(Ending::Time.name(), "time");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Ending {
    /// A pawn reached its goal.
    Goal,
    /// The loser's clock reached zero.
    Time,
    /// The loser left the room.
    Walkover,
    /// The loser's connection dropped, and did not return in time.
    Disconnection,
    /// The loser gave up.
    Resignation,
    /// It was stopped with no winner. This is not a draw.
    Aborted,
}

impl Ending {
    const ALL: [Self; 6] =
        [Self::Goal, Self::Time, Self::Walkover, Self::Disconnection, Self::Resignation, Self::Aborted];

    /// The name in lower case, as stored formats have it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Goal => "goal",
            Self::Time => "time",
            Self::Walkover => "walkover",
            Self::Disconnection => "disconnection",
            Self::Resignation => "resignation",
            Self::Aborted => "aborted",
        }
    }
}

/// The text names no ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("an ending is goal, time, walkover, disconnection, resignation or aborted")]
#[non_exhaustive]
pub struct ParseEndingError;

by_name!(Display for Ending);
by_name!(FromStr for Ending, else ParseEndingError);
