use core::fmt;

/// A value of the narrow frame where that will do, since it is quicker, and otherwise of the wide one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Framed<Narrow, Wide> {
    Narrow(Narrow),
    Wide(Wide),
}

/// Evaluates `$body` on whichever frame `$framed` holds.
macro_rules! in_frame {
    ($framed:expr, |$inner:ident| $body:expr) => {
        match $framed {
            $crate::position::framed::Framed::Narrow($inner) => $body,
            $crate::position::framed::Framed::Wide($inner) => $body,
        }
    };
}

pub(super) use in_frame;

impl<Narrow: fmt::Display, Wide: fmt::Display> fmt::Display for Framed<Narrow, Wide> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        in_frame!(self, |inner| inner.fmt(f))
    }
}
