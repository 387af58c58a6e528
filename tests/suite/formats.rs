//! Everything that users store, pinned by the files in `tests/golden`. Those files only ever grow:
//! a test here that fails means that a release would break stored data.

use std::fmt::Debug;

use quoridor::notation::{Dialect, Record, RecordReader};
use quoridor::referee::{Accepted, Event, Millis, Referee, Refusal, Settings, TimeControl};
use quoridor::{
    ActionSpace, Ending, Game, GameState, IllegalMove, Orientation, PathCache, Player, PlayerCount, Rules,
    Square, Symmetry, Wall,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::helpers::{after, in_repository, mv, names, played, read, rules};

#[track_caller]
fn assert_golden(file: &str, text: &str) {
    assert_eq!(text, read(in_repository("tests/golden").join(file)));
}

fn states() -> [GameState; 5] {
    [
        GameState::default(),
        after(GameState::default(), "e2 e8 e3 e7 e4 e6 a8v e7h f4h d4h a2v"),
        after(GameState::new(Rules::FOUR_PLAYERS), "e2 h8v a1h"),
        after(GameState::new(rules("4x7", 4, 255)), "c6h"),
        after(GameState::new(rules("3x3", 2, 0)), "b2 a3 b3"),
    ]
}

fn records() -> [Record; 3] {
    let mut annotated = Record::new(&played(rules("5x5", 4, 2).with_first(Player::West).unwrap(), "b3 a1h"));
    annotated.add_tag("Event", "\"Café\" \\ one\ntwo\x07").unwrap();
    annotated.add_comment(1, "a {brace}").unwrap();
    annotated.set_result(Some(Player::East), Some(Ending::Resignation)).unwrap();
    let midway = Game::from_position(Rules::STANDARD, states()[1]).unwrap();
    [Record::new(&played(Rules::STANDARD, "e2 e8 e3h")), annotated, Record::new(&midway)]
}

pub fn referee() -> Referee {
    let control = TimeControl::new(Millis::new(60_000), Millis::new(500));
    let settings = Settings::default()
        .with_time_control(Some(control))
        .with_ply_cap(Some(400))
        .with_start(Millis::new(1000));
    let mut referee = Referee::new(settings, Millis::ZERO).unwrap();
    for (now, event) in [
        (3000, Event::Move { seat: Player::South, ply: 1, mv: mv("e3h") }),
        (4000, Event::Disconnect(Player::North)),
        (4250, Event::Tick),
    ] {
        referee.handle(Millis::new(now), event).verdict().unwrap();
    }
    referee
}

#[test]
fn position_strings_and_hashes() {
    assert_golden(
        "positions.txt",
        &states().map(|state| format!("{} \"{state}\"\n", state.position_hash())).concat(),
    );
    assert_eq!(states().map(|state| state.to_string().parse::<GameState>().unwrap()), states());
}

#[test]
fn action_indices() {
    let line = |size: &str| {
        let actions = ActionSpace::new(size.parse().unwrap());
        format!("{size}: {}\n", names((0..actions.count()).filter_map(|index| actions.move_at(index))))
    };
    assert_golden("actions.txt", &["9x9", "4x3"].map(line).concat());
}

#[test]
#[cfg(feature = "bot")]
fn scores() {
    use quoridor::bot::Score;
    assert_golden("serde-bot.txt", &stored([Score::Estimate(-150), Score::Win(3), Score::Loss(4)]));
}

#[test]
fn record_text() {
    let text = records().map(|record| format!("{record}\n")).concat();
    assert_golden("records.txt", &text);
    assert!(RecordReader::new().read(text.as_bytes()).map(Result::unwrap).eq(records()));
}

/// Release 0.1.0 wrote the same games in each dialect that it writes, and a verdict on each and on one of Lode's.
#[test]
fn records_of_the_release_in_each_dialect() {
    let file = |name: &str| read(in_repository("tests/golden/0.1.0").join(name));
    let games = |dialect: Dialect| -> Vec<Record> {
        let text = file(&format!("records-{dialect}.txt"));
        RecordReader::new().with_dialect(dialect).read(text.as_bytes()).map(Result::unwrap).collect()
    };
    let modern = games(Dialect::Modern);
    assert_eq!(modern[..3], records());
    assert_eq!(games(Dialect::Glendenning), modern);
    assert_eq!(games(Dialect::Prefix), modern);
    assert!(games(Dialect::Qf).iter().map(Record::moves).eq(modern[3..].iter().map(Record::moves)));

    let (all, verdicts) = ([modern, games(Dialect::Lode)].concat(), file("verdicts.jsonl"));
    assert_eq!(all.len(), verdicts.lines().count());
    for (record, verdict) in all.iter().zip(verdicts.lines()) {
        let verdict: serde_json::Value = verdict.parse().unwrap();
        assert_eq!(verdict["position"], record.state().to_string());
        assert_eq!(verdict["plies"], record.moves().len());
        assert_eq!(verdict.get("declared").unwrap_or(&verdict)["winner"], serde_json::json!(record.winner()));
    }
}

/// A line for each value: its JSON, and its postcard bytes. Both are read back.
fn stored<T: Serialize + DeserializeOwned + PartialEq + Debug>(
    values: impl IntoIterator<Item = T>,
) -> String {
    let line = |value: T| {
        let (json, bytes) = (serde_json::to_string(&value).unwrap(), postcard::to_allocvec(&value).unwrap());
        assert_eq!(serde_json::from_reader::<_, T>(json.as_bytes()).unwrap(), value);
        assert_eq!(postcard::from_bytes::<T>(&bytes).unwrap(), value);
        format!("{json}\t{}\n", bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>())
    };
    values.into_iter().map(line).collect()
}

#[test]
fn serde_forms_of_the_board_and_the_position() {
    use IllegalMove::*;
    let (wall, four) = (Wall::vertical(Square::C2), PlayerCount::Four.players().iter().copied());
    let small = after(GameState::new(rules("3x3", 2, 1)), "a1h");
    let lines = [
        stored([Square::E2.file()]),
        stored([Square::E2.rank()]),
        stored([Square::A1, Square::from_coords(15, 15).unwrap()]),
        stored(Orientation::ALL),
        stored([wall]),
        stored(["e2", "e3h", "h8v"].map(mv)),
        stored(four.clone()),
        stored([PlayerCount::Two, PlayerCount::Four]),
        stored([small.size()]),
        stored([Rules::STANDARD, rules("4x7", 4, 255).with_first(Player::East).unwrap()]),
        stored(states()),
        stored([PathCache::new(&small)]),
        stored([small.legal_moves()]),
        stored([small.pawn_moves()]),
        stored([small.walls()]),
        stored([small.position_hash()]),
        stored([ActionSpace::new(small.size())]),
        stored([Symmetry::all(PlayerCount::Two), Symmetry::all(PlayerCount::Four)].concat()),
        stored([
            GameOver(Player::North),
            OffBoard(small.size()),
            NoWallsLeft(Player::West),
            WallOverlaps(wall),
            WallCrosses(wall),
            WallSealsPlayer(four.collect()),
            SquareOccupied(Player::East),
            TooFar(Square::E1),
            NoPawnToJump(Square::E1),
            WallInTheWay(wall),
            StraightJumpAvailable(Square::E3),
        ]),
        serde_json::to_string(&PathCache::new(&small).distance_map(Player::South)).unwrap() + "\n",
    ];
    assert_golden("serde-board.txt", &lines.concat());
    assert!(postcard::to_allocvec(&states()[1]).unwrap().len() <= 24);
}

#[test]
fn serde_forms_of_games_and_the_referee() {
    use Ending::*;
    use Player::{North, South};
    let mut game = played(Rules::STANDARD, "e2 e8 e3h");
    game.undo();
    let mut ended = referee();
    let outcome = ended.handle(Millis::new(5000), Event::Leave(South)).ended();
    let lines = [
        stored([game, records()[2].to_game()]),
        stored(records()),
        stored(Dialect::ALL.iter().copied()),
        stored([Goal, Time, Walkover, Disconnection, Resignation, Aborted]),
        stored([Settings::default().with_time_control(None)]),
        stored(outcome),
        stored([
            Event::Tick,
            Event::Move { seat: North, ply: 2, mv: mv("e8") },
            Event::Disconnect(South),
            Event::Reconnect(South),
            Event::Leave(North),
            Event::Resign(North),
            Event::Abort,
        ]),
        stored([Accepted::Played, Accepted::Duplicate, Accepted::Noted]),
        stored([
            Refusal::NoSuchSeat(Player::West),
            Refusal::GameOver,
            Refusal::NotStarted,
            Refusal::WrongPly(3),
            Refusal::OutOfTurn(South),
            Refusal::Illegal(IllegalMove::TooFar(Square::E1)),
        ]),
    ];
    assert_golden("serde-game.txt", &lines.concat());
    assert_golden("snapshot-1.txt", &stored([referee().snapshot(), ended.snapshot()]));
}

/// Teams, with all that version 2 adds. West is out, and East, who has no clock, is disconnected and to move.
pub fn room() -> quoridor::variant::Referee {
    use Player::{East, North, South, West};
    use quoridor::variant::{Referee, Rules, Seating, Settings, Size};
    let settings = Settings::new(Rules::new(Size::STANDARD, Seating::Teams))
        .with_position("a1 / / e1 a5 e9 i5 / 4 5 5 2 / 1 / 9x9 / teams".parse().unwrap())
        .unwrap()
        .with_time_control(Some(TimeControl::new(Millis::new(60_000), Millis::new(500))))
        .with_time_control_for(East, None)
        .with_tag("Event", "\"Café\"")
        .unwrap();
    let mut referee = Referee::new(settings, Millis::ZERO).unwrap();
    for (now, event) in [
        (1000, Event::Move { seat: South, ply: 1, mv: mv("e3h") }),
        (1500, Event::Resign(West)),
        (4000, Event::Move { seat: North, ply: 2, mv: mv("e8") }),
        (4100, Event::Move { seat: East, ply: 3, mv: mv("h5") }),
        (4200, Event::Takeback { plies: 1 }),
        (4250, Event::Disconnect(East)),
    ] {
        referee.handle(Millis::new(now), event).verdict().unwrap();
    }
    referee
}

#[test]
fn snapshot_version_2_and_what_came_with_it() {
    let mut ended = room();
    let outcome = ended.handle(Millis::from_secs(60), Event::Tick).ended();
    let two = quoridor::variant::Referee::from(referee());
    let lines = [
        stored([room().snapshot(), ended.snapshot(), two.snapshot_for_takebacks()]),
        stored([room().settings().clone()]),
        stored(ended.departures().to_vec()),
        stored([outcome.unwrap()]),
        stored([Event::Takeback { plies: 2 }]),
        stored([Refusal::NotPlaying(Player::West), Refusal::CannotTakeBack(3)]),
    ];
    assert_golden("snapshot-2.txt", &lines.concat());
}
