//! The master against the truth, on boards that are small enough to know it.

use std::collections::HashMap;

use quoridor::bot::{Budget, Level, Score};
use quoridor::{GameState, Move};

use super::{analysis, bot};
use crate::helpers::{Random, names, rules};

fn after(mut state: GameState, mv: Move) -> GameState {
    state.play(mv).unwrap();
    state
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
            let reach = if random.bits() % 3 == 0 { moves.len() } else { moves.pawn_moves().len() };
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
