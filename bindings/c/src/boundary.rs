//! The exported functions, and all of the `unsafe`.
//!
//! Handles and results cross as `Option`s of references and boxes, which are pointers that may be null. So only
//! strings and buffers are raw. What a caller promises is at the top of the header, from `cbindgen.toml`.
//! Each exported name is safe to leave unmangled, because the prefix keeps it from any other library's.

use std::ffi::{CStr, c_char, c_int};
use std::mem::MaybeUninit;
use std::slice;

use itertools::Itertools;
use quoridor::protocol::Limits;

use crate::failure::{Error, Status, caught, given, report, utf8};
use crate::host::{Host, NO_HOST};
use crate::options;
use crate::position::Position;
use crate::results::{make, spell, tell};
use crate::seat::{QUORIDOR_NOBODY, Seat};
use crate::text::{Buffer, QUORIDOR_TEXT_BYTES};

// What the header says of threads.
const _: () = {
    const fn may_cross_threads<T: Send + Sync>() {}
    may_cross_threads::<(Position, Host)>();
};

/// # Safety
/// `pointer` is null, or a string that ends in a NUL and stays as it is for `'a`.
unsafe fn string<'a>(pointer: *const c_char) -> Option<&'a CStr> {
    // SAFETY: it is not null, and the caller promises the rest.
    (!pointer.is_null()).then(|| unsafe { CStr::from_ptr(pointer) })
}

/// # Safety
/// `pointer` is null, or has room for `capacity` bytes that nothing else touches for `'a`.
unsafe fn room<'a>(pointer: *mut c_char, capacity: usize) -> Option<&'a mut Buffer> {
    let length = capacity.min(QUORIDOR_TEXT_BYTES);
    // SAFETY: it is not null, the length is within the room and below `isize::MAX`, and no byte is read.
    (!pointer.is_null()).then(|| unsafe { slice::from_raw_parts_mut(pointer.cast(), length) })
}

/// Makes the opening position of a game. `options` is a JSON object with any of the protocol's
/// "size", "players", "teams", "variant", "walls" and "first". The standard game is "{}".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_new(
    options: *const c_char,
    position: Option<&mut MaybeUninit<Option<Box<Position>>>>,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or a string.
    let options = unsafe { string(options) };
    make(("position", position), error, || Position::opening(utf8("options", options)?))
}

/// Makes a position from a position string, such as " / / e1 e9 / 10 10 / 1".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_parse(
    text: *const c_char,
    position: Option<&mut MaybeUninit<Option<Box<Position>>>>,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or a string.
    let text = unsafe { string(text) };
    make(("position", position), error, || Position::parse(utf8("text", text)?))
}

/// Makes a copy, which shares nothing with `position`. To undo a move, keep one.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_position_copy(
    position: Option<&Position>,
    copy: Option<&mut MaybeUninit<Option<Box<Position>>>>,
    error: Option<&mut Error>,
) -> Status {
    make(("copy", copy), error, || given("position", position).cloned())
}

/// Frees a position. With NULL it does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_position_free(position: Option<Box<Position>>) {
    drop(position);
}

/// Gives the verdict of quoridor_position_play, and plays nothing. A refusal is quicker with no `error`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_check(
    position: Option<&Position>,
    r#move: *const c_char,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or a string.
    let name = unsafe { string(r#move) };
    report(error, || given("position", position)?.check(name))
}

/// Plays a move, such as "e2" or "e3h". With three or four players, "-west" is West leaving.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_play(
    position: Option<&mut Position>,
    r#move: *const c_char,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or a string.
    let name = unsafe { string(r#move) };
    report(error, || given("position", position)?.play(name))
}

/// Writes the list of legal moves, pawn moves first. It is empty exactly when the game is won.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_legal_moves(
    position: Option<&Position>,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or that much room.
    let buffer = unsafe { room(buffer, capacity) };
    spell(position, buffer, error, |position| Ok(position.legal_moves().iter().format(" ")))
}

/// Gives the player to move.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_position_turn(
    position: Option<&Position>,
    turn: Option<&mut MaybeUninit<Seat>>,
    error: Option<&mut Error>,
) -> Status {
    tell(position, ("turn", turn), error, |position| Ok(Seat::of(position.turn())))
}

