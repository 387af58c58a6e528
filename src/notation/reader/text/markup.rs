//! What forums, chats and Markdown put around moves.

use alloc::string::String;

use super::words;
use crate::notation::Dialect;
use crate::notation::escape::unescape_until;
use crate::notation::score::Score;

const BLOCKS: &[&str] = &["code", "quote", "pre", "spoiler", "pgn", "list"];
const STYLES: &[&str] = &["b", "i", "u", "tt", "*"];

/// The length of the markup that `text` starts with: a backtick, `**`, or a forum's `[code]`.
pub fn length(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [b'`', ..] => Some(1),
        [b'*', b'*', ..] => Some(2),
        // `[*]` is also an array that holds only a result.
        [b'[', b'*', b']', rest @ ..] if rest.trim_ascii().is_empty() => None,
        _ => forum_tag(text, BLOCKS).or_else(|| forum_tag(text, STYLES)),
    }
}

fn forum_tag(text: &str, names: &[&str]) -> Option<usize> {
    const LONGEST: usize = 120;
    let inside = text.strip_prefix('[')?.trim_start_matches('/');
    let (name, rest) =
        inside.split_at(inside.bytes().take_while(|&it| it.is_ascii_alphabetic() || it == b'*').count());
    let rest = Some(rest).filter(|rest| rest.starts_with([']', '=']) && words::is_one_of(name, names))?;
    Some(text.len() - rest.len() + rest.bytes().take(LONGEST).position(|byte| byte == b']')? + 1)
}

/// Whether `text` starts with the edge of a block, which parts games as a ruled line does.
pub fn is_block_edge(text: &str) -> bool {
    forum_tag(text, BLOCKS).is_some()
}

/// The line without the quote marks, bullet, time of day and markup in front of it.
pub fn without_margin(mut line: &str) -> &str {
    loop {
        line = line.trim_start_matches(|character| character == '>' || words::is_separator(character));
        match length(line).or_else(|| bullet(line)).or_else(|| time_of_day(line)) {
            Some(length) => line = &line[length..],
            None => return line,
        }
    }
}

/// A bullet has a space after it, so a word may begin with a hyphen.
fn bullet(line: &str) -> Option<usize> {
    let after = line.strip_prefix(['-', '*', '+', '•', '·', '◦', '–', '—'])?;
    let item = after.strip_prefix(char::is_whitespace)?.trim_start_matches(words::is_separator);
    // A `*` with no move after it is a result.
    let is_result = || {
        !item.starts_with(|character: char| character.is_alphanumeric() || matches!(character, '`' | '*'))
            || words::of(item).next().is_some_and(|word| Score::parse(word).is_some())
    };
    (!line.starts_with('*') || !is_result()).then_some(line.len() - after.len())
}

/// `[9:41]`, `[09:41:07]`.
fn time_of_day(line: &str) -> Option<usize> {
    let after = line.strip_prefix('[')?.trim_start_matches(|c: char| c.is_ascii_digit() || c == ':');
    let time = &line[1..line.len() - after.len()];
    let has_minutes = time.split(':').nth(1).is_some_and(|minutes| minutes.len() == 2);
    (has_minutes && after.starts_with(']')).then_some(time.len() + 2)
}

/// A line to pass over: one that starts with `#`, a Markdown fence, or one of dashes and the like.
pub fn is_remark(line: &str) -> bool {
    line.starts_with('#')
        || is_fence(line)
        || line.chars().all(|c| words::is_separator(c) || is_ruling(c) || matches!(c, ':' | '+'))
        || line.starts_with("***") && line.trim_end().bytes().all(|byte| byte == b'*')
}

/// Whether a remark is a ruled line or a fence.
pub fn is_ruled_line(remark: &str) -> bool {
    is_fence(remark)
        || !remark.starts_with('#') && remark.matches(|c| is_ruling(c) || c == '*').nth(2).is_some()
}

fn is_fence(line: &str) -> bool {
    line.starts_with("```") && !line.contains(|character: char| character.is_ascii_digit())
}

fn is_ruling(character: char) -> bool {
    matches!(character, '-' | '=' | '_' | '~' | '–' | '—' | '─' | '━' | '═')
}

/// Whether what follows a `{` is an object of JSON or the like, whose moves a comment would hide.
pub fn opens_object(text: &str, opens_line: bool) -> bool {
    let text = text.trim_start();
    let quote = text.chars().next().filter(|&character| words::is_quote(character));
    let (key, after) = match quote {
        Some(quote) => {
            text[quote.len_utf8()..].split_once(|c| words::is_quote(c) || c == '}').unwrap_or_default()
        }
        None => text.split_at(text.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(text.len())),
    };
    let Some(value) = after.trim_start().strip_prefix(':').map(str::trim_start) else { return false };
    let is_value = value.starts_with(|c: char| words::is_quote(c) || c.is_ascii_digit() || "[{-".contains(c))
        || ["true", "false", "null"].iter().any(|word| value.starts_with(word));
    match quote {
        Some('"') if key.chars().all(|c| c.is_alphanumeric() || c == '_') => true,
        _ => opens_line && is_value && stands_for_a_game(text, quote.is_some()),
    }
}

/// Whether something like an object is alone in its line, and may hold moves. The writer leaves `'`
/// bare in a comment, but never gives a comment a line of its own.
fn stands_for_a_game(text: &str, has_quoted_key: bool) -> bool {
    let end = unescape_until(text, &['{', '}'], &mut String::new());
    let (inside, after) = text.split_at(end.unwrap_or(text.len()));
    let lists_moves =
        inside.split("moves:").skip(1).any(|list| list.trim_start().starts_with(['[', '"', '\'']));
    let Some(after) = after.strip_prefix('}') else { return has_quoted_key || lists_moves };
    let is_alone =
        matches!(after.trim_start_matches([' ', '\t']).bytes().next(), None | Some(b',' | b']' | b'\n'));
    let is_of_moves = |word: &str| word.eq_ignore_ascii_case("moves") || Dialect::Modern.spells_a_move(word);
    is_alone && (lists_moves || has_quoted_key && words::of(inside).any(is_of_moves))
}
