/// Operators with their assigning forms. `|left, with, right| ...` gives `&`, `|` and `^`, with `with` as each one's
/// function in turn. `left - right = ...` gives `-`.
macro_rules! operators {
    (#[$inline:meta] $generics:tt $set:ty: |$left:ident, $operator:ident, $right:ident| $formula:expr) => {
        $crate::board::operators!(#[$inline] $generics $set: BitAnd bitand BitAndAssign bitand_assign |$left, $operator, $right| $formula);
        $crate::board::operators!(#[$inline] $generics $set: BitOr bitor BitOrAssign bitor_assign |$left, $operator, $right| $formula);
        $crate::board::operators!(#[$inline] $generics $set: BitXor bitxor BitXorAssign bitxor_assign |$left, $operator, $right| $formula);
    };
    (#[$inline:meta] $generics:tt $set:ty: $left:ident - $right:ident = $formula:expr) => {
        $crate::board::operators!(#[$inline] $generics $set: Sub sub SubAssign sub_assign |$left, _sub, $right| $formula);
    };
    (
        #[$inline:meta] [$($generics:tt)*] $set:ty: $trait:ident $method:ident $assigning:ident $assign:ident
        |$left:ident, $operator:ident, $right:ident| $formula:expr
    ) => {
        impl<$($generics)*> core::ops::$trait for $set {
            type Output = Self;

            #[$inline]
            fn $method(self, $right: Self) -> Self {
                #[inline(always)]
                fn $operator<T: core::ops::$trait<Output = T>>(left: T, right: T) -> T {
                    left.$method(right)
                }
                let $left = self;
                $formula
            }
        }

        impl<$($generics)*> core::ops::$assigning for $set {
            #[$inline]
            fn $assign(&mut self, other: Self) {
                *self = core::ops::$trait::$method(*self, other);
            }
        }
    };
}

pub(crate) use operators;
