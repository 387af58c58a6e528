//! Jobs on one position. A pass visits every position of a band, in a shuffled order.

use std::hint::black_box;

use criterion::Criterion;
use quoridor::{GameState, Move, PathCache, Square};

use crate::baselines::{Board, bits};
use crate::corpus::{self, Band, Random, shuffle};
use crate::measure;

pub fn run(criterion: &mut Criterion) {
    let empty = corpus::empty_boards();
    each(criterion, "all walls", &empty, |state| state.legal_walls());
    for band in corpus::bands() {
        generation(criterion, &band);
        playing(criterion, &band);
        if band.name.ends_with("walls") {
            baselines(criterion, &band);
        }
    }
    measure(criterion, ("perft 4", "start"), 1, || black_box(GameState::default()).perft(4));
}

/// `black_box` on the position stops work from being shared between calls, and on the answer from being skipped.
fn each<T>(criterion: &mut Criterion, job: &str, band: &Band, call: impl Fn(&GameState) -> T) {
    measure(criterion, (job, band.name), band.plies.len(), || {
        band.plies.iter().for_each(|(state, _)| _ = black_box(call(black_box(state))));
    });
}

fn each_move<P>(
    criterion: &mut Criterion,
    name: (&str, &str),
    cases: &[(P, Vec<Move>)],
    call: impl Fn(&P, Move),
) {
    measure(criterion, name, cases.iter().map(|(_, moves)| moves.len()).sum(), || {
        for (position, moves) in cases {
            moves.iter().for_each(|&mv| call(black_box(position), mv));
        }
    });
}

fn generation(criterion: &mut Criterion, band: &Band) {
    let mut random = Random::default();
    let every_slot = |&(state, _): &(GameState, Move)| {
        let empty = GameState::new(quoridor::Rules::new(state.size(), state.player_count()));
        let mut slots: Vec<Move> = empty.legal_walls().iter().map(Move::Wall).collect();
        shuffle(&mut slots, &mut random);
        (state, slots)
    };
    let slots: Vec<_> = band.plies.iter().map(every_slot).collect();
    each_move(criterion, ("one wall check", band.name), &slots, |state, wall| {
        _ = black_box(state.is_legal(wall))
    });
    each(criterion, "all walls", band, |state| state.legal_walls());
    each(criterion, "legal moves, counted", band, |state| state.legal_moves().len());
    each(criterion, "legal moves, listed", band, |state| {
        let mut list = [Move::Pawn(Square::A1); 256];
        let length = state.legal_moves().iter().fold(0_u8, |length, mv| {
            list[usize::from(length)] = mv;
            length + 1
        });
        black_box(&list);
        length
    });
    each(criterion, "distance from scratch", band, |state| state.distance(state.turn()));
    each(criterion, "hash", band, GameState::position_hash);
    each(criterion, "perft 2", band, |state| state.perft(2));
}

fn playing(criterion: &mut Criterion, band: &Band) {
    let legal: Vec<(GameState, Vec<Move>)> =
        band.plies.iter().map(|&(state, _)| (state, state.legal_moves().iter().collect())).collect();
    each_move(criterion, ("play", band.name), &legal, |state, mv| {
        let mut next = *state;
        next.play_unchecked(mv);
        black_box(&next);
    });

    let then_distances = |paths: &PathCache, mv| {
        let mut next = *paths;
        next.play_unchecked(mv);
        // The whole cache is kept, so the paths cannot be left out for being unused.
        let next = black_box(&next);
        black_box([next.distance(quoridor::Player::South), next.distance(quoridor::Player::North)]);
    };
    let every: Vec<_> = legal.into_iter().map(|(state, moves)| (PathCache::new(&state), moves)).collect();
    each_move(criterion, ("play, then distances", band.name), &every, then_distances);
    let played: Vec<_> = band.plies.iter().map(|(state, mv)| (PathCache::new(state), vec![*mv])).collect();
    each_move(criterion, ("move of the game, then distances", band.name), &played, then_distances);
}

fn baselines(criterion: &mut Criterion, band: &Band) {
    let boards: Vec<Board> = band.plies.iter().map(|(state, _)| Board::new(state)).collect();
    let ways = [
        ("all walls by queue search", Board::legal_walls_by_queue as fn(&Board) -> _),
        ("all walls by flood", Board::legal_walls_by_flood),
    ];
    for (job, legal_walls) in ways {
        for (board, (state, _)) in boards.iter().zip(&band.plies) {
            assert_eq!(legal_walls(board), bits(state.legal_walls()), "{job} in {state:?}");
        }
        measure(criterion, (job, band.name), boards.len(), || {
            boards.iter().for_each(|board| _ = black_box(legal_walls(black_box(board))))
        });
    }
}
