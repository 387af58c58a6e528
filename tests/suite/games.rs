//! `Game`: undo, redo, owners and repetition.

use proptest::prelude::*;
use quoridor::{Game, GameState, Move, Player, Rules, SetupError};

use crate::helpers::{moves, mv, names, played, rules};
use crate::strategies::{script, seeded};
use crate::support::round_trips::game;

#[test]
fn undo_and_redo_walk_the_game_and_a_new_move_drops_what_was_undone() {
    let mut game = played(Rules::STANDARD, "e2 e8 e3h");
    assert_eq!(names(std::iter::from_fn(|| game.undo())), "e3h e8 e2");
    assert_eq!((game.state(), names(game.undone())), (&GameState::default(), "e2 e8 e3h".into()));
    assert_eq!(game.redo(), Some(mv("e2")));
    assert!(game.play(mv("a1")).is_err());
    assert_eq!(game.undone().len(), 2);
    game.play(mv("d9")).unwrap();
    assert_eq!((game.redo(), game.moves()), (None, &moves("e2 d9")[..]));
    assert_eq!(game.position_at(3), None);
    assert_eq!(game.position_at(usize::MAX), None);
}

#[test]
fn a_game_from_a_position_knows_only_the_owners_of_later_walls() {
    let start: GameState = "a1 / / e1 e9 / 9 10 / 2".parse().unwrap();
    let mut game = Game::from_position(Rules::STANDARD, start).unwrap();
    game.play(mv("c1h")).unwrap();
    assert_eq!(
        ["a1h", "c1h", "e1h"].map(|name| game.wall_owner(name.parse().unwrap())),
        [None, Some(Player::North), None]
    );
    let few = rules("9x9", 2, 9);
    assert_eq!(Game::from_position(few, start), Err(SetupError::TooManyWalls(few)));
}

#[test]
fn a_position_with_other_walls_has_not_occurred() {
    let game = played(Rules::STANDARD, "a1h e8 e2 e9 e1 e8");
    let count = |text: &str| game.occurrences(&text.parse().unwrap());
    assert_eq!(
        [
            count("a1 / / e1 e9 / 9 10 / 2"),
            count("b1 / / e1 e9 / 9 10 / 2"),
            count("a1 / / e1 e9 / 9 10 / 1")
        ],
        [2, 0, 0]
    );
}

/// Were any step to scan the game, this would take hours.
#[test]
fn a_million_plies_are_played_counted_written_read_and_undone() {
    let mut game = Game::default();
    for (ply, &mv) in moves("e2 e8 e1 e9").iter().cycle().take(1_000_000).enumerate() {
        assert_eq!(game.occurrences(game.state()), ply / 4 + 1);
        game.play(mv).unwrap();
    }
    let text = quoridor::notation::Record::new(&game).to_string();
    assert_eq!(text.parse::<quoridor::notation::Record>().unwrap().to_game(), game);
    assert_eq!(game.position_at(999_997).unwrap().to_string(), " / / e2 e9 / 10 10 / 2");
    assert_eq!(std::iter::from_fn(|| game.undo()).count(), 1_000_000);
    assert_eq!(game.occurrences(game.start()), 1);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_game_answers_as_a_list_of_its_positions_would(script in script()) {
        let mut game = game(&script);
        let whole = game.clone();
        let mut states = vec![*game.start()];
        for &mv in whole.moves() {
            let mut next = *states.last().unwrap();
            next.play(mv).unwrap();
            states.push(next);
        }
        for now in (0..states.len()).rev() {
            prop_assert_eq!(game.state(), &states[now]);
            for (ply, state) in states.iter().enumerate() {
                prop_assert_eq!(game.position_at(ply), (ply <= now).then_some(*state));
                prop_assert_eq!(game.occurrences(state), states[..=now].iter().filter(|&other| other == state).count());
                if let Some(&Move::Wall(wall)) = whole.moves().get(ply) {
                    prop_assert_eq!(game.wall_owner(wall), (ply < now).then(|| state.turn()));
                }
            }
            prop_assert_eq!(game.undo().is_some(), now > 0);
        }
        while game.redo().is_some() {}
        prop_assert_eq!(game, whole);
    }
}
