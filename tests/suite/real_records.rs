//! Games of people and engines, found in public repositories. They are not ours to distribute.

use quoridor::Ending;
use quoridor::notation::{Dialect, Record, RecordError, RecordReader};

use crate::helpers::{names, outside_data, read, rules};

fn all(reader: RecordReader, file: &str) -> Option<Vec<Result<Record, RecordError>>> {
    Some(reader.read(read(outside_data("records")?.join(file)).as_bytes()).collect())
}

fn legal(reader: RecordReader, file: &str) -> Option<Vec<Record>> {
    Some(all(reader, file)?.into_iter().map(Result::unwrap).collect())
}

#[test]
fn modern_records() {
    let (standard, seven) = (RecordReader::new(), RecordReader::new().with_rules(rules("7x7", 2, 8)));
    let won = [
        (standard, "modern/titanium-vs-claustrophobia.txt", 80),
        (standard, "modern/titanium-vs-gorisanson.txt", 30),
        (standard, "saved/numbered.txt", 4),
        (seven, "saved/numbered-7x7-8w.txt", 7),
    ];
    for (reader, file, count) in won {
        let Some(records) = legal(reader, file) else { return };
        assert_eq!(
            records.iter().map(Record::ending).collect::<Vec<_>>(),
            vec![Some(Ending::Goal); count],
            "{file}"
        );
    }
    let arena = legal(standard, "modern/board-game-arena.txt").unwrap();
    assert_eq!((arena.len(), Some(arena)), (4, legal(standard, "saved/board-game-arena.txt")));
    assert!(
        matches!(&legal(standard, "saved/one-turn-a-line.txt").unwrap()[..], [only] if only.moves().len() == 6)
    );
    let late = all(standard, "saved/move-after-the-win.txt").unwrap();
    assert!(matches!(&late[..], [Err(error)] if (error.code(), error.ply()) == ("game_over", 16)));
}

#[test]
fn records_in_other_dialects() {
    let records = |dialect: Dialect| {
        legal(RecordReader::new().with_dialect(dialect), &format!("dialects/{dialect}.txt"))
    };
    let Some(thesis) = records(Dialect::Glendenning) else { return };
    assert_eq!((thesis.len(), names(&thesis[0].moves()[..9]).as_str()), (1, "e2 e8 e3 e7 e4 e6 e3h e6h f4v"));
    assert_eq!(records(Dialect::Prefix).unwrap().len(), 2);
    assert!(records(Dialect::Lode).unwrap().iter().map(Record::ending).eq([Some(Ending::Resignation), None]));
    let codes = records(Dialect::Qf).unwrap();
    assert!(codes.iter().map(|record| record.moves().len()).eq([0, 0, 0, 0, 0, 6]));
    assert_eq!(
        [codes[0].state().to_string(), codes[5].to_string()],
        ["d3e6 / / e4 e6 / 9 9 / 1", "e2 d2h f2 e8 e7v e7"]
    );
}
