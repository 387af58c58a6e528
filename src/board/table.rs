//! Lookup tables, filled at compile time.

use super::Square;

/// A value for every square. No square can miss it, so a lookup has no bounds check.
pub(crate) struct BySquare<T>(pub [T; Square::COUNT]);

/// Indexing for a wrapped array, by a key whose place in it is `$place`.
macro_rules! indexed {
    ($table:ident, |$key:ident: $type:ty| $place:expr) => {
        impl<T> core::ops::Index<$type> for $table<T> {
            type Output = T;

            #[inline]
            fn index(&self, $key: $type) -> &T {
                &self.0[$place as usize]
            }
        }

        impl<T> core::ops::IndexMut<$type> for $table<T> {
            #[inline]
            fn index_mut(&mut self, $key: $type) -> &mut T {
                &mut self.0[$place as usize]
            }
        }
    };
}

indexed!(BySquare, |square: Square| square.code());

/// `array::from_fn` and `array::map` for constants, where closures cannot be called.
macro_rules! table {
    (for $index:ident in 0..$length:expr => $value:expr) => {{
        let mut values = [{
            let $index = 0_usize;
            $value
        }; $length];
        let mut $index = 1;
        while $index < values.len() {
            values[$index] = $value;
            $index += 1;
        }
        values
    }};
    (for $item:ident in $items:expr => $value:expr) => {
        $crate::board::table!(for index in 0..$items.len() => {
            let $item = $items[index];
            $value
        })
    };
    (|$square:ident| $value:expr) => {
        $crate::board::BySquare($crate::board::table!(for code in 0..$crate::board::Square::COUNT => {
            let $square = $crate::board::Square::from_code(code as u8);
            $value
        }))
    };
}

pub(crate) use {indexed, table};
