//! What it means for a path cache to agree with the reference. Both caches have the same methods, and so the same checks.

macro_rules! checks_of {
    ($Cache:ty) => {
        use std::collections::BTreeSet;

        use super::super::bridge::{cell, player, square, to_move, wall};
        use super::super::reference::{Action, Board, Fence, Position};

        /// Distances from every square, and a path that can be walked, is shortest, and has no history.
        pub fn same_paths(cache: &$Cache, position: &Position) {
            let (board, fresh) = (&position.board, <$Cache>::new(cache.state()));
            for &anyone in quoridor::PlayerCount::Four.players() {
                let is_in = position.seats().any(|seat| player(position, seat) == anyone);
                assert_eq!(
                    [cache.distance(anyone).is_some(), cache.distance_map(anyone).is_some()],
                    [is_in; 2]
                );
                assert_eq!(cache.path(anyone).len(), cache.distance(anyone).map_or(0, usize::from));
                assert!(cache.path(anyone).eq(fresh.path(anyone)), "{anyone} in {cache:?}");
                assert_eq!(cache.state().distance(anyone), cache.distance(anyone), "{anyone} in {cache:?}");
                assert_eq!(cache.next_step(anyone), cache.path(anyone).next(), "{anyone} in {cache:?}");
            }
            for seat in position.seats() {
                let (player, distances) = (player(position, seat), board.distances(position.side(seat)));
                let expected = board.cells().map(|cell| (square(cell), distances.from(cell)));
                assert!(cache.distance_map(player).unwrap().iter().eq(expected), "{player} in {cache:?}");
                if seat == position.turn {
                    let nearest =
                        cache.state().pawn_moves().iter().min_by_key(|&to| distances.from(cell(to)));
                    assert_eq!(cache.best_pawn_move(), nearest, "{cache:?}");
                }

                let (distance, mut path) =
                    (distances.from(position.pawns[seat]).unwrap(), cache.path(player));
                assert_eq!(cache.distance(player), Some(distance), "{player} in {cache:?}");
                let steps_left = std::iter::from_fn(|| path.next().map(|_| path.len()));
                assert!(steps_left.eq((0..usize::from(distance)).rev()), "{player} in {cache:?}");
                assert!(is_walkable(cache, position, seat, board), "{player} in {cache:?}");
                let end = cache.path(player).last().map_or(position.pawns[seat], cell);
                assert!(board.is_goal(position.side(seat), end), "{player} in {cache:?}");
            }
        }

        fn is_walkable(cache: &$Cache, position: &Position, seat: usize, board: &Board) -> bool {
            let mut here = position.pawns[seat];
            let mut path = cache.path(player(position, seat)).map(cell);
            path.all(|next| board.is_a_step(std::mem::replace(&mut here, next), next))
        }

        /// The distances with each wall and after each move, and which walls cut a path or lengthen it.
        pub fn same_effects(cache: &$Cache, position: &Position) {
            let (board, all_at_once) = (&position.board, cache.wall_distances());
            let placeable: BTreeSet<Fence> =
                board.slots().filter(|&fence| position.is_placeable(fence)).collect();
            let may_place = position.winner().is_none() && position.hands[position.turn] > 0;
            let every_fence = || {
                Board::new(16, 16).cells().flat_map(|at| [false, true].map(|vertical| Fence { vertical, at }))
            };
            for &anyone in quoridor::PlayerCount::Four.players() {
                let seat = position.seats().find(|&seat| player(position, seat) == anyone);
                let (mut cutting, mut lengthening) = (BTreeSet::new(), BTreeSet::new());
                for fence in every_fence() {
                    let (wall, seat) = (wall(fence), seat.filter(|_| placeable.contains(&fence)));
                    let expected = seat.and_then(|seat| position.distance_on(&board.with(fence), seat));
                    let found = [cache.distance_with(anyone, wall), all_at_once.get(anyone, wall)];
                    assert_eq!(found, [expected; 2], "{anyone}, {wall} in {cache:?}");
                    let found = cache.distances_after(wall.into()).get(anyone);
                    assert_eq!(found, expected.filter(|_| may_place), "{anyone}, {wall} in {cache:?}");
                    let is_cut = |seat| !is_walkable(cache, position, seat, &board.with(fence));
                    cutting.extend(seat.is_some_and(is_cut).then_some(wall));
                    lengthening.extend((expected > cache.distance(anyone)).then_some(wall));
                }
                assert!(cache.cutting_walls(anyone).iter().eq(cutting), "{anyone} in {cache:?}");
                assert!(cache.lengthening_walls(anyone).iter().eq(lengthening), "{anyone} in {cache:?}");

                for action in Board::new(16, 16).cells().map(Action::Pawn) {
                    let expected = seat.filter(|_| position.is_legal(action)).and_then(|seat| {
                        let mut next = position.clone();
                        next.play(action);
                        next.distance_on(board, seat)
                    });
                    let found = cache.distances_after(to_move(action)).get(anyone);
                    assert_eq!(found, expected, "{anyone}, {action:?} in {cache:?}");
                }
            }
        }
    };
}

pub mod standard {
    checks_of!(quoridor::PathCache);
}

pub mod variant {
    checks_of!(quoridor::variant::PathCache);
}
