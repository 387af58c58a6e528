//! What a stored value means. A release writes this beside the value, and today's crate must say the same.

use quoridor::variant::{Position, Record, Referee};
use quoridor::{GameState, Player};
use serde_json::{Value, json};

pub fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn of_position(position: &Position) -> Value {
    let mut planes = vec![0; position.planes_shape().iter().product()];
    position.write_planes(&mut planes).unwrap();
    json!({
        "text": position.to_string(),
        "turn": position.turn(),
        "winner": position.winner(),
        "pawn_moves": position.pawn_moves(),
        "hash": position.position_hash(),
        "shape": position.planes_shape(),
        "planes": hex(&planes),
    })
}

pub fn of_state(state: &GameState) -> Value {
    let mut planes = vec![0; state.planes_shape().iter().product()];
    state.write_planes(&mut planes).unwrap();
    json!({"text": state.to_string(), "bytes": hex(&state.to_bytes()), "planes": hex(&planes)})
}

pub fn of_record(record: &Record) -> Value {
    json!({
        "rules": record.rules(),
        "start": record.start(),
        "entries": record.entries().collect::<Vec<_>>(),
        "position": record.position(),
        "winner": record.winner(),
        "ending": record.ending(),
        "tags": record.tags().collect::<Vec<_>>(),
        "comments": record.comments().collect::<Vec<_>>(),
    })
}

/// Times are spans, since a restored game has another zero.
pub fn of_referee(referee: &Referee) -> Value {
    let seats = [Player::South, Player::West, Player::North, Player::East];
    json!({
        "record": of_record(&referee.to_record()),
        "ply": referee.next_ply(),
        "started": referee.has_started(),
        "clocks": seats.map(|seat| referee.clock(seat)),
        "grace_left": seats.map(|seat| referee.grace_left(seat)),
        "until_deadline": referee.next_deadline().map(|deadline| deadline.saturating_sub(referee.now())),
    })
}
