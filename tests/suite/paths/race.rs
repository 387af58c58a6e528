//! Races, held to the definition of best play.

use std::cmp::Reverse;
use std::collections::HashMap;

use quoridor::variant::{self, Setup};
use quoridor::{GameState, PathCache, Player, Square};

use crate::strategies::samples;
use crate::support::bridge::{self, player, square, wall};
use crate::support::reference::{Action, Board, Position};
use crate::support::variants::rules;
use crate::variants::properties::variant_script;

/// Better for `mover` is greater: a quick win, a slow win, a draw, a slow loss, a quick loss.
fn worth(mover: Player, winner: Option<Player>, plies: Option<u16>) -> i32 {
    plies.map_or(0, |plies| (1000 - i32::from(plies)) * if winner == Some(mover) { 1 } else { -1 })
}

fn state_of(position: &Position) -> Option<variant::Position> {
    let seat = |setup: Setup, seat| setup.with_pawn(player(position, seat), square(position.pawns[seat]));
    let seated = position.seats().fold(Setup::new(rules(position)), seat);
    position.board.walls().map(wall).fold(seated, Setup::with_wall).build().ok()
}

/// Checks that each race on `board`, with every `stride`th placing of the pawns, is the best of those
/// that follow it. Only the true results are, so a stride of 1 proves them all. Gives each with its winner.
fn checked_races(board: Board, stride: usize) -> Vec<(variant::Position, Option<Player>)> {
    let (mut races, mut checked) = (HashMap::new(), Vec::new());
    let mut race =
        |state| *races.entry(state).or_insert_with(|| variant::PathCache::new(&state).race().unwrap());
    let pairs = board.cells().flat_map(|south| board.cells().map(move |north| vec![south, north]));
    for pawns in pairs.step_by(stride) {
        for turn in 0..2 {
            let position = Position { pawns: pawns.clone(), ..Position::start(board, 2, 0, turn) };
            let Some(state) = state_of(&position).filter(|state| state.winner().is_none()) else {
                continue;
            };
            let (mover, found) = (state.turn(), race(state));
            assert!(state.to_standard().is_none_or(|state| PathCache::new(&state).race() == Some(found)));
            let mut worths: Vec<(i32, Square)> = Vec::new();
            for to in position.pawn_moves() {
                let mut next = position.clone();
                next.play(Action::Pawn(to));
                let next = race(state_of(&next).unwrap());
                worths.push((worth(mover, next.winner(), next.plies().map(|plies| plies + 1)), square(to)));
            }
            worths.sort_by_key(|&(worth, _)| Reverse(worth));
            assert_eq!(worth(mover, found.winner(), found.plies()), worths[0].0, "{state:?}");
            assert!(worths.contains(&(worths[0].0, found.best_move().unwrap())), "{state:?}");
            checked.push((state, found.winner()));
        }
    }
    checked
}

#[test]
fn every_result_is_the_best_of_those_that_follow() {
    let mut upsets = 0;
    for mut script in samples(variant_script(), 60) {
        script.game.seating = 0;
        let board = script.along(|_, _| {}).1.board;
        // Every placing on a small board, and a sample on a large one.
        let squares = board.cells().count();
        for (state, winner) in
            checked_races(board, if squares > 30 { (squares.pow(3) / 8000) | 1 } else { 1 })
        {
            let mover = state.turn();
            let is_nearer = state.distance(mover) <= state.distance(mover.opposite());
            upsets += usize::from(is_nearer != (winner == Some(mover)));
        }
    }
    assert!(upsets > 100, "only {upsets} races went against the distances");
}

/// Draws are too rare to come up in generated games.
#[test]
fn a_race_can_be_drawn() {
    for text in
        ["a1c1a3d4 / b1a4c4 / a3 a2 / 0 0 / 2 / 5x5", "b1c2c3a6c7 / c1a2a5c6a7 / c3 c2 / 0 0 / 1 / 4x8"]
    {
        let state: GameState = text.parse().unwrap();
        let empty = Board::new(state.size().width().into(), state.size().height().into());
        let fences = empty.slots().filter(|&fence| state.walls().contains(bridge::wall(fence)));
        assert!(
            checked_races(fences.fold(empty, |board, fence| board.with(fence)), 1)
                .contains(&(state.into(), None)),
            "{text}"
        );
    }
}

#[test]
fn a_finished_race_has_its_winner_and_no_move() {
    let race = PathCache::new(&" / / a3 c2 / 0 0 / 2 / 3x3".parse().unwrap()).race().unwrap();
    assert_eq!((race.winner(), race.plies(), race.best_move()), (Some(Player::South), Some(0), None));
}

#[test]
fn a_wall_in_either_hand_or_a_third_pawn_makes_it_no_race() {
    for position in [" / / e1 e9 / 1 0 / 1", " / / e1 e9 / 0 1 / 1", " / / e1 a5 e9 i5 / 0 0 0 0 / 1"] {
        assert_eq!(PathCache::new(&position.parse().unwrap()).race(), None, "{position}");
    }
}
