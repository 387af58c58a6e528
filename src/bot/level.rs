use core::str::FromStr;

use super::model::Net;
use super::value::Value;
use crate::board::by_name;

/// How well the bot plays. Each level wins more than its share against the one before it.
///
/// The weak levels play no random moves. They look less far ahead, misjudge positions, and fail to notice some
/// walls.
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
    /// Has a rough form of the master's judgement, and overlooks a few walls.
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
pub(super) struct Limits {
    pub depth: u8,
    pub nodes: u64,
    /// Of three or four: how many of the policy's moves it evaluates at the root.
    pub breadth: usize,
    /// How many walls in a hundred it does not think of.
    pub overlooked: u8,
    /// The most by which it misjudges a position.
    pub noise: Value,
    /// For a level that only counts steps and walls, and has no network: what it takes a wall to be worth.
    pub wall_value: Option<Value>,
    /// Whether it notices, at the end of a line, that the player to move can win at once.
    pub sees_threats: bool,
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

    pub(super) const fn limits(self, net: Net) -> Limits {
        // The least noise still chooses between moves that are as good.
        const NONE: Limits = Limits {
            depth: 100,
            nodes: u64::MAX,
            breadth: 32,
            overlooked: 0,
            noise: 4,
            wall_value: None,
            sees_threats: true,
        };
        const ONE_PLY: Limits = Limits { depth: 1, ..NONE };
        match (self, net) {
            (Self::Beginner, _) => {
                Limits { overlooked: 50, noise: 75, wall_value: Some(110), sees_threats: false, ..ONE_PLY }
            }
            (Self::Master, _) => NONE,
            (Self::Easy, Net::Multiplayer) => Limits { breadth: 1, overlooked: 35, ..ONE_PLY },
            (Self::Medium, Net::Multiplayer) => Limits { breadth: 2, overlooked: 20, noise: 55, ..ONE_PLY },
            (Self::Hard, Net::Multiplayer) => Limits { breadth: 6, noise: 38, ..ONE_PLY },
            (Self::Expert, Net::Multiplayer) => Limits { noise: 10, ..ONE_PLY },
            (Self::Easy, _) => Limits { depth: 2, overlooked: 35, wall_value: Some(80), ..NONE },
            (Self::Medium, Net::Teams) => Limits { depth: 3, overlooked: 20, noise: 30, ..NONE },
            (Self::Medium, _) => Limits { depth: 2, overlooked: 20, noise: 100, ..NONE },
            (Self::Hard, _) => Limits { nodes: 200, ..NONE },
            (Self::Expert, _) => Limits { nodes: 1_500, ..NONE },
        }
    }
}

by_name!(Display for Level);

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
