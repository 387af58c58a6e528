//! Records of every variant, with tags and comments made of words that mean something to the reader.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use quoridor::variant::{Entry, Game, Position, Record, Rules, Seating, Size, Variant};
use quoridor::{Ending, Move, Player, notation};

/// Names of rules, names that look like them, and names that forums and other formats use.
#[rustfmt::skip]
const TAG_NAMES: &[&str] = &[
    "Event", "Teams", "teams", "Variant", "VARIANT", "FEN", "Wall", "Szie", "board_size", "Start", "seating",
    "winner", "opening", "moves", "Result_text", "e2", "code", "b", "pass", "playmove", "Café", "TimeControl",
];

#[rustfmt::skip]
const PHRASES: &[&str] = &[
    "yes", " yes", "\nTRUE", "pinko-pallino", "Pinko Pallino", "no", "standard", "", " ", "5x5", "3", "south",
    "1-0", "0-0-1", "*", "North resigns", "-west", "e2 e8", "1. e2", "Game 1: e2", "Ann vs Bo", "2026-01-02",
    " / / e4 e6 / 7 8 / 2", "walls: 0", "playmove", "genmove b", "id,moves", "\"moves\": [\"e2\"]",
    "'moves': 'e2'", "moves: [e2]", "\\rtf1", "%PDF-", "<?xml", "(;", "Move=[", "```", "[code]", "# ", "{", "}",
    "(", ")", "[", "]", "\"", "”", "\\", "\\u0079", "\n", "\r\n", "\t", "\0", "\x1b[1m", "\u{feff}", "é",
];

const PLAYERS: [Player; 4] = [Player::South, Player::West, Player::North, Player::East];

pub fn any_text() -> impl Strategy<Value = String> {
    prop_oneof![
        1 => select(&PHRASES[..5]).prop_map(String::from),
        3 => vec(select(PHRASES), 1..4).prop_map(|phrases| phrases.concat()),
    ]
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let side = || select(&[3_u8, 4, 5, 9, 9, 9, 11, 16][..]);
    let seating = select(&[Seating::Two, Seating::Two, Seating::Three, Seating::Four, Seating::Teams][..]);
    let variant = select(&[Variant::Quoridor, Variant::Quoridor, Variant::PinkoPallino][..]);
    let walls = select(&[0, 1, 5, 10, 20, 255][..]);
    let any = (side(), side(), seating, variant, walls, 0..4_usize).prop_map(
        |(width, height, seating, variant, walls, first)| {
            let rules = Rules::new(Size::new(width, height).unwrap(), seating).with_variant(variant);
            let players = seating.players();
            rules.with_walls(walls).unwrap().with_first(players[first % players.len()]).unwrap()
        },
    );
    prop_oneof![1 => Just(Rules::STANDARD), 4 => any]
}

/// Now and then a leaving, often a step towards the goal, and otherwise any move.
fn entry(position: &Position, bits: u64) -> Option<Entry> {
    let step = || position.path(position.turn()).next().map(Move::Pawn).filter(|&mv| position.is_legal(mv));
    match bits % 16 {
        0 => Some(Entry::Leave(PLAYERS[bits as usize / 16 % 4])),
        1..8 => step().map(Entry::Move),
        _ => position.legal_moves().choose(bits).map(Entry::Move),
    }
}

fn played(mut game: Game, choices: &[u64]) -> Game {
    for &bits in choices {
        // A refused leaving changes nothing.
        let _ = entry(&game.position(), bits).map(|entry| game.enter(entry));
    }
    game
}

/// Many have no moves, and many start from a position, which may be won.
fn any_game() -> impl Strategy<Value = Game> {
    let choices = |none| prop_oneof![none => Just(Vec::new()), 2 => vec(any::<u64>(), 1..4), 2 => vec(any::<u64>(), 4..50)];
    (any_rules(), choices(8), choices(3)).prop_map(|(rules, before, after)| {
        let start = played(Game::new(rules), &before).position();
        played(Game::from_position(rules, start).unwrap(), &after)
    })
}

/// Whatever a record refuses is left out.
pub fn any_record() -> impl Strategy<Value = Record> {
    use Ending::{Aborted, Disconnection, Resignation, Time, Walkover};
    let winner = proptest::option::of(select(&PLAYERS[..]));
    let ending = proptest::option::of(select(&[Time, Walkover, Disconnection, Resignation, Aborted][..]));
    let name = prop_oneof![select(&TAG_NAMES[1..5]), select(TAG_NAMES)];
    let (tags, comments) = (vec((name, any_text()), 0..3), vec((0..5_usize, any_text()), 0..3));
    (any_game(), winner, ending, tags, comments).prop_map(|(game, winner, ending, tags, comments)| {
        let mut record = Record::new(&game);
        let _ = record.set_result(winner, ending);
        comments.iter().for_each(|(plies, text)| record.add_comment(*plies, text).unwrap());
        // A standard record takes tags that the other refuses, and turns into it.
        for (name, value) in &tags {
            if let Some(mut standard) = record.clone().into_standard() {
                notation::Record::add_tag(&mut standard, name, value).unwrap();
                record = standard.into();
            } else {
                let _ = record.add_tag(name, value);
            }
        }
        record
    })
}
