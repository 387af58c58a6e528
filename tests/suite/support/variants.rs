//! Games of every variant from arbitrary choices, and what it means to agree with the reference on them.

use arbitrary::Arbitrary;
use quoridor::notation::{Dialect, RecordReader};
use quoridor::variant::{self, Entry, Game, PathCache, Record, Rules, Seating, Setup, Size, Variant};
use quoridor::{GameState, IllegalMove, Move, Player};

use super::bridge::{cell, player, square, to_move, wall};
use super::reference::{Action, Board, Fence, Position};
use super::script::{AnySetup, Choice};

/// Any bytes make some game.
#[derive(Arbitrary, Clone, Copy, Debug)]
pub struct AnyGame {
    pub width: u8,
    pub height: u8,
    pub seating: u8,
    pub diagonals: bool,
    pub walls: u8,
    pub first: u8,
}

impl AnyGame {
    pub fn start(self) -> Position {
        // Small sides, where pawns meet, and the largest, where squares could wrap, come up most.
        let side = |byte: u8| match byte {
            0..128 => 3 + i32::from(byte % 14),
            128..208 => 3 + i32::from(byte % 3),
            _ => 16,
        };
        let mut board = Board::new(side(self.width), side(self.height));
        board.diagonals = self.diagonals;
        let (players, teams) = [(2, false), (3, false), (4, false), (4, true)][usize::from(self.seating % 4)];
        Position {
            teams,
            ..Position::start(board, players, self.walls % 64, usize::from(self.first) % players)
        }
    }
}

/// The rules of the game that starts at `start`.
pub fn rules(start: &Position) -> Rules {
    let size = Size::new(start.board.width as u8, start.board.height as u8).unwrap();
    let seating = if start.teams { Seating::Teams } else { start.pawns.len().try_into().unwrap() };
    Rules::new(size, seating)
        .with_variant(if start.board.diagonals { Variant::PinkoPallino } else { Variant::Quoridor })
        .with_walls(start.hands[0].into())
        .and_then(|rules| rules.with_first(player(start, start.turn)))
        .unwrap()
}

#[derive(Arbitrary, Clone, Debug)]
pub struct VariantScript {
    pub game: AnyGame,
    /// Before each move, the seat with this number tries to leave, if there is one.
    pub turns: Vec<(u8, Choice)>,
}

impl VariantScript {
    /// The moves and leavings that the reference allows.
    pub fn entries(&self) -> Vec<Entry> {
        let (mut position, mut entries) = (self.game.start(), Vec::new());
        for &(leaver, choice) in &self.turns {
            if position.leave(leaver.into()) {
                entries.push(Entry::Leave(player(&position, leaver.into())));
            }
            let Some(action) = choice.in_position(&position) else { break };
            position.play(action);
            entries.push(to_move(action).into());
        }
        entries
    }

    /// Plays it on both, and calls `check` on the start and after each change.
    pub fn along(
        &self,
        mut check: impl FnMut(&variant::Position, &Position),
    ) -> (variant::Position, Position) {
        let (cache, expected) = self.along_a_cache(|cache, expected| check(cache.position(), expected));
        (*cache.position(), expected)
    }

    pub fn along_a_cache(&self, mut check: impl FnMut(&PathCache, &Position)) -> (PathCache, Position) {
        let mut expected = self.game.start();
        let mut position = variant::Position::new(rules(&expected));
        let mut cache = PathCache::new(&position);
        check(&cache, &expected);
        for &(leaver, choice) in &self.turns {
            if usize::from(leaver) < expected.pawns.len() {
                let leaving = player(&expected, leaver.into());
                let left = position.leave(leaving);
                assert_eq!(left.is_ok(), expected.leave(leaver.into()), "{left:?} in {position:?}");
                assert_eq!((cache.leave(leaving), cache.position()), (left, &position));
                check(&cache, &expected);
            }
            let Some(action) = choice.in_position(&expected) else { break };
            position.play(to_move(action)).unwrap();
            assert_eq!((cache.play(to_move(action)), cache.position()), (Ok(()), &position));
            expected.play(action);
            check(&cache, &expected);
        }
        (cache, expected)
    }
}

