/// The longest snapshot takes 1.8 MB: the most plies, a third of them takebacks, and the most tags.
pub(super) const MAX_LINE_BYTES: usize = 2 << 20;
pub(super) const MAX_NAME_BYTES: usize = 256;
/// The most games in one reply to `list`.
pub(super) const MAX_PAGE: usize = 1_000;

/// How much a [`Host`](super::Host) holds. A request that would pass a limit is refused, and no game is lost.
///
/// By default: a million games, 10,000 plies in each, 2 GB in all, and 20,000 nodes for a suggestion.
///
/// ```
/// use quoridor::protocol::{Host, Limits};
///
/// let mut host = Host::new(Limits::default().with_games(1));
/// host.answer(r#"{"op":"create","game":"a","now":0}"#);
/// let reply = host.answer(r#"{"op":"create","game":"b","now":0}"#);
/// assert!(reply.unwrap().contains("too_many_games"));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Limits {
    games: usize,
    plies: usize,
    bytes: usize,
    nodes: u64,
}

impl Limits {
    /// The highest limit on plies. The snapshot of a game this long still fits in a line.
    pub const MAX_PLIES: usize = 100_000;

    /// The same with at most this many games held at once.
    pub const fn with_games(self, games: usize) -> Self {
        Self { games, ..self }
    }

    /// The same with at most this many plies in a game, or [`MAX_PLIES`](Self::MAX_PLIES) if that is fewer.
    ///
    /// Plies that were taken back count, and so does each takeback.
    ///
    /// ```
    /// use quoridor::protocol::Limits;
    ///
    /// assert_eq!(Limits::default().with_plies(400).plies(), 400);
    /// assert_eq!(Limits::default().with_plies(usize::MAX).plies(), Limits::MAX_PLIES);
    /// ```
    pub const fn with_plies(self, plies: usize) -> Self {
        Self { plies: if plies < Self::MAX_PLIES { plies } else { Self::MAX_PLIES }, ..self }
    }

    /// The same with about this much memory for all games together.
    ///
    /// New games may fill seven eighths of it. The rest is kept for those under way to grow into.
    pub const fn with_bytes(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }

    /// The same with at most this many nodes for one `suggest`, which needs the feature `bot`. Every
    /// other game waits while it runs.
    pub const fn with_nodes(self, nodes: u64) -> Self {
        Self { nodes, ..self }
    }

    /// The most games held at once.
    #[must_use]
    pub const fn games(self) -> usize {
        self.games
    }

    /// The most plies in a game.
    #[must_use]
    pub const fn plies(self) -> usize {
        self.plies
    }

    /// The most memory for all games together.
    #[must_use]
    pub const fn bytes(self) -> usize {
        self.bytes
    }

    /// The most nodes for one `suggest`.
    #[must_use]
    pub const fn nodes(self) -> u64 {
        self.nodes
    }
}

impl Default for Limits {
    fn default() -> Self {
        Self { games: 1_000_000, plies: 10_000, bytes: 2_000_000_000, nodes: 20_000 }
    }
}
