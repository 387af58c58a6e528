//! What a line is, before it is cut into tokens.

use super::number::MoveNumber;
use super::token::Kind;
use super::verdict::Verdict;
use super::{markup, prose, words};
use crate::notation::reader::decode::Input;
use crate::notation::{Dialect, limits};

/// How far below a sentence the numbered moves may go on.
const COMMENTARY_LINES: usize = 12;

/// What the lexer is in the middle of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    BetweenGames,
    NumberedGame,
    Array,
    /// A cell or a JSON value, which holds moves and no prose.
    Field,
}

pub(super) enum LineKind {
    Blank,
    /// It parts games: `-----`, a Markdown fence, `# Game 2`.
    Ruled,
    /// It is passed over.
    Remark,
    /// Tokens, from this offset on.
    Tokens(usize),
    /// The token between these offsets, and then any others.
    StartsWith(Kind, usize, usize),
}

pub(super) fn classify(line: &str, dialect: Dialect, context: Context, input: &mut Input) -> LineKind {
    if line.is_empty() {
        return LineKind::Blank;
    }
    let whole = line.trim_start_matches(words::is_separator);
    let inner = markup::without_margin(whole);
    let offset = |text: &str| line.len() - text.len();
    let is_quoted = line[..offset(whole)].ends_with(words::is_quote);
    let is_remark = |text: &str| !text.is_empty() && markup::is_remark(text);
    if let Some(remark) = [whole, inner].into_iter().find(|text| is_remark(text)) {
        let parts_games = markup::is_ruled_line(remark) || prose::numbers_a_game(remark);
        return if parts_games { LineKind::Ruled } else { LineKind::Remark };
    } else if inner.is_empty() {
        return if markup::is_block_edge(whole) { LineKind::Ruled } else { LineKind::Blank };
    } else if inner.trim_end_matches([',', ' ']) == "null" && context != Context::Field {
        return LineKind::Remark;
    } else if inner.starts_with(['[', '{'])
        || context == Context::Field
        || context == Context::Array && is_quoted
    {
        return LineKind::Tokens(offset(inner));
    }

    let has_moves = prose::starts_with_a_move(inner, dialect);
    // A title is kept as it was written, but for a forum's tags.
    let title = if whole.starts_with('[') { inner } else { whole };
    let as_one =
        |kind| LineKind::StartsWith(kind, offset(title), line.trim_end_matches(words::is_separator).len());
    if prose::is_title(title, dialect) || !has_moves && prose::setting(inner).is_some() {
        return as_one(match Verdict::parse(inner) {
            Some(verdict) => Kind::Verdict(verdict),
            None if prose::is_heading(inner) => Kind::Heading,
            None => Kind::Prose,
        });
    } else if context == Context::NumberedGame
        && !has_moves
        && prose::is_sentence(inner, dialect)
        && numbers_go_on(input, dialect)
    {
        return as_one(Kind::Prose);
    }
    match (!has_moves).then(|| prose::label_length(inner, dialect)).flatten() {
        Some(length) => LineKind::StartsWith(Kind::Label, offset(inner), offset(inner) + length),
        None => LineKind::Tokens(offset(inner)),
    }
}

/// How many words a line has, if tabs part them and none is a number or a comment. Otherwise 0.
#[inline]
pub(super) fn cells(line: &str) -> usize {
    const LONGEST: usize = 64;
    if line.len() > LONGEST || !line.bytes().any(|byte| byte == b'\t') {
        return 0;
    }
    let cells =
        line.split('\t').map(|cell| cell.trim().trim_end_matches(['!', '?'])).filter(|cell| !cell.is_empty());
    let is_word = |cell: &str| cell.chars().all(char::is_alphanumeric) && cell.contains(char::is_alphabetic);
    if cells.clone().all(is_word) { cells.count() } else { 0 }
}

/// Whether the next moves have a later number, which would show up any that a sentence hid.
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
