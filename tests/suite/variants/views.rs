//! A position from each player's side.

use proptest::prelude::*;
use quoridor::variant::{ActionSpace, Position, Seating};
use quoridor::{Move, Orientation, Player, Square, Symmetry};

use super::properties::variant_script;
use crate::strategies::seeded;

fn planes(position: &Position, viewer: Player) -> Vec<u8> {
    let mut planes = vec![77; position.planes_shape().iter().product()];
    position.view(viewer).write_planes(&mut planes).unwrap();
    planes
}

/// The planes that follow from what each action stands for.
fn expected_planes(position: &Position, viewer: Player) -> Vec<u8> {
    let (view, size) = (position.view(viewer), position.size());
    let moves_of = |mv| view.move_at(ActionSpace::new(size).index_of(mv)?);
    let is_placed = |mv| matches!(moves_of(mv), Some(Move::Wall(wall)) if position.walls().contains(wall));
    let walls = |lying| size.squares().map(move |at| is_placed(quoridor::Wall::new(at, lying).into()).into());
    let mut planes: Vec<u8> = Orientation::ALL.into_iter().flat_map(walls).collect();

    let seen = size.squares().map(|at| moves_of(at.into()).unwrap().to_string().parse().unwrap());
    let (seen, seats): (Vec<Square>, _) = (seen.collect(), position.seating().players());
    for &player in seats.iter().cycle().skip_while(|&&player| player != viewer).take(seats.len()) {
        let distances = position.distance_map(player);
        planes.extend(seen.iter().map(|&square| u8::from(position.pawn(player) == Some(square))));
        planes.extend(seen.iter().map(|_| position.walls_left(player)));
        planes.extend(
            seen.iter().map(|&square| distances.as_ref().and_then(|map| map.get(square)).unwrap_or(255)),
        );
    }
    planes
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_planes_the_mask_and_the_actions_of_a_view_agree(script in variant_script()) {
        let (position, _) = script.along(|_, _| {});
        let (size, count) = (position.size(), ActionSpace::new(position.size()).count());
        for &viewer in position.seating().players() {
            let (view, mut mask) = (position.view(viewer), vec![true; count]);
            view.write_legal_mask(&mut mask).unwrap();
            for (index, is_legal) in mask.into_iter().enumerate() {
                let mv = view.move_at(index).unwrap();
                prop_assert_eq!((view.index_of(mv), is_legal), (Some(index), position.is_legal(mv)));
            }
            let mut seen = planes(&position, viewer);
            prop_assert_eq!(&seen, &expected_planes(&position, viewer));

            // The viewer's goal takes in the far corner, and is the last rank on a square board.
            let (area, width) = (size.squares().len(), usize::from(size.width()));
            let goal = &seen[5 * area - if size.width() == size.height() { width } else { 1 }..5 * area];
            prop_assert!(!position.players().contains(viewer) || goal.iter().all(|&steps| steps == 0));

            if let Some(next) = position.pawn_moves().iter().next().map(|to| position.after(to.into()).unwrap()) {
                next.view(viewer).write_pawn_planes(&mut seen).unwrap();
                prop_assert_eq!(seen, planes(&next, viewer));
            }
        }
    }

    #[test]
    fn a_symmetry_moves_the_planes_as_it_moves_the_position(script in variant_script()) {
        let (position, _) = script.along(|_, _| {});
        let Some(mirrored) = Symmetry::Mirror.of_position(&position).filter(|_| position.seating() == Seating::Two) else {
            return Ok(());
        };
        let images = planes(&mirrored, Player::South);
        let walls_and_souths = 5 * position.size().squares().len();
        for (index, &value) in planes(&position, Player::South)[..walls_and_souths].iter().enumerate() {
            prop_assert_eq!(images[Symmetry::Mirror.of_plane_index(index, position.size()).unwrap()], value);
        }
    }
}
