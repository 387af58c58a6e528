//! Writing the position string. `docs/formats.md` specifies it.

use core::fmt;

use super::State;
use crate::bits::NARROW;
use crate::board::variant::{Seating, Size, Variant};
use crate::board::{Orientation, Player, TextBuffer};

/// In the place of the pawn and the hand of a player who has left.
pub(super) const LEFT: &str = "-";
pub(super) const TEAMS: &str = "teams";

impl<const FRAME: usize> fmt::Display for State<FRAME> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The buffer has room for a wall's name at every point, and 96 bytes for the rest.
        if FRAME == NARROW { self.write::<{ 2 * 64 + 96 }>(f) } else { self.write::<{ 3 * 225 + 96 }>(f) }
    }
}

impl<const FRAME: usize> State<FRAME> {
    #[inline]
    fn write<const BYTES: usize>(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = TextBuffer::<BYTES>::new();
        let [horizontal, vertical] = Orientation::ALL.map(|orientation| self.walls().centres(orientation));
        horizontal.in_order().for_each(|square| text.push_square(square));
        text.push_part(b" / ", if vertical.is_empty() { 2 } else { 3 });
        vertical.in_order().for_each(|square| text.push_square(square));
        self.write_by_seat(&mut text, |text, player| text.push_square(self.pawns[player]));
        self.write_by_seat(&mut text, |text, player| text.push_number(self.hands[player]));
        text.push(" / ");
        text.push_number(self.seating.seat(self.turn) as u8 + 1);
        if self.size != Size::STANDARD {
            text.push(" / ");
            text.push_number(self.size.width());
            text.push("x");
            text.push_number(self.size.height());
        }
        let teams = (self.seating == Seating::Teams).then_some(TEAMS);
        let variant = (self.variant != Variant::Quoridor).then(|| self.variant.name());
        for option in teams.into_iter().chain(variant) {
            text.push(" / ");
            text.push(option);
        }
        f.write_str(text.as_str()?)
    }

    #[inline(always)]
    fn write_by_seat<const BYTES: usize>(
        &self,
        text: &mut TextBuffer<BYTES>,
        write: impl Fn(&mut TextBuffer<BYTES>, Player),
    ) {
        text.push(" /");
        for &player in self.seating.players() {
            text.push(" ");
            if self.players.contains(player) { write(text, player) } else { text.push(LEFT) }
        }
    }
}
