//! Lookup tables, filled at compile time.

use core::ops::Index;

use super::Square;

/// A value for every square. No square can miss it, so a lookup has no bounds check.
pub(crate) struct BySquare<T>(pub [T; Square::COUNT]);

impl<T> Index<Square> for BySquare<T> {
    type Output = T;

    #[inline]
    fn index(&self, square: Square) -> &T {
        &self.0[square.code() as usize]
    }
}

/// `array::from_fn` and `array::map` for constants, where closures cannot be called.
macro_rules! table {
    (for $item:ident in $items:expr => $value:expr) => {{
        let mut values = [{
            let $item = $items[0];
            $value
        }; $items.len()];
        let items = $items;
        let mut index = 1;
        while index < values.len() {
            let $item = items[index];
            values[index] = $value;
            index += 1;
        }
        values
    }};
    (|$square:ident| $value:expr) => {
        $crate::board::BySquare($crate::board::table!(for $square in $crate::board::Square::ALL => $value))
    };
}

pub(crate) use table;
