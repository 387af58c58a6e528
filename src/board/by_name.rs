/// `Display` and `FromStr` for an enum that has `name` and `ALL`. Names are read in any letter case.
macro_rules! by_name {
    ($type:ty, $error:ident) => {
        impl core::fmt::Display for $type {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }

        impl core::str::FromStr for $type {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                Self::ALL.iter().copied().find(|it| text.trim().eq_ignore_ascii_case(it.name())).ok_or($error)
            }
        }
    };
}

pub(crate) use by_name;
