use core::str::FromStr;

use super::Size;
use crate::board::{RulesError, by_name};

/// How a pawn moves.
///
/// ```
/// use quoridor::variant::Variant;
///
/// assert_eq!("Pinko Pallino".parse(), Ok(Variant::PinkoPallino));
/// assert_eq!(Variant::PinkoPallino.to_string(), "pinko-pallino");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
// The hash and binary serde forms depend on this order.
pub enum Variant {
    /// It steps along a rank or a file, and jumps.
    #[default]
    Quoridor,
    /// It may also step diagonally, if one of the two ways round the corner is free of walls.
    PinkoPallino,
}

impl Variant {
    /// The name in lower case, as stored formats and the command line have it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Quoridor => "quoridor",
            Self::PinkoPallino => "pinko-pallino",
        }
    }

    /// The board that comes in the box.
    pub(crate) const fn usual_size(self) -> Size {
        match self {
            Self::Quoridor => Size::STANDARD,
            Self::PinkoPallino => Size::square(11),
        }
    }

    /// How many walls come in the box, to be shared out.
    pub(crate) const fn walls_in_the_box(self) -> u8 {
        match self {
            Self::Quoridor => 20,
            Self::PinkoPallino => 40,
        }
    }
}

by_name!(Display for Variant);

/// In any letter case, with a hyphen, an underscore, a space or nothing between the words.
/// `standard` is another name for Quoridor.
impl FromStr for Variant {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        fn letters(text: &str) -> impl Iterator<Item = u8> {
            text.trim().bytes().filter(|byte| !b"-_ ".contains(byte)).map(|byte| byte.to_ascii_lowercase())
        }
        [("standard", Self::Quoridor)]
            .into_iter()
            .chain([Self::Quoridor, Self::PinkoPallino].map(|variant| (variant.name(), variant)))
            .find_map(|(name, variant)| letters(text).eq(letters(name)).then_some(variant))
            .ok_or(RulesError::Variant)
    }
}
