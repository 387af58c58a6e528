//! The words and the position of any game. Its sets and games are stored beside the standard ones.

use serde::{Deserialize, Serialize};

use super::valid;
use crate::board::variant::{Rules, Seating, Size, Variant};
use crate::board::{Player, Square};
use crate::encoding::variant_action::ActionSpace;
use crate::paths::variant::PathCache;
use crate::position::Position;

stored!(Size as text; binary Square: |size| size.far_corner(), |corner| Size::new(corner.file().index() + 1, corner.rank().index() + 1));
stored!(ActionSpace as Size: |actions| actions.size(), |size| valid(ActionSpace::new(size)));
stored!(Position as text);
stored!(PathCache as Position: |cache| *cache.position(), |position| valid(PathCache::new(&position)));

/// It has no `players`, so standard rules cannot be read from it with the rest ignored.
#[derive(Serialize, Deserialize)]
#[serde(rename = "VariantRules")]
struct RulesForm {
    size: Size,
    seating: Seating,
    walls: u8,
    first: Player,
    variant: Variant,
}

stored!(Rules as RulesForm:
    |rules| RulesForm { size: rules.size(), seating: rules.seating(), walls: rules.walls(), first: rules.first(), variant: rules.variant() },
    |form| Rules::new(form.size, form.seating).with_variant(form.variant).with_walls(form.walls.into())?.with_first(form.first)
);