/// The same pieces, players, turn and winner.
pub fn same_position(position: &variant::Position, expected: &Position) {
    assert!(position.walls().iter().eq(expected.board.walls().map(wall)), "{position:?}");
    assert!(
        position.players().iter().eq(expected.seats().map(|seat| player(expected, seat))),
        "{position:?}"
    );
    assert_eq!(position.turn(), player(expected, expected.turn), "{position:?}");
    assert_eq!(position.winner(), expected.winner().map(|seat| player(expected, seat)), "{position:?}");
    for anyone in [Player::South, Player::West, Player::North, Player::East] {
        let seat = expected.seats().find(|&seat| player(expected, seat) == anyone);
        assert_eq!(position.pawn(anyone), seat.map(|seat| square(expected.pawns[seat])), "{position:?}");
        assert_eq!(position.walls_left(anyone), seat.map_or(0, |seat| expected.hands[seat]), "{position:?}");
        assert_eq!(position.distance(anyone).is_some(), seat.is_some(), "{position:?}");
        let to_move =
            seat.filter(|_| expected.winner().is_none()).map(|turn| Position { turn, ..expected.clone() });
        let squares = to_move.map(|supposed| supposed.pawn_moves()).unwrap_or_default();
        assert!(position.pawn_moves_of(anyone).iter().map(cell).eq(squares), "{anyone} in {position:?}");
    }
}

/// The same legal moves in the same order, and the same verdict on each wall alone.
pub fn same_moves(position: &variant::Position, expected: &Position) {
    has_these_moves(position, expected, expected.legal_actions().into_iter().map(to_move).collect());
}

fn has_these_moves(position: &variant::Position, expected: &Position, legal: Vec<Move>) {
    let moves = position.legal_moves();
    assert_eq!(moves.iter().collect::<Vec<_>>(), legal, "{position:?}");
    assert_eq!(*moves.to_list(), *legal, "{position:?}");
    assert!(
        (0..=moves.len()).map(|index| moves.nth(index)).eq(legal.iter().copied().map(Some).chain([None]))
    );
    assert_eq!(legal.is_empty(), position.winner().is_some(), "{position:?}");
    for mv in expected.board.slots().map(|fence| wall(fence).into()) {
        assert_eq!(position.is_legal(mv), legal.binary_search(&mv).is_ok(), "{mv} in {position:?}");
    }
}

/// The same verdict on all 768 moves that have a name, with the right players and walls to blame.
/// It takes in [`same_moves`].
pub fn same_verdicts(position: &variant::Position, expected: &Position) {
    let lying = |at| [false, true].map(|vertical| Action::Wall(Fence { vertical, at }));
    let (legal, mut allowed) = (position.legal_moves(), Vec::new());
    for action in Board::new(16, 16).cells().flat_map(|at| lying(at).into_iter().chain([Action::Pawn(at)])) {
        let (mv, mut after) = (to_move(action), *position);
        let verdict = after.play(mv);
        assert_eq!(verdict.err().map(IllegalMove::code), expected.refusal(action), "{mv} in {position:?}");
        assert_eq!((legal.contains(mv), after != *position), (verdict.is_ok(), verdict.is_ok()), "{mv}");
        if let (Err(IllegalMove::WallSealsPlayer(players)), Action::Wall(fence)) = (verdict, action) {
            let sealed = expected.sealed_on(&expected.board.with(fence));
            assert!(
                players.iter().eq(sealed.into_iter().map(|seat| player(expected, seat))),
                "{mv} in {position:?}"
            );
        }
        let blamed = verdict.err().and_then(IllegalMove::wall);
        assert!(blamed.is_none_or(|wall| position.walls().contains(wall)), "{mv} in {position:?}");
        allowed.extend(verdict.is_ok().then_some(mv));
    }
    allowed.sort();
    has_these_moves(position, expected, allowed);
}

/// A position equals itself rebuilt from its parts and from its string, in every way that shows.
pub fn survives_rebuilding(position: &variant::Position) {
    for rebuilt in [Setup::from(*position).build().unwrap(), position.to_string().parse().unwrap()] {
        assert_eq!((rebuilt, rebuilt.winner()), (*position, position.winner()));
        assert_eq!(rebuilt.legal_moves(), position.legal_moves(), "{position:?}");
        assert_eq!(rebuilt.placeable_walls(), position.placeable_walls(), "{position:?}");
        assert_eq!(rebuilt.position_hash(), position.position_hash(), "{position:?}");
    }
}

