/// The methods and operators of the caller's `WallSet` that do not depend on how it is stored.
///
/// `$combine!(left, method, right)` applies an operator's method to two sets. `$opening` is the text
/// of an expression for the opening position, for the examples.
macro_rules! wall_set_body {
    ($combine:ident, $opening:literal) => {
        impl WallSet {
            /// Keeps only the walls for which `keep` holds.
            ///
            /// ```
            #[doc = concat!("let mut walls = ", $opening, ".legal_walls();")]
            /// walls.retain(|wall| wall.square() == quoridor::Square::E3);
            /// assert_eq!(format!("{walls:?}"), "{e3h, e3v}");
            /// ```
            #[inline]
            pub fn retain(&mut self, mut keep: impl FnMut(Wall) -> bool) {
                self.iter().filter(|&wall| !keep(wall)).for_each(|wall| self.remove(wall));
            }

            /// A uniformly random wall, as [`MoveSet::choose`](crate::MoveSet::choose) gives a move.
            ///
            /// ```
            #[doc = concat!("let walls = ", $opening, ".legal_walls();")]
            /// assert_eq!(walls.choose(u64::MAX), Some("h8v".parse()?));
            /// # Ok::<(), quoridor::ParseMoveError>(())
            /// ```
            #[inline]
            #[must_use]
            pub fn choose(self, random: u64) -> Option<Wall> {
                self.nth($crate::board::index_by_lot(random, self.len()))
            }
        }

        $crate::board::set_traits!(WallSet, Wall, WallSetIter);
        $crate::board::wall_set_body!($combine:
            BitAnd bitand BitAndAssign bitand_assign,
            BitOr bitor BitOrAssign bitor_assign,
            BitXor bitxor BitXorAssign bitxor_assign,
            Sub sub SubAssign sub_assign
        );
    };
    ($combine:ident: $($operator:ident $method:ident $assigning:ident $assign:ident),+) => {$(
        impl core::ops::$operator for WallSet {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                $combine!(self, $method, other)
            }
        }

        impl core::ops::$assigning for WallSet {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = core::ops::$operator::$method(*self, other);
            }
        }
    )+};
}

pub(crate) use wall_set_body;
