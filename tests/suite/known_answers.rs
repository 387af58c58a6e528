//! Answers that other programs gave.

use std::collections::BTreeSet;

use quoridor::{GameState, IllegalMove, Move};

use crate::helpers::{after, files_with_rules, in_repository, moves, mv, names, outside_data, read, rules};

#[test]
fn perft_from_the_start_is_as_published() {
    let counts = [0, 1, 2, 3, 4].map(|depth| GameState::default().perft(depth).unwrap());
    assert_eq!(counts, [1, 131, 16_677, 2_062_264, 247_569_030]);
}

#[test]
#[ignore = "slow"]
fn perft_5_from_the_start_is_as_published() {
    assert_eq!(GameState::default().perft(5), Some(28_837_934_502));
}

#[test]
fn perft_has_a_deepest_depth() {
    let won: GameState = "/ / e9 e5 / 0 0 / 2".parse().unwrap();
    assert_eq!(won.perft(GameState::MAX_PERFT_DEPTH), Some(0));
    assert_eq!(won.perft(GameState::MAX_PERFT_DEPTH + 1), None);
}

/// A line is `WxH,players,walls ; moves played ; perft 1, 2, ...`.
#[test]
fn perft_of_other_positions() {
    let table = read(in_repository("tests/data/perft.txt"));
    for line in table.lines() {
        let [size, players, walls, played, counts] =
            line.split([',', ';']).map(str::trim).collect::<Vec<_>>()[..]
        else {
            panic!("{line}")
        };
        let state =
            after(GameState::new(rules(size, players.parse().unwrap(), walls.parse().unwrap())), played);
        let depths = 1..=counts.split(' ').count() as u32;
        assert_eq!(names(depths.map(|depth| state.perft(depth).unwrap())), counts, "{line}");
    }
    assert_eq!(table.lines().count(), 21);
}

/// A line is `moves played ; legal moves ; walls refused only for sealing ; distances`.
#[test]
fn recorded_cases() {
    let files = files_with_rules(&in_repository("tests/data/cases"));
    assert_eq!(files.len(), 14);
    for (rules, text) in files {
        let every_wall = GameState::new(rules).placeable_walls();
        for line in text.lines() {
            let [played, legal, sealing, distances] = line.split(';').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let state = after(GameState::new(rules), played);
            let seals = |&mv: &Move| matches!(state.check(mv), Err(IllegalMove::WallSealsPlayer(_)));
            assert_eq!(BTreeSet::from_iter(state.legal_moves()), BTreeSet::from_iter(moves(legal)), "{line}");
            assert_eq!(
                BTreeSet::from_iter(every_wall.iter().map(Move::Wall).filter(seals)),
                BTreeSet::from_iter(moves(sealing)),
                "{line}"
            );
            assert_eq!(
                names(state.players().iter().map(|&player| state.distance(player).unwrap())),
                distances.trim(),
                "{line}"
            );
        }
    }
}

/// Random games played by OpenSpiel 2.0.2 (Google DeepMind). A ply is `move played:every,legal,move`.
#[test]
fn openspiel_games() {
    let Some(folder) = outside_data("openspiel") else { return };
    let files = files_with_rules(&folder);
    assert_eq!(files.len(), 4);
    for (rules, text) in files {
        for game in text.lines() {
            let mut state = GameState::new(rules);
            for (played, legal) in game.split('\t').map(|ply| ply.split_once(':').unwrap()) {
                assert_eq!(
                    BTreeSet::from_iter(state.legal_moves()),
                    legal.split(',').map(mv).collect(),
                    "{state:?}"
                );
                state.play(mv(played)).unwrap();
            }
        }
    }
}
