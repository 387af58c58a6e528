//! Tags, comments and variations: the tokens that run to a closing mark.

use alloc::string::String;

use super::{Kind, markup, prose, words};
use crate::notation::RecordErrorKind::{self, OtherFormat, TagSyntax, UnclosedComment, UnclosedVariation};
use crate::notation::escape::unescape_until;
use crate::notation::reader::decode::{Input, Line};
use crate::notation::{limits, tags};

/// The tag or the start of an array at a `[`, and its length.
pub fn square(text: &str) -> (Option<Kind>, usize) {
    let bad_tag = (Some(TagSyntax.into()), text.len());
    let inside = text[1..].trim_start();
    let (name, after_name) = inside.split_at(tags::name_length(inside));
    let after_name = after_name.trim_start();
    let Some(quoted) = after_name.strip_prefix(['"', '“']).filter(|_| !name.is_empty()) else {
        let is_tag = prose::is_prose(name) && !words::is_one_of(name, &["pass", "null"]);
        return if is_tag { bad_tag } else { (Some(Kind::OpenArray), 1) };
    };
    let (closing, mut value) = (if after_name.starts_with('"') { '"' } else { '”' }, String::new());
    let after = unescape_until(quoted, &[closing], &mut value)
        .and_then(|offset| quoted[offset + closing.len_utf8()..].trim_start().strip_prefix(']'));
    after.map_or(bad_tag, |after| (Some(Kind::Tag(name.into(), value)), text.len() - after.len()))
}

/// A comment or a variation, or why it is none, and where it ends.
pub struct Enclosed {
    pub kind: Kind,
    pub lines_on: usize,
    /// The bytes left in its last line.
    pub after: usize,
}

/// What a search makes of one line: the bytes left in it if the bracket closes there.
type Step = Result<Option<usize>, RecordErrorKind>;

/// Looks for the end of one sort of bracket. If there is none, the lines below are read as if it had
/// not been opened.
#[derive(Default)]
pub struct Search {
    /// How far a failed search read. A bracket that opens above this line must close in its own line, which
    /// keeps the time linear.
    failed_at: usize,
}

impl Search {
    /// `text` follows a `{` in `line`. A comment that meets another `{` is not closed.
    pub fn comment(&mut self, text: &str, line: &Line, opens_line: bool, input: &mut Input) -> Enclosed {
        let mut is_blank = true;
        self.run(text, line, input, (Kind::Comment, UnclosedComment), &mut |line, out| {
            if is_blank && (line.starts_with("\\rtf") || markup::opens_object(line, opens_line)) {
                return Err(OtherFormat);
            }
            is_blank = is_blank && line.trim_start().is_empty();
            let after = |offset: usize| line[offset..].strip_prefix('}').map(str::len).ok_or(UnclosedComment);
            unescape_until(line, &['{', '}'], out).map(after).transpose()
        })
    }

    /// `text` starts with a `(`. A variation may hold others, and comments, but no blank line.
    pub fn variation(&mut self, text: &str, line: &Line, input: &mut Input) -> Enclosed {
        let mut nesting = Nesting::default();
        self.run(text, line, input, (Kind::Variation, UnclosedVariation), &mut |line, out| {
            if !nesting.in_comment && (line.trim().is_empty() || line.starts_with('[')) {
                return Err(UnclosedVariation);
            }
            let end = line.bytes().position(|byte| !nesting.is_inside_after(byte.into()));
            out.push_str(end.map_or(line, |end| &line[..=end]));
            Ok(end.map(|end| line.len() - end - 1))
        })
    }

    fn run(
        &mut self,
        first: &str,
        line: &Line,
        input: &mut Input,
        (kind, unclosed): (fn(String) -> Kind, RecordErrorKind),
        step: &mut dyn FnMut(&str, &mut String) -> Step,
    ) -> Enclosed {
        let (mut text, mut lines_on, mut last) = (String::new(), 0, (line.place.line, line.is_cut));
        let mut outcome = step(first, &mut text);
        while outcome == Ok(None) && line.place.line >= self.failed_at && text.len() < limits::GAME_TEXT_BYTES
        {
            let Some(next) = input.peek(lines_on).filter(|next| next.fault.is_none()) else { break };
            text.extend((!last.1).then_some('\n'));
            (outcome, lines_on, last) =
                (step(&next.text, &mut text), lines_on + 1, (next.place.line, next.is_cut));
        }
        if let Ok(Some(after)) = outcome {
            return Enclosed { kind: kind(text), lines_on, after };
        }
        self.failed_at = self.failed_at.max(last.0);
        Enclosed { kind: outcome.err().unwrap_or(unclosed).into(), lines_on: 0, after: 0 }
    }
}

/// How far inside variations and comments some text is.
#[derive(Default)]
pub struct Nesting {
    depth: usize,
    in_comment: bool,
}

impl Nesting {
    pub fn is_inside_after(&mut self, character: char) -> bool {
        match character {
            '{' | '}' => self.in_comment = character == '{',
            '(' if !self.in_comment => self.depth += 1,
            ')' if !self.in_comment => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        self.in_comment || self.depth > 0
    }
}
