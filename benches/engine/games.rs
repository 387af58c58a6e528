//! Jobs on whole games, each counted in plies.

use std::hint::black_box;

use criterion::Criterion;
use quoridor::notation::RecordReader;
use quoridor::referee::{Event, Millis, Referee, Settings};
use quoridor::variant::Position;
use quoridor::{GameState, Rules};

use crate::corpus::{self, STANDARD_GAMES};
use crate::measure;
use crate::positions::Random;

const PLAYOUT_PLIES: usize = 100_000;

pub fn run(criterion: &mut Criterion) {
    let records = corpus::records(STANDARD_GAMES, Rules::STANDARD);
    let plies = records.iter().map(|record| record.moves().len()).sum();

    measure(criterion, ("a ply of a game", "play"), plies, || {
        for record in &records {
            let mut state = GameState::default();
            record.moves().iter().for_each(|&mv| black_box(&mut state).play(mv).unwrap());
        }
    });
    measure(criterion, ("a ply of a game", "through Position"), plies, || {
        for record in &records {
            let mut position = Position::default();
            record.moves().iter().for_each(|&mv| black_box(&mut position).play(mv).unwrap());
        }
    });
    measure(criterion, ("a ply of a game", "read and checked"), plies, || {
        RecordReader::new()
            .read(black_box(STANDARD_GAMES).as_bytes())
            .for_each(|record| _ = black_box(record.unwrap()));
    });
    measure(criterion, ("a ply of a game", "refereed"), plies, || {
        for record in &records {
            let mut referee = Referee::new(Settings::default(), Millis::ZERO).unwrap();
            for (&mv, ply) in record.moves().iter().zip(1..) {
                let event = Event::Move { seat: referee.state().turn(), ply, mv };
                black_box(black_box(&mut referee).handle(Millis::new(100 * ply as u64), event))
                    .verdict()
                    .unwrap();
            }
        }
    });

    for (name, rules) in
        [("standard", Rules::STANDARD), ("four players", Rules::FOUR_PLAYERS), ("5x5", corpus::small_rules())]
    {
        let (mut random, mut state) = (Random::default(), GameState::new(rules));
        measure(criterion, ("a ply of a random playout", name), PLAYOUT_PLIES, || {
            for _ in 0..PLAYOUT_PLIES {
                match state.legal_moves().choose(random.bits()) {
                    Some(mv) => state.play_unchecked(mv),
                    None => state = GameState::new(rules),
                }
            }
            state
        });
    }
    let (mut random, mut position) = (Random::default(), Position::default());
    measure(criterion, ("a ply of a random playout", "through Position"), PLAYOUT_PLIES, || {
        for _ in 0..PLAYOUT_PLIES {
            match position.legal_moves().choose(random.bits()) {
                Some(mv) => position.play_unchecked(mv),
                None => position = Position::default(),
            }
        }
        position
    });
}
