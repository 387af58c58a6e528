//! A match between two of the bot's levels or QTP programs, with the score and its error.
//!
//! `cargo run --release --features bot --example match -- hard medium 200`
//!
//! A player is a level, with `:5000` for nodes a move or `:50ms` for time, or else `qtp:` and a
//! command. After the number of games may come a seed for the openings.

mod contestant;
mod level;
mod openings;
mod qtp;

use quoridor::{Game, Player};

use contestant::{Contestant, Fallible};
use level::Level;
use qtp::Program;

/// A game is drawn at this length, or when a position comes up a third time.
const MAX_PLIES: usize = 400;

fn main() -> Fallible<()> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let ([first, second, games] | [first, second, games, _]) = &words[..] else {
        return Err(
            "give two players and the number of games, such as: master:50ms 'qtp:./engine' 100".into()
        );
    };
    let games = games.parse().ok().filter(|games: &usize| *games >= 4 && games.is_multiple_of(2));
    let games = games.ok_or("the number of games is even, and at least 4")?;
    let seed = words.get(3).map_or(Ok(1), |seed| seed.parse())?;
    let mut contestants = [named(first)?, named(second)?];

    let mut pairs = Vec::new();
    for opening in openings::balanced(seed).take(games / 2) {
        let as_south = play(opening.clone(), &mut contestants, Player::South)?;
        pairs.push([as_south, play(opening, &mut contestants, Player::North)?]);
        eprint!("{} of {games}\r", 2 * pairs.len());
    }
    println!("{first} against {second}: {}", summary(&pairs));
    Ok(())
}

fn named(name: &str) -> Fallible<Box<dyn Contestant>> {
    Ok(match name.strip_prefix("qtp:") {
        Some(command) => Box::new(Program::start(command)?),
        None => Box::new(Level::named(name)?),
    })
}

/// The points of the first contestant, who plays `side`. An illegal move loses.
fn play(mut game: Game, contestants: &mut [Box<dyn Contestant>; 2], side: Player) -> Fallible<f64> {
    contestants.iter_mut().try_for_each(|contestant| contestant.begin_game())?;
    while game.moves().len() < MAX_PLIES && game.occurrences(game.state()) < 3 {
        let mover = game.state().turn();
        let mv = contestants[usize::from(mover != side)].choose(&game)?;
        if let Err(reason) = game.play(mv) {
            eprintln!("{mover} forfeits with {mv} in {}: {reason}", game.state());
            return Ok(f64::from(mover != side));
        } else if game.state().winner().is_some() {
            return Ok(f64::from(mover == side));
        }
    }
    Ok(0.5)
}

/// The two games of an opening are not independent, so the error is taken over pairs.
fn summary(pairs: &[[f64; 2]]) -> String {
    let count = |points| pairs.as_flattened().iter().filter(|&&each| each == points).count();
    let (shares, len) = (pairs.iter().map(|[one, other]| 50.0 * (one + other)), pairs.len() as f64);
    let mean = shares.clone().sum::<f64>() / len;
    let error = (shares.map(|share| (share - mean).powi(2)).sum::<f64>() / (len - 1.0) / len).sqrt();
    let [won, drawn, lost] = [1.0, 0.5, 0.0].map(count);
    format!("{won} won, {drawn} drawn, {lost} lost: {mean:.1}% ± {error:.1} (one standard error)")
}
