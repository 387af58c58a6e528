//! Input that comes a line at a time.

use std::io::{self, BufRead, Read};

/// Each line, without its `\n`. Of one that is longer than `longest` it gives one byte more than that, and does
/// so at once, since the line may never end.
pub fn up_to(longest: usize, mut input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let mut is_cut = false;
    let mut next = move || {
        if is_cut {
            input.skip_until(b'\n')?;
        }
        let mut line = Vec::new();
        let length = input.by_ref().take(longest as u64 + 1).read_until(b'\n', &mut line)?;
        is_cut = line.pop_if(|&mut last| last == b'\n').is_none();
        Ok((length > 0).then_some(line))
    };
    std::iter::from_fn(move || next().transpose())
}

/// A line as text, without a byte-order mark or blanks at its end. Bytes that are not UTF-8 spoil only themselves.
pub fn text(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim_end().into()
}

/// What a person or a program types on standard input, trimmed.
pub fn typed() -> impl Iterator<Item = io::Result<String>> {
    io::stdin().lock().split(b'\n').map(|line| Ok(text(&line?).trim_start().into()))
}
