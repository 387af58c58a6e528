/// Why a game cannot be refereed under some settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The standard [`Referee`](super::Referee), and a snapshot of version 1, hold only games of two.
    /// [`variant::Referee`](crate::variant::Referee) takes the others.
    #[error("only a game of two players can be refereed in this form")]
    NotTwoPlayers,
    /// A player would lose at once.
    #[error("the clocks must start above zero")]
    NoTime,
    /// The game would be aborted at once.
    #[error("a cap on plies must be above zero")]
    NoPlies,
    /// The standard [`Referee`](super::Referee) was given the snapshot of a large board or a variant.
    #[error("only `variant::Referee` takes a game that is not standard")]
    NotStandard,
    /// The start position is won.
    #[error("the start position is already won")]
    AlreadyWon,
    /// A time control is for a player who is not in the game.
    #[error("a handicap is for a player who is not in the game")]
    NoSuchSeat,
    /// A tag's name is malformed, or is one that the record itself uses.
    #[error(
        "a tag's name is a letter and then letters, digits, `_` or `-`, \
         and is not one that gives the rules, the clocks or the result"
    )]
    TagName,
    /// Two tags have one name, in any letter case.
    #[error("another tag has that name")]
    RepeatedTag,
    /// The tags are too many, or too long together.
    #[error("a game has at most {MAX_TAGS} tags, of {MAX_TAG_BYTES} bytes in all")]
    TooManyTags,
}

pub(super) const MAX_TAGS: usize = 100;
/// Few enough that the snapshot of the longest game still fits in a line of the protocol.
pub(super) const MAX_TAG_BYTES: usize = 16_384;
