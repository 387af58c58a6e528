//! Writing the position string. `docs/formats.md` specifies it.

use core::fmt;

use super::State;
use crate::board::variant::{Seating, Size, Variant};
use crate::board::{ByPlayer, Orientation};

/// In the place of the pawn and the hand of a player who has left.
pub(super) const LEFT: &str = "-";
pub(super) const TEAMS: &str = "teams";

impl<const FRAME: usize> fmt::Display for State<FRAME> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let walls = |orientation| self.walls().iter().filter(move |wall| wall.orientation() == orientation);
        walls(Orientation::Horizontal).try_for_each(|wall| write!(f, "{}", wall.square()))?;
        f.write_str(if walls(Orientation::Vertical).next().is_some() { " / " } else { " /" })?;
        walls(Orientation::Vertical).try_for_each(|wall| write!(f, "{}", wall.square()))?;
        self.write_by_seat(f, &self.pawns)?;
        self.write_by_seat(f, &self.hands)?;
        write!(f, " / {}", self.seating.seat(self.turn) + 1)?;
        let mut option = |is_needed: bool, value: &dyn fmt::Display| match is_needed {
            true => write!(f, " / {value}"),
            false => Ok(()),
        };
        option(self.size != Size::STANDARD, &self.size)?;
        option(self.seating == Seating::Teams, &TEAMS)?;
        option(self.variant != Variant::Quoridor, &self.variant)
    }
}

impl<const FRAME: usize> State<FRAME> {
    fn write_by_seat(&self, f: &mut fmt::Formatter<'_>, values: &ByPlayer<impl fmt::Display>) -> fmt::Result {
        f.write_str(" /")?;
        self.seating.players().iter().try_for_each(|&player| match self.players.contains(player) {
            true => write!(f, " {}", values[player]),
            false => write!(f, " {LEFT}"),
        })
    }
}
