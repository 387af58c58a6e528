//! Sets of moves in either frame. Both public `MoveSet`s are made of these.

use super::{PawnMoves, PawnMovesIter};
use crate::bits::{Walls, WallsIter};
use crate::board::Move;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Moves<const FRAME: usize> {
    pub walls: Walls<FRAME>,
    pub pawn_moves: PawnMoves,
}

impl<const FRAME: usize> Moves<FRAME> {
    #[inline]
    pub fn len(&self) -> usize {
        self.pawn_moves.len() + self.walls.len()
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.pawn_moves.is_empty() && self.walls.is_empty()
    }

    #[inline]
    pub fn contains(&self, mv: Move) -> bool {
        match mv {
            Move::Pawn(square) => self.pawn_moves.contains(square),
            Move::Wall(wall) => self.walls.contains(wall),
        }
    }

    #[inline]
    pub fn remove(&mut self, mv: Move) {
        match mv {
            Move::Pawn(square) => self.pawn_moves.remove(square),
            Move::Wall(wall) => self.walls -= Walls::only(wall),
        }
    }

    #[inline]
    pub fn at(&self, index: usize) -> Option<Move> {
        match index.checked_sub(self.pawn_moves.len()) {
            Some(index) => self.walls.at(index).map(Move::Wall),
            None => self.pawn_moves.iter().nth(index).map(Move::Pawn),
        }
    }

    #[inline]
    pub fn iter(&self) -> MovesIter<FRAME> {
        MovesIter { pawn_moves: self.pawn_moves.iter(), walls: self.walls.iter() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct MovesIter<const FRAME: usize> {
    pawn_moves: PawnMovesIter,
    walls: WallsIter<FRAME>,
}

impl<const FRAME: usize> Iterator for MovesIter<FRAME> {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.pawn_moves.next().map(Move::Pawn).or_else(|| self.walls.next().map(Move::Wall))
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.pawn_moves.len() + self.walls.size_hint().0;
        (len, Some(len))
    }

    #[inline(always)]
    fn fold<T, F: FnMut(T, Move) -> T>(self, value: T, mut visit: F) -> T {
        let value = self.pawn_moves.fold(
            value,
            #[inline(always)]
            |value, square| visit(value, Move::Pawn(square)),
        );
        self.walls.fold(
            value,
            #[inline(always)]
            |value, wall| visit(value, Move::Wall(wall)),
        )
    }
}
