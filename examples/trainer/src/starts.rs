//! The games that each net learns from: mostly the usual ones, and some of every other kind.

use fastrand::Rng;
use quoridor::bot::training::Net;
use quoridor::variant::{Position, Rules, Seating, Size, Variant};

/// A position before the first move.
pub fn start(net: Net, rng: &mut Rng) -> Position {
    loop {
        let Some(mut position) = rules(net, rng).map(Position::new) else { continue };
        let players = position.seating().players();
        while position.players().len() > 2 && (net == Net::TwoPlayer || rng.u8(..25) == 0) {
            // One who has left already is refused, and another is drawn.
            _ = position.leave(players[rng.usize(..players.len())]);
        }
        if position.winner().is_none() && Net::of(&position) == net {
            return position;
        }
    }
}

fn rules(net: Net, rng: &mut Rng) -> Option<Rules> {
    let square = |side, seating| Size::new(side, side).ok().map(|size| Rules::new(size, seating));
    let rules = match (net, rng.u8(..20)) {
        (Net::Standard, 0) => Rules::STANDARD.with_walls(rng.u32(1..=20)).ok()?,
        (Net::Standard, _) => Rules::STANDARD,
        (Net::TwoPlayer, 0..2) => Rules::PINKO_PALLINO,
        (Net::TwoPlayer, 2..6) => square(11, Seating::Two)?,
        (Net::TwoPlayer, 6..14) => square(13, Seating::Two)?,
        (Net::TwoPlayer, 14) => square(9, Seating::Four)?,
        (Net::TwoPlayer, _) => unusual(Seating::Two, rng)?,
        (Net::Teams, 0..16) => square(9, Seating::Teams)?,
        (Net::Teams, _) => unusual(Seating::Teams, rng)?,
        (Net::Multiplayer, 0..5) => square(9, Seating::Three)?,
        (Net::Multiplayer, 5..16) => square(9, Seating::Four)?,
        (Net::Multiplayer, 16..18) => unusual(Seating::Three, rng)?,
        (Net::Multiplayer, _) => unusual(Seating::Four, rng)?,
    };
    Some(rules)
}

fn unusual(seating: Seating, rng: &mut Rng) -> Option<Rules> {
    let height = rng.u8(4..=16);
    let width = if rng.bool() { height } else { rng.u8(3..=16) };
    let walls = rng.u32(1..=3 * u32::from(width + height) / 2 / seating.players().len() as u32);
    let variant = if rng.u8(..10) == 0 { Variant::PinkoPallino } else { Variant::Quoridor };
    Rules::new(Size::new(width, height).ok()?, seating).with_variant(variant).with_walls(walls).ok()
}
