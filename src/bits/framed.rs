/// A value of the narrow frame where that will do, since it is quicker, and otherwise of the wide one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Framed<Narrow, Wide> {
    Narrow(Narrow),
    Wide(Wide),
}

/// Evaluates `$body` on whichever frame `$framed` holds.
macro_rules! in_frame {
    ($framed:expr, |$inner:ident| $body:expr) => {
        match $framed {
            $crate::bits::Framed::Narrow($inner) => $body,
            $crate::bits::Framed::Wide($inner) => $body,
        }
    };
}

/// The same, with the value in the same frame.
macro_rules! map_frame {
    ($framed:expr, |$inner:ident| $body:expr) => {
        match $framed {
            $crate::bits::Framed::Narrow($inner) => $crate::bits::Framed::Narrow($body),
            $crate::bits::Framed::Wide($inner) => $crate::bits::Framed::Wide($body),
        }
    };
}

pub(crate) use {in_frame, map_frame};

impl<T, Narrow: Iterator<Item = T>, Wide: Iterator<Item = T>> Iterator for Framed<Narrow, Wide> {
    type Item = T;

    #[inline]
    fn next(&mut self) -> Option<T> {
        in_frame!(self, |inner| inner.next())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        in_frame!(self, |inner| inner.size_hint())
    }

    #[inline]
    fn fold<B, F: FnMut(B, T) -> B>(self, value: B, visit: F) -> B {
        in_frame!(self, |inner| inner.fold(value, visit))
    }
}
