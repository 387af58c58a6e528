//! What holds for any game and any events.

use std::collections::HashSet;

use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::select;

use crate::strategies::{samples, seeded};
use crate::support::refereeing::{Deed, Gap, Room, Session};

fn session() -> impl Strategy<Value = Session> {
    let gap = prop_oneof![
        160 => any::<u8>().prop_map(Gap::After),
        8 => Just(Gap::JustBeforeDeadline),
        4 => Just(Gap::AtDeadline),
        16 => any::<u8>().prop_map(Gap::Backwards),
        1 => any::<u8>().prop_map(Gap::NearTheEndOfTime),
    ];
    let deed = prop_oneof![
        45 => Just(Deed::LegalMove),
        50 => select(&[Deed::Tick, Deed::AnyMove, Deed::Retry, Deed::Disconnect, Deed::Reconnect, Deed::Takeback][..]),
        3 => select(&[Deed::Leave, Deed::Resign, Deed::Leave, Deed::Resign, Deed::Abort][..]),
    ];
    let room =
        (any::<(u8, u8)>(), weighted(0.2, any::<(u8, Option<(u8, u8)>)>()), weighted(0.2, any::<u8>()))
            .prop_map(|((seating, board), handicap, short)| Room { seating, board, handicap, short });
    let steps = proptest::collection::vec((gap, deed, any::<u8>()), 0..60);
    (room, weighted(0.9, any::<(u8, u8)>()), any::<(u8, Option<u8>, u8, u8)>(), steps).prop_map(
        |(room, clock, (grace, ply_cap, start, seed), steps)| Session {
            room,
            clock,
            grace,
            ply_cap,
            start,
            seed,
            steps,
        },
    )
}

#[test]
fn the_generated_sessions_reach_every_ending_with_every_seating_and_take_back() {
    let games: Vec<_> = samples(session(), 2000).map(|session| session.check_accounts()).collect();
    let endings: HashSet<_> = games
        .iter()
        .map(|game| (game.position().seating(), game.outcome().map(|end| end.ending())))
        .collect();
    assert_eq!(endings.len(), 4 * 7, "{endings:?}");
    assert!(games.iter().filter(|game| game.next_ply() > game.moves().len() + 1).count() > 400);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_game_ends_at_most_once_and_the_clocks_add_up(session in session()) {
        session.check_accounts();
    }

    #[test]
    fn ticks_never_change_the_outcome(session in session()) {
        session.check_ticks_change_nothing();
    }

    #[test]
    fn a_restore_only_shifts_later_times(session in session(), split: u8, downtime: u32) {
        session.check_restore_only_shifts(split, downtime);
    }

    #[test]
    fn a_retry_is_a_tick_and_a_reconnect(session in session()) {
        session.check_duplicates_only_reconnect();
    }
}
