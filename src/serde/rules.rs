use serde::{Deserialize, Serialize};

use crate::board::{Player, PlayerCount, Rules, Size, Square};

stored!(Size as text; binary Square: |size| size.widened().far_corner(), |corner| Size::new(corner.file().index() + 1, corner.rank().index() + 1));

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
