use crate::board::by_name;

/// A way of naming moves. One name can mean different walls in two of them, so none is ever guessed.
///
/// ```
/// use quoridor::GameState;
/// use quoridor::notation::Dialect;
///
/// let state = GameState::default();
/// let mv = Dialect::Glendenning.read_move("e6h", &state)?;
/// assert_eq!(mv.to_string(), "e3h");
/// assert_eq!(Dialect::Prefix.write_move(mv, state.size()).unwrap(), "he3");
/// assert_eq!(Dialect::Lode.read_move("3e", &state)?, mv);
/// # Ok::<(), quoridor::notation::RecordErrorKind>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Dialect {
    /// The crate's own, and Board Game Arena's: `e2`, `e3h`.
    #[default]
    Modern,
    /// That of Lisa Glendenning's 2005 thesis and of OpenSpiel. Rows count from the top: `e8`, `e6h`.
    Glendenning,
    /// The orientation comes first: `e2`, `he3`.
    Prefix,
    /// Pawns move by compass: `N`, `3e`. It is read, and not written.
    Lode,
    /// A whole standard game, or a position, packed in base 64. Positions are read, and not written.
    Qf,
    /// That of the QTP protocol. A wall has the name of its north-west square: `e2`, `e4h`.
    Northwest,
}

impl Dialect {
    /// Every dialect.
    pub const ALL: &[Self] =
        &[Self::Modern, Self::Glendenning, Self::Prefix, Self::Lode, Self::Qf, Self::Northwest];

    /// The name in lower case, as stored formats and the command line have it.
    #[must_use]
    pub const fn name(self) -> &'static str {
        match self {
            Self::Modern => "modern",
            Self::Glendenning => "glendenning",
            Self::Prefix => "prefix",
            Self::Lode => "lode",
            Self::Qf => "qf",
            Self::Northwest => "northwest",
        }
    }

    /// Whether a modern name can mean another place in it.
    pub(super) const fn renames(self) -> bool {
        matches!(self, Self::Glendenning | Self::Northwest)
    }

    /// For a message about a word that is not a move.
    pub(super) const fn examples(self) -> &'static str {
        match self {
            Self::Modern | Self::Glendenning | Self::Northwest => "e2 or e3h",
            Self::Prefix => "e2 or he3",
            Self::Lode => "N, SW, 3e or e3",
            Self::Qf => "QGCLJPRA, a whole game",
        }
    }
}

/// The text names no dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("a dialect is modern, glendenning, prefix, lode, qf or northwest")]
#[non_exhaustive]
pub struct ParseDialectError;

by_name!(Display for Dialect);
by_name!(FromStr for Dialect, else ParseDialectError);
