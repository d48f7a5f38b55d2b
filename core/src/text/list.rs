//! Splits typed lists. Nothing splits inside quotes or brackets.

use super::fold::{fold_char, is_invisible};

pub(crate) const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// The text without spaces and unseen marks at its ends.
pub(crate) fn trim(text: &str) -> &str {
    // The variation selector is part of the emoji before it.
    text.trim_matches(|c: char| c.is_whitespace() || (is_invisible(c) && c != '\u{fe0f}'))
}

/// The text without the quotes around the whole of it, if it has them.
pub(crate) fn unquoted(text: &str) -> &str {
    text.strip_prefix(QUOTES)
        .and_then(|inner| inner.strip_suffix(QUOTES))
        .filter(|inner| !inner.contains(QUOTES))
        .map_or(text, trim)
}

/// The entries between semicolons or line ends, or else between commas.
pub(crate) fn entries(text: &str) -> Vec<&str> {
    match lines(text)[..] {
        [only] if only == trim(text) => at_commas(only),
        ref several => several.to_vec(),
    }
}

/// The entries between semicolons or line ends.
pub(crate) fn lines(text: &str) -> Vec<&str> {
    text.split(['\n', '\r'])
        .flat_map(|line| split(line, |_, mark| mark == ';'))
        .collect()
}

/// The entries between commas, other than the one in `1,000`.
pub(crate) fn at_commas(line: &str) -> Vec<&str> {
    let digits_from = |at: usize| line[at..].bytes().take_while(u8::is_ascii_digit).count();
    split(line, |at, mark| {
        let is_in_number = line[..at].ends_with(|c: char| c.is_ascii_digit())
            && line[at..].starts_with(',')
            && digits_from(at + 1) == 3;
        mark == ',' && !is_in_number
    })
}

/// A list that is still being typed, as all before its last entry, and that entry.
pub(crate) fn split_last(typed: &str) -> (&str, &str) {
    let last = typed
        .rsplit([',', ';'])
        .next()
        .unwrap_or_default()
        .trim_start();
    typed.split_at(typed.len() - last.len())
}

fn split(line: &str, is_separator: impl Fn(usize, char) -> bool) -> Vec<&str> {
    // A quote or bracket that is never closed must not hide the rest of the list.
    let last_quote = line.rfind(QUOTES);
    let last_bracket = line.rfind(CLOSING);
    let mut in_quotes = false;
    let mut depth = 0usize;

    let mut entries = Vec::new();
    let mut start = 0;
    for (at, c) in line.char_indices() {
        if QUOTES.contains(&c) {
            let is_inch_sign = line[..at].ends_with(|c: char| c.is_ascii_digit());
            in_quotes = !in_quotes && !is_inch_sign && Some(at) < last_quote;
        } else if OPENING.contains(&c) && Some(at) < last_bracket {
            depth += 1;
        } else if CLOSING.contains(&c) {
            depth = depth.saturating_sub(1);
        } else if !in_quotes && depth == 0 && is_separator(at, fold_char(c).unwrap_or(c)) {
            entries.push(trim(&line[start..at]));
            start = at + c.len_utf8();
        }
    }
    entries.push(trim(&line[start..]));
    entries.retain(|entry| !entry.is_empty());
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_entries_only_where_nothing_stronger_does() {
        let lists: [(&str, &[&str]); 7] = [
            ("a, b،c,", &["a", "b", "c"]),
            ("a, b; c\r\nd", &["a, b", "c", "d"]),
            ("a, b;", &["a, b"]),
            ("1,000 gold, 2,3", &["1,000 gold", "2", "3"]),
            (
                "\"a, b\", c (d, e), {f, g}",
                &["\"a, b\"", "c (d, e)", "{f, g}"],
            ),
            ("a 6\" nail, a 9\" nail", &["a 6\" nail", "a 9\" nail"]),
            ("sad :(, \"glad", &["sad :(", "\"glad"]),
        ];
        for (text, expected) in lists {
            assert_eq!(entries(text), expected);
        }
    }
}
