//! A short cut for position strings in the writer's own form, which servers read for every move.
//! It changes nothing that is read: any other text, and any fault, is left to the reader.

use core::iter;

use super::position_reader::{Fields, MAX_BYTES};
use super::{Draft, State};
use crate::bits::{NARROW, Points, Walls};
use crate::board::Square;

impl<const FRAME: usize> State<FRAME> {
    /// It reads no game that `Draft::<READER>::read` would refuse, and none of the other frame.
    #[inline]
    pub fn read_as_written<const READER: usize>(text: &str) -> Option<Self> {
        let (horizontal, rest) =
            centres(Some(text.as_bytes()).filter(|text| text.len() <= MAX_BYTES * FRAME)?)?;
        let (vertical, mut rest) = centres(rest.strip_prefix(b" ")?)?;
        let (mut pawns, mut seats) = ([Square::A1; 4], 0);
        while let [b' ', name @ ..] = rest
            && let Ok(found) = Square::split_off(name)
        {
            (*pawns.get_mut(seats)?, rest) = found;
            seats += 1;
        }
        let (mut hands, mut rest) = ([0; 4], rest.strip_prefix(b" /")?);
        for hand in &mut hands[..seats] {
            (*hand, rest) = match rest {
                [b' ', tens @ b'1'..=b'9', units @ b'0'..=b'9', rest @ ..] => {
                    ((tens - b'0') * 10 + (units - b'0'), rest)
                }
                [b' ', units @ b'0'..=b'9', rest @ ..] => (units - b'0', rest),
                _ => return None,
            };
        }
        let [b' ', b'/', b' ', turn, options @ ..] = rest else { return None };
        let options = text.get(text.len() - options.len()..)?;
        let rules = match options.strip_prefix(" /") {
            None if options.is_empty() => Fields::<READER>::rules_of(iter::empty(), Ok(seats), ""),
            options => Fields::<READER>::rules_of(options?.split('/').map(str::trim_ascii), Ok(seats), ""),
        }
        .ok()?;

        let (mut draft, players) = (Draft::new(rules), rules.seating().players());
        draft.turn = *players.get(usize::from(turn.wrapping_sub(b'1')))?;
        for ((&player, pawn), hand) in players.iter().zip(pawns).zip(hands) {
            (draft.pawns[player], draft.hands[player]) = (pawn, hand);
        }
        draft.walls = Walls::<FRAME>::from_fn(|orientation| [horizontal, vertical][orientation as usize]);
        let is_its_frame = rules.variant().fits_narrow_frame(rules.size()) == (FRAME == NARROW);
        (is_its_frame && (draft.walls - Walls::on_board(rules.size())).is_empty())
            .then(|| draft.build().ok())?
    }
}

/// The centres in a field of walls, and the text after its slash. `None` if one is repeated or outside the frame.
#[inline(always)]
fn centres<const FRAME: usize>(mut text: &[u8]) -> Option<(Points<FRAME>, &[u8])> {
    let mut centres = Points::EMPTY;
    while let Some((square, rest)) = wall_square::<FRAME>(text) {
        let centre = Points::north_east_corner(square);
        (centres, text) = (centre.meets(!centres).then_some(centres | centre)?, rest);
    }
    Some((centres, text.strip_prefix(b" ").unwrap_or(text).strip_prefix(b"/")?))
}

#[inline(always)]
fn wall_square<const FRAME: usize>(text: &[u8]) -> Option<(Square, &[u8])> {
    match text {
        [file @ b'a'..=b'h', rank @ b'1'..=b'8', rest @ ..] if FRAME == NARROW => {
            Some((Square::at(file - b'a', rank - b'1'), rest))
        }
        _ => Square::split_off(text).ok().filter(|_| FRAME != NARROW),
    }
}
