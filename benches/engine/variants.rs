//! The other games beside the standard one, and large boards beside a flood.

use std::hint::black_box;

use criterion::Criterion;
use quoridor::variant::{Position, Rules, Seating, Size};
use quoridor::{GameState, Orientation};

use crate::jobs::VariantWorkload;
use crate::large_flood::{Bits, Bits256, Board};
use crate::measure;
use crate::variant_positions::variant_midgames;

pub fn run(criterion: &mut Criterion) {
    // Two players, with an eighth as many walls each as the board has squares.
    let midgames = |side: u8| {
        variant_midgames(
            Rules::STANDARD.with_size(side, side).unwrap().with_walls(u32::from(side).pow(2) / 8).unwrap(),
        )
    };
    let states: Vec<GameState> = midgames(9).iter().filter_map(Position::to_standard).collect();
    measure(criterion, ("all wall checks at once", "9x9"), states.len(), || {
        states.iter().for_each(|state| _ = black_box(&black_box(state).legal_walls()));
    });
    large::<u128>(criterion, "11x11", midgames(11));
    large::<Bits256>(criterion, "16x16", midgames(16));
    every_job(criterion, "Pinko Pallino", variant_midgames(Rules::PINKO_PALLINO));
    for (name, seating) in [("three", Seating::Three), ("teams", Seating::Teams), ("four", Seating::Four)] {
        every_job(criterion, name, variant_midgames(Rules::new(Size::STANDARD, seating)));
    }
}

fn large<B: Bits>(criterion: &mut Criterion, name: &str, positions: Vec<Position>) {
    let boards: Vec<Board<B>> = positions.iter().map(Board::new).collect();
    for (board, position) in boards.iter().zip(&positions) {
        let expected =
            Orientation::ALL.map(|orientation| Board::<B>::centres(position.legal_walls(), orientation));
        assert!(board.legal_walls() == expected, "the flood disagrees in {position:?}");
    }
    measure(criterion, ("all walls by flood", name), boards.len(), || {
        boards.iter().for_each(|board| _ = black_box(black_box(board).legal_walls()));
    });
    every_job(criterion, name, positions);
}

fn every_job(criterion: &mut Criterion, name: &str, positions: Vec<Position>) {
    for job in VariantWorkload::new(positions).jobs().iter().filter(|job| job.name != "perft 2") {
        measure(criterion, (job.name, name), job.operations, || (job.pass)(&mut Default::default()));
    }
}
