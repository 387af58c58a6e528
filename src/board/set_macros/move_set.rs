/// The methods and the iterator of the caller's `MoveSet`, made of the caller's `WallSet`.
/// `$opening` is the text of an expression for the opening position, for the examples.
macro_rules! move_set_body {
    ($opening:literal) => {
        impl MoveSet {
            /// No moves.
            pub const EMPTY: Self = Self::new(PawnMoves::EMPTY, WallSet::EMPTY);

            /// These pawn moves and these walls: a way for a search to keep only some of the walls.
            #[inline]
            #[must_use]
            pub const fn new(pawn_moves: PawnMoves, walls: WallSet) -> Self {
                Self { walls, pawn_moves }
            }

            /// Its pawn moves.
            ///
            /// ```
            #[doc = concat!("let moves = ", $opening, ".legal_moves();")]
            /// assert_eq!(format!("{:?}", moves.pawn_moves()), "{d1, f1, e2}");
            /// ```
            #[inline]
            #[must_use]
            pub const fn pawn_moves(self) -> PawnMoves {
                self.pawn_moves
            }

            /// Its walls.
            ///
            /// ```
            #[doc = concat!("let moves = ", $opening, ".legal_moves();")]
            /// assert_eq!(moves.walls().len(), 128);
            /// ```
            #[inline]
            #[must_use]
            pub const fn walls(self) -> WallSet {
                self.walls
            }

            /// How many moves it holds.
            #[inline]
            #[must_use]
            pub fn len(self) -> usize {
                self.pawn_moves.len() + self.walls.len()
            }

            /// Whether it holds none.
            #[inline]
            #[must_use]
            pub fn is_empty(self) -> bool {
                self.pawn_moves.is_empty() && self.walls.is_empty()
            }

            /// Whether it holds `mv`.
            ///
            /// ```
            #[doc = concat!("let moves = ", $opening, ".legal_moves();")]
            /// assert!(moves.contains("e2".parse()?) && !moves.contains("e3".parse()?));
            /// # Ok::<(), quoridor::ParseMoveError>(())
            /// ```
            #[inline]
            #[must_use]
            pub fn contains(self, mv: Move) -> bool {
                match mv {
                    Move::Pawn(square) => self.pawn_moves.contains(square),
                    Move::Wall(wall) => self.walls.contains(wall),
                }
            }

            /// Takes `mv` out, if it is in: for a tree search's untried moves.
            ///
            /// ```
            #[doc = concat!("let mut moves = ", $opening, ".legal_moves();")]
            /// moves.remove("d1".parse()?);
            /// assert_eq!((moves.len(), moves.nth(0)), (130, Some("f1".parse()?)));
            /// # Ok::<(), quoridor::ParseMoveError>(())
            /// ```
            #[inline]
            pub fn remove(&mut self, mv: Move) {
                match mv {
                    Move::Pawn(square) => self.pawn_moves.remove(square),
                    Move::Wall(wall) => self.walls.remove(wall),
                }
            }

            /// The move at `index` in the set's order, found without listing those before it.
            ///
            /// ```
            #[doc = concat!("let moves = ", $opening, ".legal_moves();")]
            /// assert_eq!((moves.nth(3), moves.nth(131)), (Some("a1h".parse()?), None));
            /// # Ok::<(), quoridor::ParseMoveError>(())
            /// ```
            #[inline]
            #[must_use]
            pub fn nth(self, index: usize) -> Option<Move> {
                match index.checked_sub(self.pawn_moves.len()) {
                    Some(index) => self.walls.nth(index).map(Move::Wall),
                    None => self.pawn_moves.iter().nth(index).map(Move::Pawn),
                }
            }

            /// A uniformly random move, given 64 uniformly random bits. `None` if the set is empty.
            ///
            /// The high bits decide, so widening a `u32` will not do. No move is likelier than another by
            /// more than 1 in 2<sup>56</sup>.
            ///
            /// ```
            #[doc = concat!("let moves = ", $opening, ".legal_moves();")]
            /// assert_eq!(moves.choose(0), moves.nth(0));
            /// assert_eq!(moves.choose(u64::MAX), moves.nth(130));
            /// ```
            #[inline]
            #[must_use]
            pub fn choose(self, random: u64) -> Option<Move> {
                self.nth($crate::board::index_by_lot(random, self.len()))
            }

            /// The moves, in order.
            ///
            /// ```
            #[doc = concat!("let moves = ", $opening, ".legal_moves();")]
            /// let names: Vec<String> = moves.iter().take(4).map(|mv| mv.to_string()).collect();
            /// assert_eq!(names, ["d1", "f1", "e2", "a1h"]);
            /// ```
            #[inline]
            pub fn iter(self) -> MoveSetIter {
                MoveSetIter { pawn_moves: self.pawn_moves.iter(), walls: self.walls.iter() }
            }
        }

        /// The moves of the first set that are not in the second.
        ///
        /// ```
        #[doc = concat!("let mut state = ", $opening, ";")]
        /// let before = state.legal_moves();
        /// state.play("d1h".parse()?)?;
        /// state.play("e8".parse()?)?;
        /// assert_eq!(format!("{:?}", before - state.legal_moves()), "{e2, c1h, d1h, e1h, d1v}");
        /// # Ok::<(), Box<dyn std::error::Error>>(())
        /// ```
        impl core::ops::Sub for MoveSet {
            type Output = Self;

            #[inline]
            fn sub(mut self, other: Self) -> Self {
                other.pawn_moves.iter().for_each(|square| self.pawn_moves.remove(square));
                Self::new(self.pawn_moves, self.walls - other.walls)
            }
        }

        impl core::ops::SubAssign for MoveSet {
            #[inline]
            fn sub_assign(&mut self, other: Self) {
                *self = *self - other;
            }
        }

        /// The moves of a [`MoveSet`], in order.
        #[derive(Clone, Debug)]
        #[must_use]
        pub struct MoveSetIter {
            pawn_moves: PawnMovesIter,
            walls: WallSetIter,
        }

        impl Iterator for MoveSetIter {
            type Item = Move;

            #[inline]
            fn next(&mut self) -> Option<Move> {
                self.pawn_moves.next().map(Move::Pawn).or_else(|| self.walls.next().map(Move::Wall))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                let len = self.pawn_moves.len() + self.walls.len();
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

        $crate::board::set_traits!(MoveSet, Move, MoveSetIter);
    };
}

pub(crate) use move_set_body;
