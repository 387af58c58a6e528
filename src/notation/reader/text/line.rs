//! What a line is, before it is cut into tokens.

use core::ops::Range;

use super::{Kind, MoveNumber, Verdict, markup, prose, words};
use crate::notation::reader::decode::Input;
use crate::notation::{Dialect, limits};

/// How far below a sentence the numbered moves may go on.
const COMMENTARY_LINES: usize = 12;

/// What the lexer is in the middle of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Context {
    BetweenGames,
    NumberedGame,
    Array,
    /// A cell or a JSON value, which holds moves and no prose.
    Field,
}

/// What parts a line from the moves above it, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    #[default]
    None,
    Prose,
    /// `-----`, a Markdown fence, `[code]` or `# Game 2`.
    Ruled,
    Blank,
    /// A blank line, and also prose or a ruled line.
    Section,
    Heading,
}

impl Gap {
    pub fn and(self, other: Self) -> Self {
        match (self.min(other), self.max(other)) {
            (Self::Prose | Self::Ruled, Self::Blank) => Self::Section,
            (_, most) => most,
        }
    }

    pub fn has_prose(self) -> bool {
        matches!(self, Self::Prose | Self::Section | Self::Heading)
    }

    pub fn separates(self) -> bool {
        self >= Self::Ruled
    }
}

/// The first token of a line and its range, if it is one such as a title that only the whole line shows.
/// Otherwise no token, and an empty range just past the margin.
type Start = (Option<Kind>, Range<usize>);

/// Finds where a line's tokens start. `Err` if it has none, with the gap that it makes.
pub fn classify(line: &str, dialect: Dialect, context: Context, input: &mut Input) -> Result<Start, Gap> {
    let whole = line.trim_start_matches(words::is_separator);
    let inner = markup::without_margin(whole);
    let offset = |text: &str| line.len() - text.len();
    let (start, is_quoted) = (offset(inner), line[..offset(whole)].ends_with(words::is_quote));
    let has_no_prose = context == Context::Field || context == Context::Array && is_quoted;
    if let Some(remark) = [whole, inner].into_iter().find(|it| !it.is_empty() && markup::is_remark(it)) {
        let parts_games = markup::is_ruled_line(remark) || prose::numbers_a_game(remark);
        return Err(if parts_games { Gap::Ruled } else { Gap::None });
    } else if inner.is_empty() {
        return Err(if markup::is_block_edge(whole) { Gap::Ruled } else { Gap::Blank });
    } else if has_no_prose || inner.starts_with(['[', '{']) {
        return Ok((None, start..start));
    } else if inner.trim_end_matches([',', ' ']) == "null" {
        return Ok((Some(Kind::Null), start..start + 4));
    }

    let has_moves = prose::starts_with_a_move(inner, dialect);
    let may_be_commentary =
        !has_moves && context == Context::NumberedGame && prose::is_sentence(inner, dialect);
    // A title is kept as it was written, but for a forum's tags.
    let title = if whole.starts_with('[') { inner } else { whole };
    let all = offset(title)..line.trim_end_matches(words::is_separator).len();
    if prose::is_title(title, dialect) || !has_moves && prose::setting(inner).is_some() {
        let prose = if prose::is_heading(inner) { Kind::Heading } else { Kind::Prose };
        Ok((Some(Verdict::parse(inner).map_or(prose, Kind::Verdict)), all))
    } else if may_be_commentary && numbers_go_on(input, dialect) {
        Ok((Some(Kind::Prose), all))
    } else {
        let label = (!has_moves).then(|| prose::label_length(inner, dialect)).flatten();
        Ok((label.map(|_| Kind::Label), start..start + label.unwrap_or(0)))
    }
}

/// A short cut past `classify` for nearly every line: it starts with a move, perhaps after a number, or with a tag.
#[inline]
pub fn starts_with_tokens(line: &[u8]) -> bool {
    if let [b'[', b'A'..=b'Z', rest @ ..] = line {
        let name = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
        return rest[name..].starts_with(b" \"");
    }
    let line = line.strip_prefix(b"[").unwrap_or(line);
    let digits = line.iter().take_while(|byte| byte.is_ascii_digit()).count();
    let is_mark = |&&byte: &&u8| words::is_plain_separator(byte) || byte == b'.' || byte == b')';
    let marks = line[digits..].iter().take_while(is_mark).count();
    (digits == 0 || marks > 0) && words::plain_word(&line[digits + marks..]).is_some()
}

/// How many words a line has, if tabs part them and none is a number or a comment. Otherwise 0.
#[inline]
pub fn cells(line: &str) -> usize {
    const LONGEST: usize = 64;
    if line.len() > LONGEST || !line.bytes().any(|byte| byte == b'\t') {
        return 0;
    }
    let cells =
        line.split('\t').map(|cell| cell.trim().trim_end_matches(['!', '?'])).filter(|it| !it.is_empty());
    let is_word = |cell: &str| cell.chars().all(char::is_alphanumeric) && cell.contains(char::is_alphabetic);
    if cells.clone().all(is_word) { cells.count() } else { 0 }
}

/// Whether the next line of moves starts with a number above 1. If so, a sentence that names moves can safely
/// be taken as commentary: had they been real moves, that number would be refused.
fn numbers_go_on(input: &mut Input, dialect: Dialect) -> bool {
    for index in 0..COMMENTARY_LINES {
        let Some(line) = input.peek(index) else { break };
        let text = markup::without_margin(&line.text);
        if prose::starts_with_a_move(text, dialect) {
            let number = words::of(text).next().and_then(MoveNumber::split_off);
            return number.is_some_and(|(number, _)| number.round > 1);
        } else if line.text.len() > limits::TOKEN_BYTES {
            break;
        }
    }
    false
}
