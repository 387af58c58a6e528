//! Input that comes a line at a time.

use std::io::{self, BufRead, Read};

/// Gives `each` every line, without its `\n`. Of one that is longer than `longest` it gives one byte more than
/// that, and does so at once, since the line may never end.
pub fn up_to(
    longest: usize,
    mut input: impl BufRead,
    mut each: impl FnMut(&[u8]) -> io::Result<()>,
) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(longest as u64 + 1).read_until(b'\n', &mut line)? > 0 {
        let is_whole = line.pop_if(|&mut last| last == b'\n').is_some();
        each(&line)?;
        if !is_whole {
            input.skip_until(b'\n')?;
        }
        line.clear();
    }
    Ok(())
}

/// A line as text, without a byte-order mark or blanks at its end. Bytes that are not UTF-8 spoil only themselves.
pub fn text(line: &[u8]) -> String {
    String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim_end().into()
}

/// What a person or a program types on standard input, trimmed.
pub fn typed() -> impl Iterator<Item = io::Result<String>> {
    io::stdin().lock().split(b'\n').map(|line| Ok(text(&line?).trim_start().into()))
}
