//! Small boards in full, where nothing can hide.

use std::collections::{HashMap, HashSet};

use quoridor::{GameState, IllegalMove, PathCache};

use crate::support::agreement::{has_these_moves, same_position, same_verdict};
use crate::support::bridge::{self, player, to_move, wall};
use crate::support::caches::standard::same_paths;
use crate::support::reference::{Action, Board, Cell, Distances, Fence, Position, Side};

const SIDES: [Side; 4] = [Side::South, Side::West, Side::North, Side::East];

/// A layout, with the reference's searches for it and for each wall that could be added.
struct Layout {
    board: Board,
    walls: Vec<Fence>,
    now: [Distances; 4],
    with_wall: Vec<(Fence, [Distances; 4])>,
}

impl Layout {
    fn new(board: Board) -> Self {
        let search = |board: Board| SIDES.map(|side| board.distances(side));
        let fitting = board.slots().filter(|&fence| board.fits(fence));
        let with_wall = fitting.map(|fence| (fence, search(board.with(fence)))).collect();
        Self { board, walls: board.walls().collect(), now: search(board), with_wall }
    }

    /// Puts one pawn on `cell`, and the others where they have a path, off their goal if possible.
    /// `None` if the walls leave them no such squares, or only ones that make two winners.
    fn seat(&self, side: Side, cell: Cell) -> Option<Position> {
        let players = if matches!(side, Side::South | Side::North) { 2 } else { 4 };
        let mut position = Position::start(self.board, players, 1, 0);
        let mut taken = vec![cell];
        let mut winners = usize::from(self.board.is_goal(side, cell));
        for seat in position.seats() {
            position.pawns[seat] = cell;
            if position.side(seat) != side {
                let distances = &self.now[position.side(seat) as usize];
                let free = self.board.cells().filter(|cell| !taken.contains(cell));
                let (distance, furthest) =
                    free.filter_map(|cell| Some((distances.from(cell)?, cell))).max()?;
                position.pawns[seat] = furthest;
                taken.push(furthest);
                winners += usize::from(distance == 0);
            }
        }
        (winners < 2).then_some(position)
    }

    /// Gives how many pawn placings were checked.
    fn check(&self) -> usize {
        let placings = SIDES.into_iter().flat_map(|side| self.board.cells().map(move |cell| (side, cell)));
        placings
            .filter_map(|(side, cell)| self.seat(side, cell))
            .map(|position| self.check_position(&position))
            .count()
    }

    fn check_position(&self, position: &Position) {
        let sealed = |searches: &[Distances; 4]| {
            let seats = position
                .seats()
                .filter(|&seat| searches[position.side(seat) as usize].from(position.pawns[seat]).is_none());
            seats.map(|seat| player(position, seat)).collect::<quoridor::PlayerSet>()
        };
        let nobody = quoridor::PlayerSet::default();
        let built = bridge::set_up(position, &self.walls);
        assert_eq!(built.is_ok(), sealed(&self.now) == nobody, "{position:?}");
        let Ok(state) = built else { return };

        let placeable = self.with_wall.iter().filter(|(_, searches)| sealed(searches) == nobody);
        assert!(state.placeable_walls().iter().eq(placeable.map(|&(fence, _)| wall(fence))), "{state:?}");
        for (fence, searches) in self.with_wall.iter().filter(|_| state.winner().is_none()) {
            let players = sealed(searches);
            let expected =
                if players == nobody { Ok(()) } else { Err(IllegalMove::WallSealsPlayer(players)) };
            assert_eq!(state.check(wall(*fence).into()), expected, "{fence:?} in {state:?}");
        }
    }
}

/// Checks every layout that adds some of `slots` to `board`. Counts the layouts and pawn placings.
fn check_layouts(board: Board, slots: &[Fence]) -> (usize, usize) {
    let mut counts = (1, Layout::new(board).check());
    for (index, &fence) in slots.iter().enumerate().filter(|&(_, &fence)| board.fits(fence)) {
        let (layouts, placings) = check_layouts(board.with(fence), &slots[index + 1..]);
        counts = (counts.0 + layouts, counts.1 + placings);
    }
    counts
}

fn check_board(width: i32, height: i32, expected_layouts: usize) {
    let board = Board::new(width, height);
    let (layouts, placings) = check_layouts(board, &board.slots().collect::<Vec<_>>());
    let possible = layouts * board.cells().count() * SIDES.len();
    println!("{layouts} layouts, {placings} of {possible} pawn placings");
    assert_eq!(layouts, expected_layouts);
    assert!(placings * 10 > possible * 9, "{placings} of {possible}");
}

#[test]
fn every_wall_layout_of_4x4() {
    check_board(4, 4, 4_715);
}

#[test]
fn every_wall_layout_of_4x5() {
    check_board(4, 5, 70_944);
}

#[test]
#[ignore = "takes minutes"]
fn every_wall_layout_of_5x5() {
    check_board(5, 5, 2_532_560);
}

/// Plays every move of every reachable position. Counts the unfinished ones.
fn walk(width: i32, height: i32, players: usize, walls: u8) -> usize {
    let start = Position::start(Board::new(width, height), players, walls, 0);
    let mut stack = vec![(PathCache::new(&GameState::new(bridge::rules(&start))), start.clone())];
    let mut legal_in = HashMap::from([(start.clone(), start.legal_actions())]);
    let mut states = HashSet::new();
    while let Some((cache, position)) = stack.pop() {
        assert!(states.insert(*cache.state()), "{cache:?} stands for two positions");
        same_position(cache.state(), &position);
        same_paths(&cache, &position);
        position.board.cells().for_each(|cell| same_verdict(cache.state(), &position, Action::Pawn(cell)));
        for action in legal_in[&position].clone() {
            let (mut next_cache, mut next) = (cache, position.clone());
            next_cache.play(to_move(action)).unwrap();
            next.play(action);
            let legal = legal_in.entry(next.clone()).or_insert_with(|| {
                stack.push((next_cache, next.clone()));
                next.legal_actions()
            });
            // Parity depends on the way in, so this is checked on every arrival.
            has_these_moves(next_cache.state(), &next, legal);
        }
    }
    states.iter().filter(|state| state.winner().is_none()).count()
}

#[test]
fn every_reachable_position_for_two() {
    assert_eq!(walk(3, 3, 2, 3), 4_988);
    // Counted independently by napolocreed/quoridor_3x9.
    assert_eq!(walk(4, 3, 2, 3), 62_732);
}

#[test]
fn every_reachable_position_of_3x3_for_four() {
    assert_eq!(walk(3, 3, 4, 1), 243_688);
}

#[test]
#[ignore = "takes minutes"]
fn every_reachable_position_of_4x3_for_four() {
    assert_eq!(walk(4, 3, 4, 1), 6_085_520);
}
