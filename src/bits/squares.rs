//! Sets of squares, split into their two [shades](super::shade).

use super::Shade;
use super::shade::bitwise;
use crate::board::Square;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Squares<S> {
    pub dark: S,
    pub light: S,
}

bitwise!([S: Shade] Squares<S>);

impl<S: Shade> Squares<S> {
    pub const EMPTY: Self = Self { dark: S::EMPTY, light: S::EMPTY };

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(S, S) -> S) -> Self {
        Self { dark: combine(self.dark, other.dark), light: combine(self.light, other.light) }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.dark | self.light == S::EMPTY
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    pub fn contains(self, square: Square) -> bool {
        self.meets(S::only(square))
    }

    /// One square of the set. Taking others out does not change which.
    #[inline]
    pub fn any_one(self) -> Self {
        Self {
            dark: self.dark.lowest(),
            light: if self.dark == S::EMPTY { self.light.lowest() } else { S::EMPTY },
        }
    }

    /// The dark squares, then the light.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        let Self { mut dark, mut light } = self;
        core::iter::from_fn(move || dark.pop(false)).chain(core::iter::from_fn(move || light.pop(true)))
    }
}
