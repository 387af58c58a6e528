//! What serde does not say about a format.
//!
//! To read a tagged, untagged or flattened type, serde first copies the data into a buffer. That
//! buffer claims to be human-readable whatever wrote the data, and keeps only the format's error
//! type. So formats are told apart by that type's name. Rust does not promise such names, and other
//! formats exist: where a name is not known, a value is read rightly or refused, and never misread.

use core::any::type_name;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Format {
    /// Binary, and describes itself, so its data can turn up in the buffer.
    SelfDescribing,
    /// MessagePack as a tree of values, which claims to be human-readable.
    Rmpv,
    /// Binary, and cannot be read without the type, so its data is never buffered.
    Positional,
    /// Has no null, and leaves out a field that is `None`.
    Toml,
    Other,
}

impl Format {
    /// Inlined, all of this is settled at compile time.
    #[inline(always)]
    pub fn with_error<E>() -> Self {
        let name = type_name::<E>();
        if name.starts_with("rmp_serde::")
            || name.starts_with("ciborium::")
            || name.starts_with("serde_cbor::")
        {
            Self::SelfDescribing
        } else if name.starts_with("rmpv::") {
            Self::Rmpv
        } else if name.starts_with("postcard::")
            || name.starts_with("bincode::")
            || name.starts_with("alloc::boxed::Box<bincode::")
        {
            Self::Positional
        } else if name.starts_with("toml::") || name.starts_with("toml_edit::") {
            Self::Toml
        } else {
            Self::Other
        }
    }
}

/// Whether a deserializer is serde's buffer, or wraps it.
pub(super) fn is_buffer<D>() -> bool {
    ["::ContentDeserializer<", "::ContentRefDeserializer<"].iter().any(|name| type_name::<D>().contains(name))
}
