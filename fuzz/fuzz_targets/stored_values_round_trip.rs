//! Any bytes, as JSON or postcard: no panic, and what is read is legal and is stored again the same.

#![no_main]

use std::fmt::Debug;

use quoridor::notation::Record;
use quoridor::referee::{self, Departure, Event, Millis, Refusal, Snapshot};
use quoridor::variant::{Referee, Settings};
use quoridor::{File, Game, GameState, MoveSet, PathCache, PositionHash, Rank, Rules};
use serde::{Serialize, de::DeserializeOwned};
use support::agreement::survives_rebuilding;
use support::refereeing::assert_restores;

fn read<T: Serialize + DeserializeOwned + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    let value: T = serde_json::from_slice(bytes).ok().or_else(|| postcard::from_bytes(bytes).ok())?;
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    assert_eq!(postcard::from_bytes::<T>(&postcard::to_allocvec(&value).unwrap()).unwrap(), value);
    Some(value)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = (read::<File>(bytes), read::<Rank>(bytes), read::<Rules>(bytes), read::<MoveSet>(bytes));
    let _ =
        (read::<PositionHash>(bytes), read::<PathCache>(bytes), read::<Event>(bytes), read::<Refusal>(bytes));
    read::<GameState>(bytes).inspect(survives_rebuilding);
    read::<Game>(bytes).inspect(|game| survives_rebuilding(game.state()));
    read::<Record>(bytes).inspect(|record| survives_rebuilding(record.state()));
    let _ = (read::<Settings>(bytes), read::<Departure>(bytes));
    let Some(snapshot) = read::<Snapshot>(bytes) else { return };
    let _ = referee::Referee::restore(&snapshot, Millis::ZERO).map(|referee| referee.to_record());
    let Ok(mut referee) = Referee::restore(&snapshot, Millis::ZERO) else { return };
    for (now, event) in
        [(0, Event::Takeback { plies: 1 }), (1, Event::Takeback { plies: 2 }), (1000, Event::Tick)]
    {
        assert_eq!(referee.to_record().to_string().parse(), Ok(referee.to_record()));
        let _ = referee.handle(Millis::new(now), event);
        assert_restores(&referee);
    }
});
