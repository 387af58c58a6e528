//! A few moves, a refusal, and a shortest path. `cargo run --example quick_start`

use quoridor::{GameState, PathCache, Player};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut state = GameState::default();
    for name in ["e2", "e8", "e3", "e3h"] {
        state.play(name.parse()?)?;
    }
    println!("{}\n", state.drawing());
    println!("{} has {} legal moves", state.turn(), state.legal_moves().len());

    if let Err(refusal) = state.play("e4".parse()?) {
        println!("e4 is refused ({}): {refusal}", refusal.code());
    }
    println!("South's way: {:?}", PathCache::new(&state).path(Player::South));
    println!("to store: {state}");
    Ok(())
}
