//! Where a game starts. A text can leave two starts open, and then the moves decide.

use super::header::Header;
use crate::board::variant::Seating;
use crate::board::{Player, Square};
use crate::game::History;
use crate::notation::tags::KnownTag;
use crate::notation::{Dialect, RecordErrorKind};
use crate::position::PartialRules;
use crate::position::variant_setup::Setup;

pub(super) struct Starts {
    pub first: Result<History, RecordErrorKind>,
    /// Taken if the moves are not legal from the first.
    pub fallback: Option<History>,
}

impl Starts {
    /// `fen` is the value of a `FEN` tag that may be the start, or may be only text.
    pub fn new(header: &Header, fen: Option<&str>, dialect: Dialect, rules: PartialRules) -> Self {
        let usual = header.start(rules);
        let Some(fen) = fen else {
            let is_open = dialect == Dialect::Glendenning && !header.has_position();
            let fallback = usual.as_ref().ok().filter(|_| is_open).and_then(as_in_openspiel);
            return Self { first: usual, fallback };
        };
        let mut header = header.clone();
        Self {
            first: header.read(KnownTag::Position, fen).and_then(|()| header.start(rules)),
            fallback: usual.ok(),
        }
    }
}

/// OpenSpiel finds the middle of an even side from the top, so West and East start a rank further south.
fn as_in_openspiel(usual: &History) -> Option<History> {
    let (rules, size) = (usual.rules(), usual.rules().size());
    if rules.seating() == Seating::Two || size.height() % 2 == 1 {
        return None;
    }
    let mut setup = Setup::new(rules);
    for player in [Player::West, Player::East].into_iter().filter(|&player| rules.seating().includes(player))
    {
        setup = setup.with_pawn(
            player,
            Square::from_coords(size.start(player).file().index(), size.height() / 2 - 1)?,
        );
    }
    History::from_position(rules, setup.build().ok()?).ok()
}
