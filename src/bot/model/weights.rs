use super::layout::LEN;

/// Widened once, as the crate is compiled, rather than at every use.
pub static WEIGHTS: [i16; LEN] = {
    let bytes: &[u8; LEN] = include_bytes!("weights.bin");
    let (mut weights, mut index) = ([0; LEN], 0);
    while index < LEN {
        weights[index] = bytes[index] as i8 as i16;
        index += 1;
    }
    weights
};