/// A `GameState` reads the position's string exactly when it can hold it, and then answers alike.
pub fn same_as_a_game_state(position: &variant::Position) {
    assert_eq!(position.to_string().parse::<GameState>().ok(), position.to_standard(), "{position:?}");
    let Some(state) = position.to_standard() else { return };
    assert_eq!(variant::Position::from(state), *position);
    assert_eq!(variant::MoveSet::from(state.legal_moves()), position.legal_moves(), "{state:?}");
    assert_eq!((state.to_string(), state.position_hash()), (position.to_string(), position.position_hash()));
    assert_eq!(state.drawing().to_string(), position.drawing().to_string());
    for at in Size::LARGEST.squares() {
        for mv in [at.into(), quoridor::Wall::horizontal(at).into(), quoridor::Wall::vertical(at).into()] {
            assert_eq!(state.after(mv).map(variant::Position::from), position.after(mv), "{mv} in {state:?}");
        }
    }
}

/// A setup is refused exactly when the reference refuses it, and is otherwise the same position.
pub fn same_setup(game: AnyGame, pieces: &AnySetup) {
    let (parts, walls) = pieces.parts_on(game.start());
    let seated = parts.seats().fold(Setup::new(rules(&parts)), |setup, seat| {
        let player = player(&parts, seat);
        setup.with_pawn(player, square(parts.pawns[seat])).with_walls_left(player, parts.hands[seat])
    });
    let built = walls.iter().fold(seated, |setup, &fence| setup.with_wall(wall(fence))).build();
    let expected = parts.set_up(&walls);
    assert_eq!(built.is_ok(), expected.is_some(), "{built:?}");
    if let Some((position, expected)) = built.ok().zip(expected) {
        same_position(&position, &expected);
        same_moves(&position, &expected);
        survives_rebuilding(&position);
    }
}

/// A game gives each position again, by ply and by undoing, and redoes to where it was.
pub fn game_steps_back_and_forth(script: &VariantScript) -> Game {
    let mut game = Game::new(rules(&script.game.start()));
    let mut positions = vec![game.position()];
    let entries = script.entries();
    for &entry in &entries {
        game.enter(entry).unwrap();
        positions.push(game.position());
    }
    let whole = game.clone();
    while let Some(position) = positions.pop() {
        assert_eq!(game.position(), position);
        assert_eq!(
            game.occurrences(&position),
            1 + positions.iter().filter(|&&other| other == position).count()
        );
        if !matches!(game.undone().next(), Some(Entry::Leave(_))) {
            assert_eq!(whole.position_at(game.moves().len()), Some(position));
        }
        assert_eq!(game.undo().is_some(), !positions.is_empty());
    }
    for plies in [whole.moves().len() / 2, 0, whole.moves().len()] {
        assert!(game.seek(plies) && Some(game.position()) == whole.position_at(plies));
    }
    assert!(!game.seek(whole.moves().len() + 1) && game.entries().eq(entries) && game == whole);
    game
}

/// Twice over, in each dialect that is written, a record is read back the same.
pub fn record_survives_writing(record: &Record) {
    for dialect in [Dialect::Modern, Dialect::Glendenning, Dialect::Prefix, Dialect::Northwest] {
        let text = (record.to_text(dialect).unwrap() + "\n\n").repeat(2);
        let readings: Vec<_> = RecordReader::new().with_dialect(dialect).readings(&text).collect();
        assert!(readings.iter().map(|reading| reading.record()).eq([Ok(record); 2]), "{text}{readings:?}");
    }
}

/// The writer's own form is read by a short cut. A line end leaves that form, and must change nothing.
pub fn short_cut_changes_nothing(text: &str) {
    let with_an_end = format!("{text}\n");
    assert_eq!(text.parse::<GameState>().ok(), with_an_end.parse().ok(), "{text}");
    assert_eq!(text.parse::<variant::Position>().ok(), with_an_end.parse().ok(), "{text}");
}
