//! What a server does with a move from a client that it does not trust, in any game. For clocks, see the referee.
//! `cargo run --example move_handler`

use quoridor::variant::Position;
use quoridor::{IllegalMove, ParseMoveError, ParsePositionError, Player};

#[derive(Debug, thiserror::Error)]
enum Rejection {
    #[error("500 the stored position is damaged: {0}")]
    Stored(#[from] ParsePositionError),
    #[error("400 {0}")]
    Unreadable(#[from] ParseMoveError),
    #[error("409 it is {0}'s turn")]
    OutOfTurn(Player),
    #[error("422 {code}: {0}", code = .0.code())]
    Illegal(#[from] IllegalMove),
}

/// From the position in the database, the player who is logged in and what they sent, to the position to store.
fn handle_move(stored: &str, sender: Player, sent: &str) -> Result<String, Rejection> {
    let mut position: Position = stored.parse()?;
    if position.winner().is_none() && sender != position.turn() {
        return Err(Rejection::OutOfTurn(position.turn()));
    }
    position.play(sent.parse()?)?;
    Ok(position.to_string())
}

fn main() {
    use Player::{North, South};
    let mut stored = Position::default().to_string();
    for (sender, sent) in
        [(South, "d1v"), (South, "e2"), (North, "e1v"), (South, "e2h"), (South, "<b>"), (South, "E2")]
    {
        match handle_move(&stored, sender, sent) {
            Ok(next) => {
                println!("{sender} sends {sent}: 200 {next}");
                stored = next;
            }
            Err(rejection) => println!("{sender} sends {sent}: {rejection}"),
        }
    }
}
