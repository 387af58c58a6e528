/// `Display` for an enum that has `name`, or `FromStr`, in any letter case, for one that also has `ALL`.
macro_rules! by_name {
    (Display for $type:ty) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
    (FromStr for $type:ty, else $error:ident) => {
        impl core::str::FromStr for $type {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                Self::ALL.iter().copied().find(|it| text.trim().eq_ignore_ascii_case(it.name())).ok_or($error)
            }
        }
    };
}

pub(crate) use by_name;
