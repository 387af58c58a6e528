use core::fmt;
use core::str::FromStr;

use super::text::Text;
use super::valid;
use crate::board::{Size, variant};
use crate::encoding::{ActionSpace, PositionHash, variant_action};

stored!(ActionSpace as Size: |actions| actions.size(), |size| valid(ActionSpace::new(size)));
stored!(variant_action::ActionSpace as variant::Size: |actions| actions.size(), |size| valid(variant_action::ActionSpace::new(size)));

// As a string, because JavaScript rounds 64-bit numbers.
stored!(PositionHash as readable Text<Hexadecimal>: |&hash| Text(Hexadecimal(hash)), |text| valid(text.0.0);
    binary [u8; 8]: |&hash| u64::from(hash).to_le_bytes(), |bytes| valid(u64::from_le_bytes(bytes).into()));

struct Hexadecimal(PositionHash);

impl fmt::Display for Hexadecimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Hexadecimal {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bits = u64::from_str_radix(text, 16).ok().filter(|_| text.len() == 16 && !text.starts_with('+'));
        bits.map(|bits| Self(bits.into())).ok_or("a hash is 16 hexadecimal digits")
    }
}
