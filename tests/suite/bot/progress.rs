//! That games end, with or without their history.

use quoridor::bot::Level;
use quoridor::variant::{Position, Rules, Seating, Setup};
use quoridor::{Player, Square, Wall};

use super::{best_move, bot, play_out, run_for_the_goal};

/// `level` is in every seat. `play_out` fails if the game does not end.
fn play_to_the_end(start: Position, level: Level, seed: u64, nodes: u64, is_bare: bool) {
    play_out(start, |positions| {
        let last = &positions[positions.len() - 1];
        // The bot solves such a race, which is slow on a large board and not in question here.
        if last.seating() == Seating::Two && last.players().iter().all(|player| last.walls_left(player) == 0)
        {
            return run_for_the_goal(last);
        }
        let sent = if is_bare { &positions[positions.len() - 1..] } else { positions };
        best_move(&mut bot(level, seed).with_table_for(nodes), sent, nodes)
    });
}

#[test]
fn bare_positions_do_not_go_round_for_ever() {
    let start = "d1e8 / h3a5 / e8 h3 e2 b5 / 4 4 4 4 / 1".parse().unwrap();
    for &level in Level::ALL {
        (0..3).for_each(|seed| play_to_the_end(start, level, seed, 300, true));
    }
}

#[test]
fn every_level_ends_every_kind_of_game_from_bare_positions() {
    for rules in super::variants().into_iter().chain([Rules::STANDARD]) {
        for (&level, seed) in Level::ALL.iter().zip(0..) {
            play_to_the_end(Position::new(rules), level, seed, 150, true);
        }
    }
}

#[test]
fn the_largest_board_with_40_walls_comes_to_an_end() {
    for seating in [Seating::Two, Seating::Teams, Seating::Four] {
        let rules = Rules::new("16x16".parse().unwrap(), seating).with_walls(40).unwrap();
        for is_bare in [false, true] {
            play_to_the_end(Position::new(rules), Level::Master, 0, 100, is_bare);
        }
    }
}

#[test]
fn a_long_maze_comes_to_an_end() {
    let rules = Rules::new("15x13".parse().unwrap(), Seating::Two).with_walls(60).unwrap();
    let mut setup = Setup::new(rules).with_walls_left(Player::South, 2).with_walls_left(Player::North, 2);
    for rank in 1..11 {
        for file in (rank % 2..14).step_by(2) {
            setup = setup.with_wall(Wall::horizontal(Square::from_coords(file, rank).unwrap()));
        }
    }
    let start = setup.build().unwrap();
    assert!(start.distance(Player::South) > Some(100));
    for (level, is_bare) in [(Level::Easy, false), (Level::Hard, true), (Level::Master, false)] {
        play_to_the_end(start, level, 0, 100, is_bare);
    }
}
