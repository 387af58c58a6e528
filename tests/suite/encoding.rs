//! Hashes, action indices and symmetries.

use proptest::prelude::*;
use quoridor::{ActionSpace, GameState, Move, Player, PlayerCount, Rules, Size, Symmetry};

use crate::helpers::{Random, mv, rules};
use crate::strategies::{script, seeded};
use crate::support::agreement::{along, survives_rebuilding};
use crate::support::reference::Fence;

#[test]
fn the_standard_board_has_the_usual_209_actions() {
    let actions = ActionSpace::new(Size::STANDARD);
    let indices =
        ["a1", "e2", "i9", "a1h", "b2h", "h8h", "a1v", "h8v"].map(|name| actions.index_of(mv(name)).unwrap());
    assert_eq!((actions.count(), indices), (209, [0, 13, 80, 81, 90, 144, 145, 208]));
}

#[test]
fn on_every_board_the_actions_are_its_moves_in_order() {
    for (width, height) in (3..=9).flat_map(|width| (3..=9).map(move |height| (width, height))) {
        let state = GameState::new(Rules::STANDARD.with_size(width, height).unwrap());
        let actions = ActionSpace::new(state.size());
        let moves: Vec<Move> = state
            .size()
            .squares()
            .map(Move::Pawn)
            .chain(state.legal_walls().iter().map(Move::Wall))
            .collect();
        assert_eq!(actions.count(), moves.len());
        for (index, &mv) in moves.iter().enumerate() {
            assert_eq!((actions.index_of(mv), actions.move_at(index)), (Some(index), Some(mv)));
        }
        assert_eq!(
            (actions.move_at(moves.len()), actions.move_at(usize::MAX), actions.index_of(mv("i1h"))),
            (None, None, None)
        );
    }
}

#[test]
fn a_mask_of_the_wrong_length_is_left_alone() {
    let mut mask = [7_u8; 210];
    let error = GameState::default().write_legal_mask(&mut mask).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), mask),
        ("the mask has 210 entries, and the board has 209 actions", [7; 210])
    );
}

#[test]
fn planes_of_the_wrong_length_are_left_alone() {
    let mut planes = [7_u8; 647];
    let error = GameState::default().write_planes(&mut planes).unwrap_err();
    assert_eq!(
        (error.to_string().as_str(), planes),
        ("the buffer has 647 entries, and the planes have 648", [7; 647])
    );
}

#[test]
fn the_bytes_of_a_position_never_change() {
    let state: GameState = "b1 / a2 / c1 a3 c5 e3 / 1 2 3 4 / 2 / 5x6".parse().unwrap();
    let bytes = [0x54, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0x02, 1, 0x20, 2, 0x42, 3, 0x24, 4];
    assert_eq!((state.to_bytes(), GameState::from_bytes(bytes)), (bytes, Ok(state)));
}

