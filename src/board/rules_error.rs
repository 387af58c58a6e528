use super::Player;

/// Why rules cannot be played by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// It is not a [`Size`](crate::Size).
    #[error("a size is WIDTHxHEIGHT, each from 3 to 9")]
    Size,
    /// It is not a [`PlayerCount`](crate::PlayerCount).
    #[error("a game has 2 or 4 players")]
    Players,
    /// No hand holds that many walls.
    #[error("a player has from 0 to {} walls", u8::MAX)]
    Walls,
    /// The player who is to start is not in the game.
    #[error("{0} cannot move first, and has no seat in this game")]
    First(Player),
    /// It is not a [`variant::Size`](crate::variant::Size).
    #[error("a size is WIDTHxHEIGHT, each from 3 to 16")]
    VariantSize,
    /// No [`Seating`](crate::variant::Seating) has that many players.
    #[error("a game has 2, 3 or 4 players")]
    VariantPlayers,
    /// Teams were asked for, and not four players.
    #[error("teams take four players")]
    Teams,
    /// No [`Variant`](crate::variant::Variant) has that name.
    #[error("a variant is quoridor or pinko-pallino")]
    Variant,
}
