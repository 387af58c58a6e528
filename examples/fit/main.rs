//! Makes the bot's weights from its own games. `docs/bot.md` has the recipe.
//!
//! `fit play GAMES NODES SEED > games.txt` plays with the weights that the crate was built with.
//! `fit learn EPOCHS src/bot/model/weights.bin < games.txt` fits new ones; the newest games go last.

mod descent;
mod games;
mod network;
mod policy;
mod random;

/// The bot's own features, which the crate does not export.
#[path = "../../src/bot/model"]
#[expect(dead_code, reason = "some of it serves only the search")]
mod model {
    pub mod feature;
    pub mod layout;
    pub mod move_features;
    pub mod position_features;
    pub mod rough;
    pub mod survey;
}

use std::error::Error;
use std::io::{self, Write};

use quoridor::bot::{Bot, Level};
// The files of `model` look for these at the root of the crate.
use quoridor::{
    GameState, Move, Orientation, PathCache, Player, Size, Square, Symmetry, Wall, WallDistances, WallSet,
};

use games::Lesson;
use model::layout::*;
use network::Outcome;
use policy::Choice;
use random::Random;

/// The policy has few weights, so the newest positions are enough for it.
const POLICY_LESSONS: usize = 300_000;
const POLICY_EPOCHS: usize = 2;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    match words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["play", games, nodes, seed] => play(games.parse()?, nodes.parse()?, seed.parse()?),
        ["learn", epochs, path] => Ok(std::fs::write(path, learn(&read_lessons()?, epochs.parse()?))?),
        _ => Err("give `play GAMES NODES SEED` or `learn EPOCHS FILE`".into()),
    }
}

fn play(games: usize, nodes: u64, seed: u64) -> Result<(), Box<dyn Error>> {
    let mut random = Random(seed);
    for _ in 0..games {
        let mut bot = Bot::new(Level::Master).with_seed(random.bits()).with_table_bytes(1 << 18);
        writeln!(io::stdout(), "{}", games::play(&mut bot, nodes, &mut random))?;
    }
    Ok(())
}

/// Every position of the games on standard input, and its mirror image.
fn read_lessons() -> Result<Vec<Lesson>, Box<dyn Error>> {
    let mut lessons = Vec::new();
    for (line, number) in io::stdin().lines().zip(1..) {
        for lesson in games::read(&line?).map_err(|error| format!("line {number}: {error}"))? {
            let state = Symmetry::Mirror.of_state(&lesson.state);
            let best_move = Symmetry::Mirror.of_move(lesson.best_move, lesson.state.size());
            lessons.extend(state.zip(best_move).map(|(state, best_move)| Lesson {
                state,
                best_move,
                ..lesson
            }));
            lessons.push(lesson);
        }
    }
    if lessons.is_empty() { Err("there are no games on standard input".into()) } else { Ok(lessons) }
}

fn learn(lessons: &[Lesson], epochs: usize) -> Vec<u8> {
    let mut random = Random(0);
    let (mut weights, mut ones) = (vec![0.0; LEN], vec![0.0; LEN]);
    for (part, one, spread) in [
        (INPUTS, INPUT_ONE, 0.05),
        (JOINS, JOIN_ONE, 0.2),
        (BIASES, JOIN_ONE, 0.2),
        (OUTPUTS, OUTPUT_ONE, 1.0),
        (POLICY, POLICY_ONE, 0.0),
    ] {
        weights[part.clone()].fill_with(|| random.within(spread));
        ones[part].fill(one as f32);
    }
    let limits: Vec<f32> = ones.iter().map(|one| f32::from(i8::MAX) / one).collect();
    let (network, policy) = weights.split_at_mut(POLICY.start);

    let mut outcomes: Vec<Outcome> =
        lessons.iter().filter_map(|lesson| Outcome::new(&lesson.state.into(), lesson.chance)).collect();
    descent::fit(network, &limits[..POLICY.start], &mut outcomes, epochs, &mut random);

    let newest = &lessons[lessons.len().saturating_sub(POLICY_LESSONS)..];
    let undecided = newest.iter().filter(|lesson| (0.02..0.98).contains(&lesson.chance));
    let mut choices: Vec<Choice> =
        undecided.filter_map(|lesson| Choice::new(&lesson.state.into(), lesson.best_move)).collect();
    descent::fit(policy, &limits[POLICY], &mut choices, POLICY_EPOCHS, &mut random);

    weights.iter().zip(ones).map(|(weight, one)| (weight * one).round() as i8 as u8).collect()
}
