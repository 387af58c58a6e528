//! The master against the truth, on boards that are small enough to know it.

use std::collections::HashMap;

use quoridor::bot::{Budget, Level, Score};
use quoridor::{GameState, Move};

use super::plain::{Solver, Value};
use super::{analysis, best_move, bot, play_out};
use crate::helpers::{Random, names, rules};

fn after(state: GameState, mv: Move) -> GameState {
    state.after(mv).unwrap()
}

/// The defender plays at random in half the games, and as stubbornly as the bot can in the rest.
fn wins_from_the_winning_side(size: &str, walls: u32, games: u64) {
    let start = GameState::new(rules(size, 2, walls));
    let mut solver = Solver::default();
    let winner = if solver.value(&start) == Value::Win { start.turn() } else { start.turn().opposite() };
    let (mut attacker, mut random) = (bot(Level::Master, 0).with_table_bytes(1 << 24), Random(1));
    for game in 0..games {
        let mut defender = bot(Level::Master, game);
        let end = play_out(start.into(), |positions| {
            let state = positions[positions.len() - 1].to_standard().unwrap();
            if state.turn() != winner {
                let any_move = state.legal_moves().choose(random.bits()).unwrap();
                return if game.is_multiple_of(2) {
                    best_move(&mut defender, positions, 5_000)
                } else {
                    any_move
                };
            }
            let mv = best_move(&mut attacker, positions, 400_000);
            let next = after(state, mv);
            assert!(next.winner().is_some() || solver.value(&next) == Value::Loss, "{mv} in {state:?}");
            mv
        });
        assert_eq!(end.winner(), Some(winner), "{size}, {walls} walls");
    }
}

#[test]
fn it_never_lets_a_solved_board_slip() {
    for size in ["3x3", "4x3", "5x3", "3x4", "4x4", "5x4", "3x5", "4x5", "5x5"] {
        (0..=2).for_each(|walls| wins_from_the_winning_side(size, walls, 4));
    }
    for size in ["3x3", "4x3", "5x3", "3x5"] {
        (3..=4).for_each(|walls| wins_from_the_winning_side(size, walls, 2));
    }
}

/// Whether the player to move can force a win within so many plies, by trying everything.
fn wins_within(state: GameState, plies: u16, known: &mut HashMap<(GameState, u16), bool>) -> bool {
    if let Some(&answer) = known.get(&(state, plies)) {
        return answer;
    }
    let answer = state.legal_moves().iter().map(|mv| after(state, mv)).any(|next| {
        let mut replies = next.legal_moves().iter();
        next.winner().is_some()
            || plies > 2 && replies.all(|mv| wins_within(after(next, mv), plies - 2, known))
    });
    known.insert((state, plies), answer);
    answer
}

#[test]
fn it_finds_the_shortest_win_and_claims_no_other() {
    const HORIZON: u16 = 9;
    let (mut random, mut wins) = (Random(2), 0);
    for seed in 0..150 {
        let mut state = GameState::new(rules("4x5", 2, 2));
        for _ in 0..3 + seed % 6 {
            let moves = state.legal_moves();
            let reach = if random.bits().is_multiple_of(3) { moves.len() } else { moves.pawn_moves().len() };
            state = moves.nth(random.bits() as usize % reach.max(1)).map_or(state, |mv| after(state, mv));
        }
        let Some(analysis) = bot(Level::Master, seed).analyse(state, Budget::nodes(200_000)) else {
            continue;
        };
        let mut known = HashMap::new();
        let shortest = (1..=HORIZON).step_by(2).find(|&plies| wins_within(state, plies, &mut known));
        let claimed = if let Score::Win(plies @ ..=HORIZON) = analysis.score() { Some(plies) } else { None };
        assert_eq!(claimed, shortest, "{state:?}");
        if let Some(plies @ 3..) = shortest {
            let next = after(state, analysis.best_move());
            assert!(next.legal_moves().iter().all(|mv| wins_within(after(next, mv), plies - 2, &mut known)));
            wins += 1;
        }
    }
    assert!(wins > 30, "{wins}");
}

#[test]
fn a_race_is_solved_without_a_search() {
    let analysis = analysis(Level::Master, " / / e1 e9 / 0 0 / 1", 0);
    assert_eq!((analysis.score(), analysis.nodes()), (Score::Loss(16), 0));
}

#[test]
fn every_level_takes_a_win_in_one() {
    for &level in Level::ALL {
        for position in [" / / a8 e2 / 5 5 / 1", " / / a8 h5 e2 b5 / 5 5 5 5 / 1"] {
            let analysis = analysis(level, position, 1_000);
            assert_eq!((names(analysis.line()), analysis.score()), ("a9".into(), Score::Win(1)));
        }
    }
}
