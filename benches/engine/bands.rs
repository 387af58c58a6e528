//! Jobs on one position. A pass visits every position of a band, in a shuffled order.

use std::hint::black_box;

use criterion::Criterion;
use quoridor::{GameState, PathCache, Rules};

use crate::answers::Answers;
use crate::baselines::{Board, bits};
use crate::corpus::{self, Band};
use crate::jobs::{Job, Workload, each, each_move};
use crate::{measure, positions};

pub fn run(criterion: &mut Criterion) {
    every_job(criterion, "midgames", positions::midgames(Rules::STANDARD));
    position_strings(criterion, &positions::midgames(Rules::STANDARD));
    for band in corpus::bands() {
        every_job(criterion, band.name, band.plies.iter().map(|&(state, _)| state).collect());
        moves_of_the_games(criterion, &band);
        if band.name.ends_with("walls") {
            baselines(criterion, &band);
        }
    }
    measure(criterion, ("perft 4", "start"), 1, || black_box(GameState::default()).perft(4));
}

fn time(criterion: &mut Criterion, band: &str, job: &Job) {
    measure(criterion, (job.name, band), job.operations, || (job.pass)(&mut Answers::default()));
}

fn every_job(criterion: &mut Criterion, band: &str, states: Vec<GameState>) {
    Workload::new(states).jobs().iter().for_each(|job| time(criterion, band, job));
}

fn position_strings(criterion: &mut Criterion, states: &[GameState]) {
    let texts: Vec<String> = states.iter().map(GameState::to_string).collect();
    let read = each("read a position string", &texts, |text, out| out.take(&text.parse::<GameState>().ok()));
    let write =
        each("write a position string", states, |state, out| out.take(&black_box(state.to_string()).len()));
    [read, write].iter().for_each(|job| time(criterion, "midgames", job));
}

fn moves_of_the_games(criterion: &mut Criterion, band: &Band) {
    let (caches, played): (Vec<_>, Vec<_>) =
        band.plies.iter().map(|(state, mv)| (PathCache::new(state), vec![*mv])).unzip();
    let job = each_move("move of the game, then distances", &caches, &played, |paths, mv, out| {
        let mut next = *paths;
        next.play_unchecked(mv);
        out.take(&next);
    });
    time(criterion, band.name, &job);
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
