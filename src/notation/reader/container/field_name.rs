use crate::notation::reader::segment::words;

/// Whether a column or a field has this name, in any letter case.
pub(super) fn is_named(field: &str, name: &str) -> bool {
    let field = field.trim_matches(words::is_separator).chars();
    field.flat_map(char::to_lowercase).eq(name.trim().chars().flat_map(char::to_lowercase))
}
