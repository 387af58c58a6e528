/// Why a word is not a QF code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum QfError {
    /// It has a character that is not base 64.
    #[error("it has a character that is not base 64")]
    Alphabet,
    /// Its flags announce neither a position nor a game.
    #[error("it holds neither a position nor a game")]
    Empty,
    /// It stops in the middle.
    #[error("it is cut short")]
    CutShort,
    /// More than padding follows its last field.
    #[error("it goes on after its last field")]
    Trailing,
    /// A player has placed more than ten walls.
    #[error("a player has placed more than ten walls")]
    TooManyWalls,
}
