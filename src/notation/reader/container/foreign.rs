//! Formats that are known and not read.

use alloc::vec::Vec;

use crate::notation::error::{Fault, Hint};
use crate::notation::reader::decode::Line;
use crate::notation::reader::text::prose;
use crate::notation::reader::text::words::{self, starts_with};
use crate::notation::{Dialect, RecordErrorKind};

const QTP_COMMANDS: &[&str] = &["clear_board", "playmove", "playwall", "genmove", "showboard"];

/// How files of these formats begin, in any letter case.
const SIGNATURES: &[(&str, &str)] = &[("%PDF-", "PDF"), ("{\\rtf", "RTF"), ("(;", "SGF"), ("<?xml", "XML")];

/// A test of the lines that are not blank or remarks.
type Look = fn(&[&str]) -> bool;

const LOOKS: &[(Look, &str)] = &[
    (|lines| matches!(lines, ["(", next, ..] if next.trim_start().starts_with(';')), "SGF"),
    (is_markup, "XML or HTML"),
    (|lines| lines.iter().any(|line| is_ludii(line)), "a Ludii trial"),
    (|lines| lines.iter().any(|line| is_qtp(line)), "a QTP transcript"),
    (is_yaml, "YAML"),
    (is_toml, "TOML or INI"),
];

/// Names the format that the first lines of a file are in. If one starts with a move, only a
/// signature counts.
pub(super) fn recognise(head: &[Line], has_moves: bool) -> Option<Fault> {
    let named = |kind, name| Fault { kind, hint: Some(Hint::Format(name)) };
    if !has_moves && is_binary(head) {
        return Some(named(RecordErrorKind::NotText, "a binary file (or UTF-16 text)"));
    }
    let is_text =
        |line: &&str| !(line.is_empty() || line.starts_with("```") || line.trim_start().starts_with('#'));
    let lines: Vec<&str> = head.iter().map(|line| line.text.trim_end()).filter(is_text).collect();
    let first = lines.first()?;
    let signed = SIGNATURES.iter().find(|(mark, _)| starts_with(first, mark)).map(|&(_, name)| name);
    let look = || LOOKS.iter().find(|(fits, _)| !has_moves && fits(&lines)).map(|&(_, name)| name);
    Some(named(RecordErrorKind::OtherFormat, signed.or_else(look)?))
}

fn is_binary(head: &[Line]) -> bool {
    let is_control = |it: &u8| it.is_ascii_control() && !it.is_ascii_whitespace() && !matches!(it, 26 | 27);
    let bytes = head.iter().filter(|line| !line.text.starts_with('#')).flat_map(|line| line.text.bytes());
    bytes.filter(is_control).count() >= if head.iter().any(|line| line.fault.is_some()) { 2 } else { 8 }
}

fn is_markup(lines: &[&str]) -> bool {
    lines.first().is_some_and(|first| starts_with(first, "<!doctype") || starts_with(first, "<html"))
        || lines.iter().all(|line| starts_with(line, "<") && line.ends_with('>'))
}

fn is_ludii(line: &str) -> bool {
    line.starts_with("Move=[")
        || line.starts_with("game=") && line.ends_with(".lud")
        || line.starts_with("(game \"")
}

/// A command may have a prompt or a number before it, and has three arguments at most.
fn is_qtp(line: &str) -> bool {
    let is_a_note = line.starts_with(['[', '{']);
    !is_a_note
        && words::of(line).nth(6).is_none()
        && words::of(line).take(3).any(|word| QTP_COMMANDS.contains(&word))
}

/// What follows `key` and `mark` at the start of a line.
fn after_key(line: &str, mark: char) -> Option<&str> {
    let (key, value) = line.split_once(mark)?;
    let is_key_character = |character: char| character.is_alphanumeric() || "_-.\"'".contains(character);
    (!key.is_empty() && key.trim_end().chars().all(is_key_character)).then_some(value)
}

/// Keys and items, with some nesting. Flat keys are titles, and items that are games are bullets.
fn is_yaml(lines: &[&str]) -> bool {
    let value = |line| after_key(line, ':').filter(|value| value.is_empty() || value.starts_with(' '));
    let is_marker =
        |it: &str| matches!(it, "---" | "..." | "-") || it.starts_with("%YAML") || it.starts_with("--- ");
    let is_shaped = |it: &&str| {
        it.starts_with(' ') || it.starts_with("- ") || is_marker(it) || after_key(it, ':').is_some()
    };
    let is_game =
        |it| prose::starts_with_a_move(it, Dialect::Modern) && !it.contains('[') && words::of(it).count() > 1;
    let is_nested = |line| {
        let inner = str::trim_start_matches(line, [' ', '-']);
        inner.len() < line.len() && value(inner).is_some_and(|value| !is_game(value))
    };
    let is_word = |item: &str| words::of(item).count() == 1 || item.starts_with(['[', '{', '-']);
    let is_item = |line: &str| line.trim_start().strip_prefix("- ").is_some_and(is_word);
    let has_list = lines.windows(3).any(|it| value(it[0]) == Some("") && is_item(it[1]) && is_item(it[2]));
    // Flat keys count in a file of documents, or if one is too short to be a title.
    let is_flat = lines.iter().any(|line| line.starts_with("moves:"))
        && lines.iter().any(|&line| is_marker(line) || value(line).is_some() && !prose::is_prose(line));
    lines.iter().all(is_shaped) && (has_list || is_flat || lines.iter().any(|&line| is_nested(line)))
}

fn is_toml(lines: &[&str]) -> bool {
    let is_section =
        |line: &str| line.starts_with('[') && line.ends_with(']') && !line.contains(['"', ' ', ',']);
    let is_key = |line: &str| after_key(line, '=').is_some();
    lines.iter().all(|line| is_section(line) || is_key(line))
        && lines.iter().any(|line| is_key(line) && line.contains(" ="))
}
