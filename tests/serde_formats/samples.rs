//! Values of every type that has a stored form. Each release wrote its `serde.txt` in `tests/golden` from this list,
//! less what came later. So a new value goes after the others of its type.

use std::fmt::Debug;

use quoridor::Player::{East, North, South, West};
use quoridor::notation::{Dialect, Record};
use quoridor::referee::{Accepted, Event, Millis, Referee, Refusal, Settings, TimeControl};
use quoridor::{
    ActionSpace, Ending, File, Game, GameState, IllegalMove, Move, Orientation, PathCache, PlayerCount, Rank,
    Rules, Square, Symmetry, Wall, variant,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

pub trait Stored: Serialize + DeserializeOwned + PartialEq + Debug + Clone {}

impl<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone> Stored for T {}

pub trait Visit {
    fn visit<T: Stored>(&mut self, name: &str, values: Vec<T>);
}

pub fn visit_all(visitor: &mut impl Visit) {
    of_the_board(visitor);
    of_games(visitor);
    of_variants(visitor);
    of_the_referee(visitor);
    #[cfg(feature = "bot")]
    of_the_bot(visitor);
}

#[cfg(feature = "bot")]
fn of_the_bot(visitor: &mut impl Visit) {
    use quoridor::bot::{Bot, Budget, Level, Mark, Score};
    let race: GameState = " / / a7 i5 / 0 0 / 1".parse().unwrap();
    let analysis = Bot::default().with_lines(2).analyse(race, Budget::nodes(0)).unwrap();
    visitor.visit("Score", vec![Score::Estimate(-150), Score::Win(3)]);
    visitor.visit("Level", vec![Level::Beginner, Level::Master]);
    visitor.visit("Mark", vec![Mark::Inaccuracy, Mark::Blunder]);
    visitor.visit("Line", analysis.lines().into());
    visitor.visit("Analysis", vec![analysis]);
}

fn moves<const N: usize>(names: [&str; N]) -> [Move; N] {
    names.map(|name| name.parse().unwrap())
}

fn of_the_board(visitor: &mut impl Visit) {
    let wall = Wall::vertical(Square::C2);
    let [small, four] = ["a1 / / b1 b3 / 0 1 / 2 / 3x3", "a1 / h8 / e2 a5 e9 i5 / 5 4 4 5 / 4"]
        .map(|text| text.parse::<GameState>().unwrap());
    visitor.visit("File", [0, 4, 15].map(|index| File::from_index(index).unwrap()).into());
    visitor.visit("Rank", [0, 1, 15].map(|index| Rank::from_index(index).unwrap()).into());
    visitor.visit("Square", vec![Square::A1, Square::E2, Square::I9]);
    visitor.visit("Orientation", Orientation::ALL.into());
    visitor.visit("Wall", vec![wall, Wall::horizontal(Square::H8)]);
    visitor.visit("Move", moves(["e2", "e3h", "h8v"]).into());
    visitor.visit("Player", vec![South, North, West, East]);
    visitor.visit("PlayerCount", vec![PlayerCount::Two, PlayerCount::Four]);
    visitor.visit("Size", vec![small.size(), "4x7".parse().unwrap()]);
    visitor.visit("Rules", vec![Rules::STANDARD, Rules::FOUR_PLAYERS.with_first(East).unwrap()]);
    visitor.visit("GameState", vec![small, four]);
    visitor.visit("PathCache", vec![PathCache::new(&small)]);
    visitor.visit("MoveSet", vec![small.legal_moves(), Default::default()]);
    visitor.visit("PawnMoves", vec![small.pawn_moves()]);
    visitor.visit("WallSet", vec![four.walls()]);
    visitor.visit("PlayerSet", vec![quoridor::PlayerSet::from_iter([North, West])]);
    visitor.visit("PositionHash", vec![small.position_hash(), 7.into()]);
    visitor.visit("ActionSpace", vec![ActionSpace::new(small.size())]);
    visitor.visit("Symmetry", vec![Symmetry::Identity, Symmetry::Anticlockwise]);
    let sealed = IllegalMove::WallSealsPlayer([South].into_iter().collect());
    visitor.visit(
        "IllegalMove",
        vec![IllegalMove::OffBoard(small.size()), IllegalMove::WallCrosses(wall), sealed],
    );
}

fn of_games(visitor: &mut impl Visit) {
    let annotated = "[Event \"Café\"]\n[Ending \"resignation\"]\ne2 {a note} e8 e3h 1-0";
    let midway = "[Position \"d4f4e7 / a2a8 / e4 e6 / 7 8 / 2\"]\nd6";
    let records = [annotated, midway].map(|text| text.parse::<Record>().unwrap());
    let mut games: [Game; 2] = records.each_ref().map(Record::to_game);
    games[0].undo();
    visitor.visit("Game", games.into());
    visitor.visit("Record", records.into());
    visitor.visit("Dialect", vec![Dialect::Modern, Dialect::Qf]);
    visitor.visit("Ending", vec![Ending::Goal, Ending::Aborted]);
}

fn of_variants(visitor: &mut impl Visit) {
    let record: variant::Record = "[Teams \"yes\"]\n[Size \"10x10\"]\nf2 -west {gone} i9h".parse().unwrap();
    let (position, mut game) = (record.position(), record.to_game());
    game.undo();
    visitor.visit("variant::Size", vec![variant::Size::LARGEST]);
    visitor.visit("variant::Rules", vec![record.rules(), variant::Rules::PINKO_PALLINO]);
    visitor.visit("variant::Position", vec![position]);
    visitor.visit("variant::MoveSet", vec![position.legal_moves()]);
    visitor.visit("variant::WallSet", vec![position.walls()]);
    visitor.visit("variant::ActionSpace", vec![variant::ActionSpace::new(position.size())]);
    visitor.visit("variant::Entry", record.entries().collect());
    visitor.visit("variant::Game", vec![game]);
    visitor.visit("variant::Record", vec![record]);
    visitor.visit("LeaveError", vec![variant::LeaveError::NotPlaying(West), variant::LeaveError::GameOfTwo]);
    visitor.visit("variant::PathCache", vec![variant::PathCache::new(&position)]);
    let some = variant::PartialRules::NONE
        .with_size(position.size())
        .with_seating(variant::Seating::Teams)
        .with_first(North);
    let others = variant::PartialRules::NONE.with_seating(variant::Seating::Three).with_walls(0);
    visitor.visit("PartialRules", vec![some, others.with_variant(variant::Variant::PinkoPallino)]);
}

fn of_the_referee(visitor: &mut impl Visit) {
    let control = TimeControl::new(Millis::new(60_000), Millis::new(500));
    let full =
        Settings::default().with_time_control(Some(control)).with_ply_cap(Some(9)).with_start(Millis::new(5));
    let untimed = Settings::default().with_time_control(None);
    let play = Event::Move { seat: South, ply: 1, mv: moves(["e3h"])[0] };
    let after = |settings, events: &[Event]| {
        let mut referee = Referee::new(settings, Millis::ZERO).unwrap();
        events.iter().for_each(|&event| _ = referee.handle(Millis::new(1000), event).verdict().unwrap());
        referee
    };
    let referees = [
        after(untimed, &[]),
        after(full, &[play, Event::Disconnect(North)]),
        after(untimed, &[play, Event::Disconnect(South), Event::Abort]),
        after(full, &[Event::Disconnect(South), Event::Disconnect(North), Event::Resign(North)]),
    ];
    visitor.visit("Millis", vec![Millis::ZERO, Millis::new(1 << 60)]);
    visitor.visit("TimeControl", vec![control]);
    visitor.visit("Settings", vec![Settings::default(), untimed, full]);
    visitor.visit("Outcome", referees.iter().filter_map(Referee::outcome).collect());
    visitor.visit("Event", vec![Event::Tick, play, Event::Leave(North)]);
    visitor.visit("Accepted", vec![Accepted::Played, Accepted::Noted]);
    let illegal = Refusal::Illegal(IllegalMove::TooFar(Square::E1));
    visitor.visit("Refusal", vec![Refusal::GameOver, Refusal::WrongPly(3), illegal]);
    let rooms = rooms();
    let snapshots =
        referees.iter().map(Referee::snapshot).chain(rooms.iter().map(variant::Referee::snapshot));
    visitor.visit("Snapshot", snapshots.collect());
    visitor.visit("variant::Settings", rooms.iter().map(|room| room.settings().clone()).collect());
    visitor.visit("Departure", rooms[1].departures().to_vec());
    let events = [Event::Leave(West), Event::Resign(South), Event::Abort];
    visitor.visit("Reply", events.map(|event| rooms[1].clone().handle(Millis::new(30), event)).into());
}

/// Games that need version 2: one with every `None`, one with all that a game can have, and that one ended.
pub fn rooms() -> [variant::Referee; 3] {
    let bare = variant::Settings::new(variant::Rules::PINKO_PALLINO).with_time_control(None);
    let full = variant::Settings::new(Rules::FOUR_PLAYERS.into())
        .with_position(" / / e1 a5 e9 i5 / 5 5 5 1 / 1".parse().unwrap())
        .unwrap()
        .with_time_control_for(East, None)
        .with_ply_cap(Some(9))
        .with_start(Millis::new(5))
        .with_tag("Event", "Café")
        .unwrap();
    let [bare, mut live] =
        [bare, full].map(|settings| variant::Referee::new(settings, Millis::ZERO).unwrap());
    let play = |seat, ply, name| Event::Move { seat, ply, mv: moves([name])[0] };
    let events = [
        Event::Leave(West),
        play(South, 1, "e3h"),
        play(North, 2, "e8"),
        Event::Takeback { plies: 1 },
        Event::Disconnect(East),
    ];
    for (event, now) in events.into_iter().zip(10..) {
        live.handle(Millis::new(now), event).verdict().unwrap();
    }
    let mut ended = live.clone();
    let _ = ended.handle(Millis::new(20), Event::Abort);
    [bare, live, ended]
}
