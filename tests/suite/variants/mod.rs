//! Large boards, three players, teams, leavers and Pinko Pallino.

#[cfg(feature = "serde")]
mod formats;
mod known_answers;
mod positions;
#[cfg(feature = "cli")]
mod programs;
pub mod properties;
mod records;
mod views;

use quoridor::variant::Position;

/// The position after moves and leavings such as `e2 -west`.
fn after(mut position: Position, words: &str) -> Position {
    for word in words.split_whitespace() {
        position
            .enter(word.parse().unwrap())
            .unwrap_or_else(|refusal| panic!("{word} in {position:?}: {refusal}"));
    }
    position
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}
