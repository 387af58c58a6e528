/// The traits that follow from a set's `iter`. With `wrapping`, the iterator is that of its one field.
macro_rules! set_traits {
    ($set:ty, $member:ty, $iter:ty) => {
        impl core::fmt::Debug for $set {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.debug_set().entries(*self).finish()
            }
        }

        impl IntoIterator for $set {
            type Item = $member;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl ExactSizeIterator for $iter {}
        impl core::iter::FusedIterator for $iter {}
    };
    ($set:ty, $member:ty, $iter:ty, wrapping) => {
        $crate::board::set_traits!($set, $member, $iter);
        $crate::board::iterator_by_field!($iter, $member);
    };
}

/// `Iterator` for a type whose one field is an iterator.
macro_rules! iterator_by_field {
    ($iter:ty, $item:ty $(, const $parameter:ident)?) => {
        impl$(<const $parameter: usize>)? Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                self.0.next()
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.0.size_hint()
            }

            #[inline(always)]
            fn fold<T, F: FnMut(T, $item) -> T>(self, value: T, visit: F) -> T {
                self.0.fold(value, visit)
            }
        }
    };
}

pub(crate) use {iterator_by_field, set_traits};
