//! A training game in the terminal: you are South, there is no clock, and you may undo.
//! `cargo run --release --example training`

mod bot;

use std::error::Error;

use quoridor::{Game, PathCache, Player};

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::default();
    show(&game);
    for line in std::io::stdin().lines() {
        match line?.trim().to_lowercase().as_str() {
            "quit" => break,
            "" => {}
            // Back to before your last move, whether or not the bot answered it.
            "undo" => while game.undo().is_some() && game.state().turn() != Player::South {},
            "hint" => {
                bot::best_move(&PathCache::new(game.state())).into_iter().for_each(|mv| println!("Try {mv}."))
            }
            name => play(&mut game, name).unwrap_or_else(|reason| println!("Not {name}: {reason}.")),
        }
        show(&game);
    }
    Ok(())
}

fn play(game: &mut Game, name: &str) -> Result<(), Box<dyn Error>> {
    game.play(name.parse()?)?;
    if let Some(reply) = bot::best_move(&PathCache::new(game.state())) {
        println!("North plays {reply}.");
        game.play(reply)?;
    }
    Ok(())
}

fn show(game: &Game) {
    let state = game.state();
    println!("\n{}\n", state.drawing());
    println!(
        "Walls in hand: you {}, North {}.",
        state.walls_left(Player::South),
        state.walls_left(Player::North)
    );
    match state.winner() {
        Some(winner) => println!("{winner} has won. Type undo or quit."),
        None => println!("Your move (such as e2 or e3h), or hint, undo or quit:"),
    }
}
