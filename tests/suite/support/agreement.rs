//! What it means for the crate to agree with the reference. The tests and the fuzzers share it.

use quoridor::{GameState, IllegalMove, Move, PathCache, Wall};

use super::bridge::{self, cell, player, square, to_move, wall};
use super::reference::{Action, Fence, Position, steps_apart};
use super::script::{AnySetup, Script};

/// The same pieces, turn and winner, and a path for everyone.
pub fn same_position(state: &GameState, position: &Position) {
    assert!(state.walls().iter().eq(position.board.walls().map(wall)), "{state:?}");
    assert_eq!(state.turn(), player(position, position.turn), "{state:?}");
    assert_eq!(state.winner(), position.winner().map(|seat| player(position, seat)), "{state:?}");
    for seat in position.seats() {
        let player = player(position, seat);
        assert_eq!(state.pawn(player), Some(square(position.pawns[seat])), "{state:?}");
        assert_eq!(state.walls_left(player), position.hands[seat], "{state:?}");
        let distance = position.distance_on(&position.board, seat).expect("every player has a path");
        assert_eq!(state.distance(player), Some(distance), "{player} in {state:?}");
    }
}

/// The same legal moves in the same order, and the same verdict on each slot alone.
pub fn same_moves(state: &GameState, position: &Position) {
    has_these_moves(state, position, &position.legal_actions());
}

pub fn has_these_moves(state: &GameState, position: &Position, legal: &[Action]) {
    let expected: Vec<Move> = legal.iter().copied().map(to_move).collect();
    let moves = state.legal_moves();
    assert_eq!(moves.iter().collect::<Vec<_>>(), expected, "{state:?}");
    assert_eq!(*moves.to_list(), *expected, "{state:?}");
    assert_eq!(moves.len(), expected.len(), "{state:?}");
    for mv in position.board.slots().map(|fence| wall(fence).into()) {
        assert_eq!(state.is_legal(mv), expected.binary_search(&mv).is_ok(), "{mv} in {state:?}");
    }
}

/// The same verdict and reason, naming the right things. A refusal changes nothing.
pub fn same_verdict(state: &GameState, position: &Position, action: Action) {
    let mv = to_move(action);
    let mut after = *state;
    let verdict = after.play(mv);
    assert_eq!(verdict.err().map(IllegalMove::code), position.refusal(action), "{mv} in {state:?}");
    assert_eq!(state.check(mv), verdict, "{mv} in {state:?}");
    assert_eq!(state.legal_moves().contains(mv), verdict.is_ok(), "{mv} in {state:?}");
    if verdict.is_err() {
        assert_eq!((after, after.legal_moves()), (*state, state.legal_moves()), "{mv} changed the position");
    }

    let placed =
        |named: Wall| position.board.walls().find(|&fence| wall(fence) == named).expect("a placed wall");
    let from = position.pawns[position.turn];
    let names_the_right_thing = match (verdict, action) {
        (Err(IllegalMove::WallSealsPlayer(players)), Action::Wall(fence)) => players.iter().eq(position
            .sealed_on(&position.board.with(fence))
            .into_iter()
            .map(|seat| player(position, seat))),
        (Err(IllegalMove::WallOverlaps(other)), Action::Wall(fence)) => {
            placed(other).edges().iter().any(|edge| fence.edges().contains(edge))
        }
        (Err(IllegalMove::WallCrosses(other)), Action::Wall(fence)) => {
            placed(other) == Fence { vertical: !fence.vertical, ..fence }
        }
        (Err(IllegalMove::WallInTheWay(other)), Action::Pawn(to)) => {
            let on_the_way = |at| steps_apart(from, at) + steps_apart(at, to) == steps_apart(from, to);
            placed(other).edges().iter().any(|&(a, b)| on_the_way(a) && on_the_way(b))
        }
        (Err(IllegalMove::StraightJumpAvailable(landing)), Action::Pawn(to)) => {
            let (x, y) = cell(landing);
            position.pawn_moves().contains(&(x, y))
                && (x == from.0 || y == from.1)
                && steps_apart((x, y), to) == 2
        }
        (Err(IllegalMove::SquareOccupied(owner)), Action::Pawn(to)) => state.pawn(owner) == Some(square(to)),
        _ => true,
    };
    assert!(names_the_right_thing, "{verdict:?} for {mv} in {state:?}");
}

/// Plays a script, and calls `check` on the start and after each move.
pub fn along(script: &Script, mut check: impl FnMut(&PathCache, &Position)) -> (PathCache, Position) {
    let mut position = script.rules.start();
    let mut cache = PathCache::new(&GameState::new(bridge::rules(&position)));
    check(&cache, &position);
    for (action, next) in script.plies() {
        cache.play(to_move(action)).unwrap();
        position = next;
        check(&cache, &position);
    }
    (cache, position)
}

/// A setup is refused exactly when the reference refuses it, and is otherwise the same position.
pub fn same_setup(setup: &AnySetup) -> Option<GameState> {
    let (position, walls) = setup.parts();
    let built = bridge::set_up(&position, &walls);
    let expected = position.set_up(&walls);
    assert_eq!(built.is_ok(), expected.is_some(), "{built:?}");
    let (state, position) = built.ok().zip(expected)?;
    same_position(&state, &position);
    same_moves(&state, &position);
    Some(state)
}

/// A position equals itself rebuilt from its parts and from its string, in every way that shows.
pub fn survives_rebuilding(state: &GameState) {
    for rebuilt in [quoridor::Setup::from(*state).build().unwrap(), state.to_string().parse().unwrap()] {
        assert_eq!(rebuilt, *state);
        assert_eq!(rebuilt.legal_moves(), state.legal_moves(), "{state:?}");
        assert_eq!(rebuilt.placeable_walls(), state.placeable_walls(), "{state:?}");
        assert_eq!(rebuilt.position_hash(), state.position_hash(), "{state:?}");
    }
}
