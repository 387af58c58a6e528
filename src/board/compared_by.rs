/// `PartialEq`, `Eq` and `Hash` by one key, so that they cannot disagree.
macro_rules! compared_by {
    ([$($generics:tt)*] $type:ty: |$value:ident| $key:expr) => {
        impl<$($generics)*> PartialEq for $type {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                ({ let $value = self; $key }) == ({ let $value = other; $key })
            }
        }

        impl<$($generics)*> Eq for $type {}

        impl<$($generics)*> core::hash::Hash for $type {
            #[inline]
            fn hash<H: core::hash::Hasher>(&self, hasher: &mut H) {
                let $value = self;
                core::hash::Hash::hash(&$key, hasher);
            }
        }
    };
}

pub(crate) use compared_by;
