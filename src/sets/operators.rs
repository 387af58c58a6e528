/// Operators and their assigning forms. `$combine!(left, method, right)` applies one to two sets.
macro_rules! operators {
    ($set:ident, $combine:ident) => {
        operators!($set, $combine:
            BitAnd bitand BitAndAssign bitand_assign,
            BitOr bitor BitOrAssign bitor_assign,
            BitXor bitxor BitXorAssign bitxor_assign,
            Sub sub SubAssign sub_assign
        );
    };
    ($set:ident, $combine:ident: $($operator:ident $method:ident $assigning:ident $assign:ident),+) => {$(
        impl core::ops::$operator for $set {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                $combine!(self, $method, other)
            }
        }

        impl core::ops::$assigning for $set {
            #[inline]
            fn $assign(&mut self, other: Self) {
                *self = core::ops::$operator::$method(*self, other);
            }
        }
    )+};
}

pub(super) use operators;
