//! Answers that other programs gave.

use std::collections::BTreeSet;

use quoridor::variant::{Entry, PathCache, Position, Rules, Variant};
use quoridor::{IllegalMove, Move};

use super::after;
use crate::helpers::{in_repository, moves, mv, names, outside_data, read};

/// From `11x11-2p-20w-pinko` or `11x11,2,20,pinko`.
fn start(name: &str) -> Position {
    let parts: Vec<&str> = name.trim().split(['-', ',']).collect();
    let number = |index: usize| parts[index].trim_end_matches(['p', 'w']).parse::<u32>().unwrap();
    let rules = Rules::new(parts[0].parse().unwrap(), (number(1) as usize).try_into().unwrap());
    let variant = if parts.contains(&"pinko") { Variant::PinkoPallino } else { Variant::Quoridor };
    Position::new(rules.with_walls(number(2)).unwrap().with_variant(variant))
}

#[test]
fn perft() {
    let table = read(in_repository("tests/data/variants/perft.txt"));
    for line in table.lines() {
        let [game, played, counts] = line.split(';').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let position = after(start(game), played);
        let depths = 1..=counts.split_whitespace().count() as u32;
        assert_eq!(names(depths.map(|depth| position.perft(depth).unwrap())), counts.trim(), "{line}");
    }
    assert_eq!(table.lines().count(), 4);
}

/// A line is `moves played ; legal moves ; walls refused only for sealing ; distances`.
#[test]
fn recorded_cases() {
    let folders = ["tests/data/variants", "tests/data/cases"].map(in_repository);
    let paths =
        folders.iter().flat_map(|folder| folder.read_dir().unwrap()).map(|entry| entry.unwrap().path());
    let paths: Vec<_> = paths.filter(|path| !path.ends_with("perft.txt")).collect();
    assert_eq!(paths.len(), 11 + 14);
    for path in paths {
        let start = start(path.file_stem().unwrap().to_str().unwrap());
        for line in read(&path).lines() {
            let [played, legal, sealing, distances] = line.split(';').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            let position = after(start, played);
            let seals = |&mv: &Move| matches!(position.check(mv), Err(IllegalMove::WallSealsPlayer(_)));
            let sealing_walls = start.placeable_walls().iter().map(Move::Wall).filter(seals);
            let mut cache = PathCache::new(&start);
            for entry in played.split_whitespace() {
                match entry.parse().unwrap() {
                    Entry::Leave(player) => cache.leave(player).unwrap(),
                    _ => cache.play(mv(entry)).unwrap(),
                }
            }
            let found = position.players().iter().map(|player| position.distance(player).unwrap());
            let kept = position.players().iter().map(|player| cache.distance(player).unwrap());
            assert_eq!(
                BTreeSet::from_iter(position.legal_moves()),
                BTreeSet::from_iter(moves(legal)),
                "{line}"
            );
            assert_eq!(BTreeSet::from_iter(sealing_walls), BTreeSet::from_iter(moves(sealing)), "{line}");
            assert_eq!([names(found), names(kept)], [distances.trim(); 2], "{line}");
        }
    }
}

/// Random games played by OpenSpiel 2.0.2 (Google DeepMind). A ply is `move played:every,legal,move`.
#[test]
fn openspiel_games_on_11x11() {
    let Some(file) = outside_data("variants/openspiel-11x11-2p-15w.tsv") else { return };
    for game in read(file).lines() {
        let mut position = start("11x11-2p-15w");
        for (played, legal) in game.split('\t').map(|ply| ply.split_once(':').unwrap()) {
            assert_eq!(
                BTreeSet::from_iter(position.legal_moves()),
                legal.split(',').map(mv).collect(),
                "{position:?}"
            );
            position.play(mv(played)).unwrap();
        }
    }
}
