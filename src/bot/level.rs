use core::fmt;
use core::str::FromStr;

/// How well the bot plays. On the standard board each level beats the one before it in most games.
///
/// The weak levels play no random moves. They look less far ahead, and fail to notice some walls.
///
/// ```
/// use quoridor::bot::Level;
///
/// assert_eq!("Easy".parse(), Ok(Level::Easy));
/// assert_eq!("2".parse(), Ok(Level::Easy));
/// assert_eq!(Level::default().to_string(), "master");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// Runs for the goal, and never thinks about your reply.
    Beginner,
    /// Thinks about your reply, but overlooks many walls.
    Easy,
    /// Looks two moves ahead, and overlooks a few walls.
    Medium,
    /// Has the master's judgement, and takes a quick look.
    Hard,
    /// Has the master's judgement, and takes a longer look.
    Expert,
    /// As strong as its budget allows.
    #[default]
    Master,
}

/// What holds a level back.
#[derive(Clone, Copy)]
pub(super) struct Restraint {
    /// The depth of the plain search.
    pub plies: u8,
    /// How many walls in a hundred the plain search does not think of.
    pub overlooked: u8,
    /// The nodes of the strong search, if the level has it.
    pub strong_nodes: Option<u64>,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &'static [Self] =
        &[Self::Beginner, Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Master];

    /// Its name, in lower case.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Beginner => "beginner",
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Master => "master",
        }
    }

    pub(super) const fn restraint(self) -> Restraint {
        let (plies, overlooked, strong_nodes) = match self {
            Self::Beginner => (1, 50, None),
            Self::Easy => (2, 35, None),
            Self::Medium => (4, 10, None),
            Self::Hard => (5, 0, Some(300)),
            Self::Expert => (7, 0, Some(3_000)),
            Self::Master => (64, 0, Some(u64::MAX)),
        };
        Restraint { plies, overlooked, strong_nodes }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// The text is not a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a level is beginner, easy, medium, hard, expert or master, or its number from 1 to 6")]
#[non_exhaustive]
pub struct ParseLevelError;

/// From the name in any letter case, or the number from 1.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let text = text.trim();
        let is_meant = |&(level, number): &(&Self, u8)| {
            text.eq_ignore_ascii_case(level.name()) || text.parse() == Ok(number)
        };
        Self::ALL.iter().zip(1..).find(is_meant).map(|(&level, _)| level).ok_or(ParseLevelError)
    }
}