/// Gives the player whose pawn is on its goal, or who is the last left, or else QUORIDOR_NOBODY.
/// With teams, the player across the board has won too.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_position_winner(
    position: Option<&Position>,
    winner: Option<&mut MaybeUninit<Seat>>,
    error: Option<&mut Error>,
) -> Status {
    tell(position, ("winner", winner), error, |position| {
        Ok(position.winner().map_or(QUORIDOR_NOBODY, Seat::of))
    })
}

/// Writes the square of a player's pawn, which takes at most 4 bytes, or "" for one who is not in the game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_pawn(
    position: Option<&Position>,
    player: Seat,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or that much room.
    let buffer = unsafe { room(buffer, capacity) };
    spell(position, buffer, error, |position| Ok(position.pawn(player.player()?).into_iter().format(" ")))
}

/// Writes the list of the walls on the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_walls(
    position: Option<&Position>,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or that much room.
    let buffer = unsafe { room(buffer, capacity) };
    spell(position, buffer, error, |position| Ok(position.walls().iter().format(" ")))
}

/// Gives how many walls a player has in hand, or 0 for one who is not in the game.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_position_walls_left(
    position: Option<&Position>,
    player: Seat,
    walls: Option<&mut MaybeUninit<c_int>>,
    error: Option<&mut Error>,
) -> Status {
    tell(position, ("walls", walls), error, |position| Ok(position.walls_left(player.player()?).into()))
}

/// Gives the steps from a player's pawn to their goal, ignoring other pawns, or -1 for one who is not in the game.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_position_distance(
    position: Option<&Position>,
    player: Seat,
    distance: Option<&mut MaybeUninit<c_int>>,
    error: Option<&mut Error>,
) -> Status {
    tell(position, ("distance", distance), error, |position| {
        Ok(position.distance(player.player()?).map_or(-1, c_int::from))
    })
}

/// Writes the position string, which quoridor_position_parse and the protocol read.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_position_string(
    position: Option<&Position>,
    buffer: *mut c_char,
    capacity: usize,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or that much room.
    let buffer = unsafe { room(buffer, capacity) };
    spell(position, buffer, error, |position| Ok(*position))
}

/// Makes a host with no games, and the protocol's usual limits. It is NULL only after an internal error.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_host_new() -> Option<Box<Host>> {
    caught(|| Ok(Box::new(Host::new(Limits::default())))).ok()
}

/// Makes a host with other limits. `limits` is a JSON object with any of "games", "plies" (from 1 to
/// 100000), "bytes" and "nodes", such as {"games":1000}.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_host_with_limits(
    limits: *const c_char,
    host: Option<&mut MaybeUninit<Option<Box<Host>>>>,
    error: Option<&mut Error>,
) -> Status {
    // SAFETY: the header asks for null or a string.
    let limits = unsafe { string(limits) };
    make(("host", host), error, || options::limits(utf8("limits", limits)?).map(Host::new))
}

/// Answers one request of the protocol with one line of JSON, which is good until the next call on
/// that host. It is never NULL: every failure is a reply with "ok":false and a code, which for a NULL
/// argument is "null_pointer". A blank line is no request, and gets "".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn quoridor_host_answer(
    host: Option<&mut Host>,
    request: *const c_char,
) -> *const c_char {
    let Some(host) = host else { return NO_HOST.as_ptr() };
    // SAFETY: the header asks for null or a string. One in the last reply lasts until `keep`.
    let reply = host.answer(unsafe { string(request) });
    host.keep(reply).as_ptr()
}

/// Frees a host, its games and its last reply. With NULL it does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn quoridor_host_free(host: Option<Box<Host>>) {
    drop(host);
}
