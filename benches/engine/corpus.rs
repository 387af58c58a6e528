//! The positions to time: every ply of fixed games between bots that build mazes.

use std::ops::RangeInclusive;

use quoridor::notation::{Record, RecordReader};
use quoridor::{GameState, Move, Rules};

use crate::positions::{POSITIONS, Random};

pub const STANDARD_GAMES: &str = include_str!("../data/9x9-2p-10w.txt");
const FOUR_PLAYER_GAMES: &str = include_str!("../data/9x9-4p-5w.txt");
const SMALL_GAMES: &str = include_str!("../data/5x5-2p-3w.txt");

/// Positions of one kind of game, with a number of placed walls in one range.
pub struct Band {
    pub name: &'static str,
    /// Each with the move that was played in it.
    pub plies: Vec<(GameState, Move)>,
}

pub fn records(games: &str, rules: Rules) -> Vec<Record> {
    RecordReader::new().with_rules(rules).read(games.as_bytes()).collect::<Result<_, _>>().unwrap()
}

/// Positions with so many walls placed, and one still in the mover's hand.
fn band(name: &'static str, records: &[Record], placed: RangeInclusive<usize>) -> Band {
    let mut plies = Vec::new();
    for record in records {
        let mut state = *record.start();
        for &mv in record.moves() {
            if placed.contains(&state.walls().len()) && state.walls_left(state.turn()) > 0 {
                plies.push((state, mv));
            }
            state.play_unchecked(mv);
        }
    }
    let mut plies: Vec<_> = plies.iter().copied().cycle().take(plies.len().max(POSITIONS)).collect();
    Random::default().shuffle(&mut plies);
    plies.truncate(POSITIONS);
    Band { name, plies }
}

pub fn small_rules() -> Rules {
    Rules::STANDARD.with_size(5, 5).unwrap().with_walls(3).unwrap()
}

pub fn bands() -> Vec<Band> {
    let standard = records(STANDARD_GAMES, Rules::STANDARD);
    vec![
        band("0-4 walls", &standard, 0..=4),
        band("5-12 walls", &standard, 5..=12),
        band("13-20 walls", &standard, 13..=20),
        band("four players", &records(FOUR_PLAYER_GAMES, Rules::FOUR_PLAYERS), 5..=12),
        band("5x5", &records(SMALL_GAMES, small_rules()), 0..=6),
    ]
}
