//! Splits typed lists. Nothing splits inside quotes or brackets.

use std::ops::Range;

use super::fold::{fold_char, is_invisible};

pub const QUOTES: [char; 4] = ['"', '“', '”', '„'];
const OPENING: [char; 3] = ['(', '[', '{'];
const CLOSING: [char; 3] = [')', ']', '}'];

/// The text without spaces and unseen marks at its ends.
pub fn trim(text: &str) -> &str {
    // The variation selector is part of the emoji before it.
    text.trim_matches(|c: char| c.is_whitespace() || (is_invisible(c) && c != '\u{fe0f}'))
}

/// The text without the quotes around the whole of it, if it has them.
pub fn unquoted(text: &str) -> &str {
    text.strip_prefix(QUOTES)
        .and_then(|inner| inner.strip_suffix(QUOTES))
        .filter(|inner| !inner.contains(QUOTES))
        .map_or(text, trim)
}

/// The entries between semicolons or line ends, or else between commas.
pub fn entries(text: &str) -> Vec<&str> {
    match lines(text)[..] {
        [only] if only == trim(text) => at_commas(only),
        ref several => several.to_vec(),
    }
}

/// The entries between semicolons or line ends.
pub fn lines(text: &str) -> Vec<&str> {
    text.split(['\n', '\r'])
        .flat_map(|line| split(line, |_, mark| mark == ';'))
        .collect()
}

/// The entries between commas, other than the one in `1,000`.
pub fn at_commas(line: &str) -> Vec<&str> {
    split(line, |at, mark| is_list_comma(line, at, mark))
}

/// The bytes of each entry between semicolons, line ends and commas alike. A number alone is no entry,
/// so `1,5 stacks` has a decimal comma.
pub fn entry_spans(text: &str) -> Vec<Range<usize>> {
    let is_decimal = |at: usize| {
        let before = text[..at].trim_end_matches(char::is_numeric);
        let starts_entry = before
            .trim_end_matches(' ')
            .chars()
            .next_back()
            .is_none_or(|c| ",;\n\r".contains(c));
        before.len() < at && starts_entry && text[at..].chars().nth(1).is_some_and(char::is_numeric)
    };
    let spans = spans(text, |at, mark| {
        matches!(mark, ';' | '\n' | '\r') || (is_list_comma(text, at, mark) && !is_decimal(at))
    });
    spans
        .into_iter()
        .map(|span| span.end - text[span.clone()].trim_start().len()..span.end)
        .collect()
}

/// A list that is still being typed, as all before its last entry, and that entry.
pub fn split_last(typed: &str) -> (&str, &str) {
    let mut spans = spans(typed, |at, mark| {
        mark == ';' || is_list_comma(typed, at, mark)
    });
    let last = typed[spans.pop().unwrap_or_default()].trim_start();
    typed.split_at(typed.len() - last.len())
}

/// Whether the mark at this byte has a digit before it and exactly three after it.
pub fn parts_thousands(text: &str, at: usize) -> bool {
    let before = text[..at].chars().rev().find_map(fold_char);
    let after = text[at..].chars().skip(1).filter_map(fold_char);
    before.is_some_and(|c| c.is_ascii_digit())
        && after.take_while(char::is_ascii_digit).take(4).count() == 3
}

fn is_list_comma(line: &str, at: usize, folded: char) -> bool {
    // Other scripts' commas are written without a space after them, between numbers too.
    folded == ',' && !(line[at..].starts_with([',', '٬']) && parts_thousands(line, at))
}

fn split(line: &str, is_separator: impl Fn(usize, char) -> bool) -> Vec<&str> {
    spans(line, is_separator)
        .into_iter()
        .map(|span| trim(&line[span]))
        .filter(|entry| !entry.is_empty())
        .collect()
}

fn spans(line: &str, is_separator: impl Fn(usize, char) -> bool) -> Vec<Range<usize>> {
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
        } else if (c == '\n' || (!in_quotes && depth == 0))
            && is_separator(at, fold_char(c).unwrap_or(c))
        {
            entries.push(start..at);
            start = at + c.len_utf8();
        }
    }
    entries.push(start..line.len());
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commas_part_entries_only_where_nothing_stronger_does() {
        let lists: [(&str, &[&str]); 8] = [
            ("۱٬۰۰۰,۲,۰۰۰،۳۰۰", &["۱٬۰۰۰", "۲,۰۰۰", "۳۰۰"]),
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

    #[test]
    fn the_entry_being_typed_is_the_last_of_the_list() {
        assert_eq!(split_last("Ann 5، Bo 1,000"), ("Ann 5، ", "Bo 1,000"));
        assert_eq!(split_last("Ann; "), ("Ann; ", ""));
    }
}