#[test]
fn bad_bytes_are_refused_with_the_cause() {
    for (place, byte, cause) in
        [(0, 0xff, "byte 0"), (1, 4, "byte 1 is 4"), (1, 2, "West"), (2, 3, "b1h"), (25, 0, "off the board")]
    {
        let mut bytes = GameState::default().to_bytes();
        bytes[place] = byte;
        let message = GameState::from_bytes(bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_planes_are_the_references_view(script in script()) {
        let (cache, position) = along(&script, |_, _| {});
        let board = position.board;
        let mut expected: Vec<u8> = Vec::new();
        for vertical in [false, true] {
            expected.extend(board.cells().map(|at| u8::from(board.walls().any(|fence| fence == Fence { vertical, at }))));
        }
        for seat in position.seats() {
            let distances = board.distances(position.side(seat));
            expected.extend(board.cells().map(|at| u8::from(at == position.pawns[seat])));
            expected.extend(board.cells().map(|_| position.hands[seat]));
            expected.extend(board.cells().map(|at| distances.from(at).unwrap_or(255)));
        }
        let shape = [2 + 3 * position.pawns.len(), board.height as usize, board.width as usize];
        prop_assert_eq!(cache.state().planes_shape(), shape);
        let mut planes = vec![77; expected.len()];
        cache.state().write_planes::<u8>(&mut planes).unwrap();
        prop_assert_eq!(planes, expected);
    }

    #[test]
    fn a_symmetry_takes_the_legal_actions_to_those_of_the_image(script in script()) {
        let state = *along(&script, |_, _| {}).0.state();
        let actions = ActionSpace::new(state.size());
        for symmetry in Symmetry::all(state.player_count()) {
            let image = symmetry.of_state(&state).unwrap();
            let image_actions = ActionSpace::new(image.size());
            for index in 0..actions.count() {
                let mapped = symmetry.of_action(index, actions).unwrap();
                prop_assert_eq!(image.is_legal(image_actions.move_at(mapped).unwrap()), state.is_legal(actions.move_at(index).unwrap()));
                prop_assert_eq!(symmetry.inverse().of_action(mapped, image_actions), Some(index));
            }
            prop_assert_eq!(symmetry.of_action(actions.count(), actions), None);
        }
    }

    #[test]
    fn bytes_give_the_position_back_and_damaged_ones_give_a_legal_one_or_none(script in script(), byte: u8) {
        let (end, _) = along(&script, |cache, _| assert_eq!(GameState::from_bytes(cache.state().to_bytes()), Ok(*cache.state())));
        for place in 0..GameState::BYTES {
            let mut bytes = end.state().to_bytes();
            bytes[place] = byte;
            if let Ok(state) = GameState::from_bytes(bytes) {
                survives_rebuilding(&state);
                // All but the turn, which passes on from a player who cannot move.
                prop_assert_eq!((state.to_bytes()[0], &state.to_bytes()[2..]), (bytes[0], &bytes[2..]));
            }
        }
    }

    #[test]
    fn the_mask_marks_the_legal_moves(script in script()) {
        along(&script, |cache, _| {
            let actions = ActionSpace::new(cache.state().size());
            let mut mask = vec![true; actions.count()];
            cache.state().write_legal_mask(&mut mask).unwrap();
            assert!((0..mask.len()).filter(|&index| mask[index]).filter_map(|index| actions.move_at(index)).eq(cache.state().legal_moves()));
        });
    }

    #[test]
    fn symmetries_commute_with_play_and_legal_moves(script in script()) {
        along(&script, |cache, _| {
            let state = cache.state();
            for &symmetry in Symmetry::all(state.player_count()) {
                let image = symmetry.of_state(state).unwrap();
                let of_move = |mv| symmetry.of_move(mv, state.size()).unwrap();
                assert_eq!(symmetry.inverse().of_state(&image), Some(*state));
                assert_eq!(image.winner(), state.winner().map(|winner| symmetry.of_player(winner)));
                let mut moves: Vec<Move> = state.legal_moves().iter().map(of_move).collect();
                moves.sort();
                assert!(image.legal_moves().iter().eq(moves), "{symmetry:?} of {state:?}");
                for mv in state.legal_moves() {
                    let (mut next, mut next_image) = (*state, image);
                    next.play(mv).unwrap();
                    next_image.play(of_move(mv)).unwrap();
                    assert_eq!(symmetry.of_state(&next), Some(next_image), "{symmetry:?}, {mv} in {state:?}");
                }
            }
        });
    }
}

#[test]
fn each_symmetry_does_what_its_name_says() {
    use Symmetry::*;
    let size = Size::new(5, 4).unwrap();
    let cases = [
        (Identity, "b1", "a1h", Player::West),
        (Mirror, "d1", "d1h", Player::East),
        (SwapSides, "b4", "a3h", Player::West),
        (HalfTurn, "d4", "d3h", Player::East),
        (Clockwise, "a4", "a4v", Player::North),
        (Anticlockwise, "d2", "c1v", Player::South),
    ];
    for (symmetry, square, wall, player) in cases {
        assert_eq!(
            ["b1", "a1h", "e1h"].map(|name| symmetry.of_move(mv(name), size)),
            [Some(mv(square)), Some(mv(wall)), None]
        );
        assert_eq!(symmetry.of_player(Player::West), player);
    }
}

#[test]
fn four_players_have_only_rotations_and_two_have_no_quarter_turns() {
    assert_eq!(Symmetry::Mirror.of_state(&GameState::new(Rules::FOUR_PLAYERS)), None);
    assert_eq!(Symmetry::Clockwise.of_state(&GameState::default()), None);
    assert_eq!([PlayerCount::Two, PlayerCount::Four].map(|count| Symmetry::all(count).len()), [4, 4]);
}

#[test]
fn the_start_of_an_even_board_is_not_its_own_mirror_image() {
    assert_eq!(Symmetry::Mirror.of_state(&GameState::default()), Some(GameState::default()));
    let image = Symmetry::Mirror.of_state(&GameState::new(rules("4x4", 2, 2))).unwrap();
    assert_eq!(image.to_string(), " / / b1 b4 / 2 2 / 1 / 4x4");
}

/// Every child of the positions of random games: near neighbours, which a weak hash confuses first.
#[test]
fn ten_million_positions_have_ten_million_hashes() {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    // An unrelated hash tells positions apart here, in a sixteenth of their memory.
    let witness = BuildHasherDefault::<DefaultHasher>::default();
    let (mut random, mut hashes) = (Random(2), Vec::new());
    for rules in [Rules::STANDARD, Rules::FOUR_PLAYERS, rules("5x5", 2, 4)].into_iter().cycle() {
        let mut state = GameState::new(rules);
        for _ in 0..30 {
            let moves = state.legal_moves();
            hashes.extend(moves.iter().map(|mv| {
                let mut child = state;
                child.play_unchecked(mv);
                (child.position_hash(), witness.hash_one(child))
            }));
            let among = if random.bits() % 2 == 0 {
                moves
            } else {
                quoridor::MoveSet::new(moves.pawn_moves(), quoridor::WallSet::EMPTY)
            };
            among.choose(random.bits()).into_iter().for_each(|mv| state.play_unchecked(mv));
        }
        if hashes.len() > 13_000_000 {
            break;
        }
    }
    hashes.sort_unstable();
    hashes.dedup();
    let positions = hashes.len();
    hashes.dedup_by_key(|&mut (hash, _)| hash);
    assert!(positions > 10_000_000, "{positions}");
    assert_eq!(hashes.len(), positions);
}
