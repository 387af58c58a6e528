//! Writes the Rust part of a release's golden folder, which `GOLDEN` names. `.ci/golden` runs it.

#[path = "suite/released/facts.rs"]
mod facts;
#[path = "serde_formats/samples.rs"]
mod samples;
#[path = "serde_formats/shapes.rs"]
#[expect(dead_code, reason = "this only writes, and in two shapes")]
mod shapes;

use quoridor::notation::Dialect;
use quoridor::referee::{Event, Millis, Settings};
use quoridor::variant::{Position, Record, Referee};
use quoridor::{GameState, Player};
use serde_json::{Value, json};

use self::samples::{Stored, Visit};
use self::shapes::{Format, Plain, Tagged};

const POSITIONS: [&str; 7] = [
    "d4f4e7 / a2a8 / e4 e6 / 7 8 / 2",
    "a1 / / c1 a3 c5 e3 / 1 2 2 255 / 2 / 5x5",
    "/ b2 / a4 c2 / 0 1 / 2 / 3x4",
    "c3 / a1 / c2 a3 c5 / 2 1 0 / 3 / 5x5",
    "a3 / / b1 - c4 d3 / 1 - 2 0 / 4 / 4x4 / teams",
    "a2 / d4 / b2 c5 / 4 3 / 1 / 5x5 / pinko-pallino",
    "o2 / a1 / p2 a3 / 0 60 / 1 / 16x3",
];

const RECORDS: [&str; 6] = [
    "[Event \"\\\"Café\\\"\"]\ne2 {a note} e8 e3h North resigns",
    "[Players \"3\"]\n[Ending \"time\"]\ne2 -west a1h -south",
    "[Teams \"yes\"]\n[Size \"10x10\"]\n[First \"west\"]\nb6 -north {gone} i9h",
    "[Variant \"pinko-pallino\"]\ng2 f3h",
    "[Size \"16x16\"]\n[Walls \"60\"]\no15v a10h",
    "[Position \"a1 / / c4 - c2 e3 / 2 - 2 1 / 1 / 5x5\"]\nc5",
];

fn write(name: &str, lines: impl IntoIterator<Item = impl std::fmt::Display>) {
    let text: String = lines.into_iter().map(|line| format!("{line}\n")).collect();
    std::fs::write(std::path::Path::new(&std::env::var("GOLDEN").unwrap()).join(name), text).unwrap();
}

#[test]
fn positions() {
    let line = |position: Position| json!({"stored": position, "facts": facts::of_position(&position)});
    write("positions.jsonl", POSITIONS.map(|text| line(text.parse().unwrap())));
    let line = |state: GameState| json!({"stored": state.to_bytes(), "facts": facts::of_state(&state)});
    write("bytes.jsonl", POSITIONS.iter().filter_map(|text| text.parse().ok()).map(line));
}

#[test]
fn records() {
    let line = |record: Record| {
        // A QF code holds the moves alone, and Lode's notation is not written.
        let dialects = [Dialect::Modern, Dialect::Glendenning, Dialect::Prefix, Dialect::Northwest];
        let stored = dialects.map(|dialect| (dialect, record.to_text(dialect).unwrap()));
        json!({"stored": stored, "facts": facts::of_record(&record)})
    };
    write("records.jsonl", RECORDS.map(|text| line(text.parse().unwrap())));
}

#[test]
fn snapshots() {
    let mut two = Referee::from(quoridor::referee::Referee::new(Settings::default(), Millis::ZERO).unwrap());
    let first = Event::Move { seat: Player::South, ply: 1, mv: "e3h".parse().unwrap() };
    two.handle(Millis::new(2000), first).verdict().unwrap();
    two.handle(Millis::new(2500), Event::Disconnect(Player::North)).verdict().unwrap();
    let line =
        |snapshot, referee| -> Value { json!({"stored": snapshot, "facts": facts::of_referee(referee)}) };
    let rooms = samples::rooms();
    let lines = rooms.iter().chain([&two]).map(|referee| line(referee.snapshot(), referee));
    write("snapshots.jsonl", lines.chain([line(two.snapshot_for_takebacks(), &two)]));
}

/// Lines as `tests/serde_formats` reads them.
struct Lines(Vec<String>);

impl Visit for Lines {
    fn visit<T: Stored>(&mut self, name: &str, values: Vec<T>) {
        for (index, value) in values.iter().enumerate() {
            let plain = Format::ALL.map(|format| ("plain", format, format.write(&Plain { value })));
            // Serde buffers this one, which is where a binary form could be taken for a readable one.
            let tagged = ("tagged", Format::MessagePack, Format::MessagePack.write(&Tagged::Held { value }));
            for (shape, format, bytes) in plain.into_iter().chain([tagged]) {
                self.0.push(format!("{name} {index} {shape} {format:?}\t{}", facts::hex(&bytes.unwrap())));
            }
        }
    }
}

#[test]
fn serde_forms() {
    let mut lines = Lines(Vec::new());
    samples::visit_all(&mut lines);
    write("serde.txt", lines.0);
}
