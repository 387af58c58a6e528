use serde::{Deserialize, Serialize};

use crate::board::variant::{self, Seating, Variant};
use crate::board::{Player, PlayerCount, Rules, Size, Square};

stored!(Size as text; binary Square: |size| size.widened().far_corner(), |corner| Size::new(corner.file().index() + 1, corner.rank().index() + 1));
stored!(variant::Size as text; binary Square: |size| size.far_corner(), |corner| variant::Size::new(corner.file().index() + 1, corner.rank().index() + 1));

stored!(PlayerCount as u8: |count| count.players().len() as u8, |count| usize::from(count).try_into());

#[derive(Serialize, Deserialize)]
#[serde(rename = "Rules")]
struct RulesForm {
    size: Size,
    players: PlayerCount,
    walls: u8,
    first: Player,
}

stored!(Rules as RulesForm:
    |rules| RulesForm { size: rules.size(), players: rules.player_count(), walls: rules.walls(), first: rules.first() },
    |form| Rules::new(form.size, form.players).with_walls(form.walls.into())?.with_first(form.first)
);

/// It has no `players`, so standard rules cannot be read from it with the rest ignored.
#[derive(Serialize, Deserialize)]
#[serde(rename = "VariantRules")]
struct VariantRulesForm {
    size: variant::Size,
    seating: Seating,
    walls: u8,
    first: Player,
    variant: Variant,
}

stored!(variant::Rules as VariantRulesForm:
    |rules| VariantRulesForm { size: rules.size(), seating: rules.seating(), walls: rules.walls(), first: rules.first(), variant: rules.variant() },
    |form| variant::Rules::new(form.size, form.seating).with_variant(form.variant).with_walls(form.walls.into())?.with_first(form.first)
);
