//! How much a record may hold. Past a limit, that game is refused and the next is read.

/// The bytes in one word. The longest QF code takes about 1,400.
pub const TOKEN_BYTES: usize = 2048;

/// The bytes in one line. The longest record that can be written fits.
pub const LINE_BYTES: usize = 32 << 20;

/// The plies in one game.
pub const GAME_PLIES: usize = 4_000_000;

/// The bytes in one game's tags and comments together, counting one more for each.
pub const GAME_TEXT_BYTES: usize = 1 << 20;
