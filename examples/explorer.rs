//! An opening explorer: what was played after some moves, and how it went. Games that reach a position by another
//! order of moves, or reach its mirror image, count too.
//! `cargo run --release --example explorer -- examples/games.txt e2 e8`

use std::collections::BTreeMap;
use std::error::Error;

use quoridor::Move;
use quoridor::notation::RecordReader;
use quoridor::variant::{Entry, Position};

#[derive(Default)]
struct Tally {
    games: u32,
    wins: u32,
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let text = std::fs::read(args.next().ok_or("give a file of games, and then any moves")?)?;
    let mut asked = Position::default();
    for name in args {
        asked.play(name.parse()?)?;
    }
    let (wanted, to_canonical) = asked.canonical();

    let mut replies = BTreeMap::<String, Tally>::new();
    for reading in RecordReader::new().readings(&text) {
        let record = match reading.record() {
            Ok(record) => record,
            Err(error) => {
                eprintln!("left out: {error}");
                continue;
            }
        };
        let mut position = record.start();
        for entry in record.entries() {
            let (canonical, symmetry) = position.canonical();
            if canonical == wanted
                && let Entry::Move(mv) = entry
            {
                // From the game's board to the canonical one, and from there to the one that was asked about.
                let seen: Option<Move> = (symmetry.of_variant_move(mv, position.size()))
                    .and_then(|mv| to_canonical.inverse().of_variant_move(mv, wanted.size()));
                let tally = replies.entry(seen.ok_or("the move is off the board")?.to_string()).or_default();
                tally.games += 1;
                tally.wins += u32::from(record.winner() == Some(position.turn()));
                break;
            }
            position.enter(entry)?;
        }
    }
    let mut replies = Vec::from_iter(replies);
    replies.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.games));
    for (mv, Tally { games, wins }) in replies {
        println!("{mv:4} played {games}, won {wins}");
    }
    Ok(())
}
