//! Tags, comments and variations: the tokens that run to a closing mark.

use alloc::string::String;

use super::token::Kind;
use super::{markup, prose, words};
use crate::notation::escape::unescape_until;
use crate::notation::reader::decode::Input;
use crate::notation::{RecordErrorKind, limits, tags};

/// The tag or the start of an array at a `[`, and its length.
pub(super) fn square(text: &str) -> (Kind, usize) {
    let bad_tag = (Kind::Fault(RecordErrorKind::TagSyntax.into()), text.len());
    let inside = text[1..].trim_start();
    let (name, after_name) = inside.split_at(tags::name_length(inside));
    let after_name = after_name.trim_start();
    let Some(quoted) = after_name.strip_prefix(['"', '“']).filter(|_| !name.is_empty()) else {
        return if prose::is_prose(name) && !words::is_pass(name) && name != "null" {
            bad_tag
        } else {
            (Kind::OpenArray, 1)
        };
    };
    let closing = if after_name.starts_with('"') { '"' } else { '”' };
    let mut value = String::new();
    let after = unescape_until(quoted, &[closing], &mut value)
        .and_then(|offset| quoted[offset + closing.len_utf8()..].trim_start().strip_prefix(']'));
    after.map_or(bad_tag, |after| (Kind::Tag { name: name.into(), value }, text.len() - after.len()))
}

/// A comment or a variation, and where it ends.
pub(super) struct Enclosed {
    pub kind: Kind,
    pub lines_on: usize,
    /// The bytes left in its last line.
    pub after: usize,
}

/// What a search makes of one line.
enum Step {
    /// With the bytes left in the line.
    Closed(usize),
    Open,
    Failed(RecordErrorKind),
}

/// Looks for the end of one sort of bracket. If there is none, the lines below are read as if it had
/// not been opened.
#[derive(Default)]
pub(super) struct Search {
    /// The line at which a search last failed. None goes through those above it again.
    failed_at: usize,
}

impl Search {
    /// `text` follows a `{` in line `line`. A comment that meets another `{` is not closed.
    pub fn comment(
        &mut self,
        text: &str,
        line: usize,
        opens_line: bool,
        input: &mut Input,
    ) -> Result<Enclosed, RecordErrorKind> {
        let mut is_blank = true;
        self.run(text, line, input, RecordErrorKind::UnclosedComment, Kind::Comment, &mut |line, out| {
            if is_blank && (line.starts_with("\\rtf") || markup::opens_object(line, opens_line)) {
                return Step::Failed(RecordErrorKind::OtherFormat);
            }
            is_blank = is_blank && line.trim_start().is_empty();
            match unescape_until(line, &['{', '}'], out).map(|offset| line[offset..].strip_prefix('}')) {
                None => Step::Open,
                Some(None) => Step::Failed(RecordErrorKind::UnclosedComment),
                Some(Some(after)) => Step::Closed(after.len()),
            }
        })
    }

    /// `text` starts with a `(`. A variation may hold others, and comments, but no blank line.
    pub fn variation(
        &mut self,
        text: &str,
        line: usize,
        input: &mut Input,
    ) -> Result<Enclosed, RecordErrorKind> {
        let (mut depth, mut in_comment) = (0_usize, false);
        self.run(text, line, input, RecordErrorKind::UnclosedVariation, Kind::Variation, &mut |line, out| {
            if !in_comment && (line.trim().is_empty() || line.starts_with('[')) {
                return Step::Failed(RecordErrorKind::UnclosedVariation);
            }
            let end = line.bytes().position(|byte| {
                match byte {
                    b'{' | b'}' => in_comment = byte == b'{',
                    b'(' if !in_comment => depth += 1,
                    b')' if !in_comment => depth -= 1,
                    _ => {}
                }
                depth == 0
            });
            out.push_str(end.map_or(line, |end| &line[..=end]));
            end.map_or(Step::Open, |end| Step::Closed(line.len() - end - 1))
        })
    }

    fn run(
        &mut self,
        first: &str,
        first_line: usize,
        input: &mut Input,
        unclosed: RecordErrorKind,
        kind: fn(String) -> Kind,
        step: &mut dyn FnMut(&str, &mut String) -> Step,
    ) -> Result<Enclosed, RecordErrorKind> {
        let (mut text, mut lines_on, mut line_number) = (String::new(), 0, first_line);
        let mut outcome = step(first, &mut text);
        let fault = loop {
            match outcome {
                Step::Closed(after) => return Ok(Enclosed { kind: kind(text), lines_on, after }),
                Step::Failed(fault) => break fault,
                Step::Open if first_line < self.failed_at || text.len() >= limits::GAME_TEXT_BYTES => {
                    break unclosed;
                }
                Step::Open => {}
            }
            let Some(line) = input.peek(lines_on).filter(|line| line.fault.is_none()) else { break unclosed };
            text.extend(
                (line.place.line != line_number || first_line == line_number && line.place.column < 1 << 16)
                    .then_some('\n'),
            );
            (outcome, lines_on, line_number) = (step(&line.text, &mut text), lines_on + 1, line.place.line);
        };
        self.failed_at = self.failed_at.max(line_number);
        Err(fault)
    }
}
