//! The words of QTP. It names a wall by the square north-west of its centre: `e4 horizontal` is `e3h`.

use quoridor::notation::Dialect;
use quoridor::variant::{Entry, Position, Size};
use quoridor::{Move, Player, Square};

pub const NAMES: [&str; 13] = [
    "name",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "walls",
    "playmove",
    "playwall",
    "genmove",
    "undo",
    "winner",
    "showboard",
];

pub const SYNTAX: &str = "invalid syntax";

pub fn player(colour: &str) -> Result<Player, &'static str> {
    match colour {
        "b" | "black" => Ok(Player::North),
        "w" | "white" => Ok(Player::South),
        _ => Err(SYNTAX),
    }
}

pub fn wall(square: &str, way: &str) -> Result<Move, &'static str> {
    let square: Square = square.parse().or(Err(SYNTAX))?;
    let ("h" | "horizontal" | "v" | "vertical") = way else { return Err(SYNTAX) };
    match Dialect::Northwest.read_entry(&format!("{square}{way:.1}"), &Position::default()) {
        Ok(Entry::Move(mv)) => Ok(mv),
        _ => Err("illegal move"),
    }
}

/// The inverse of [`move_name`], from lower case.
pub fn read_move(name: &str) -> Option<Move> {
    match name.split_whitespace().collect::<String>().as_str() {
        name if name.ends_with(|c: char| c.is_ascii_digit()) => name.parse().ok().map(Move::Pawn),
        name => {
            let (square, way) = name.split_at(name.rfind(|c: char| c.is_ascii_digit())? + 1);
            wall(square, way).ok()
        }
    }
}

pub fn colour(player: Player) -> &'static str {
    if player == Player::North { "black" } else { "white" }
}

pub fn move_name(mv: Move) -> Option<String> {
    let name = Dialect::Northwest.write_entry(Entry::Move(mv), Size::LARGEST)?;
    let spelt_out = |letter, way| name.strip_suffix(letter).map(|square| format!("{square} {way}"));
    spelt_out('h', "horizontal").or_else(|| spelt_out('v', "vertical")).or(Some(name))
}
