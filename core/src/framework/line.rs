//! The text after a command's name: `book 2 use:stick=bamboo`.
//!
//! `name:` starts an option at the start of a word, outside double quotes. Text before the first
//! one belongs to the command's first option.

use tablewright_text::is_invisible;
use tablewright_text::list::QUOTES;

use super::args::OptionSpec;
use super::value::{Value, ValueKind};

/// An option with the text that was typed for it.
pub(crate) type Given<'a> = (&'static OptionSpec, &'a str);

/// Each word before a colon that could be an option's name, with the byte that it starts at.
pub(crate) fn names(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut in_quotes = false;
    let mut at_word_start = true;
    text.char_indices().filter_map(move |(index, c)| {
        let may_start = at_word_start && !in_quotes;
        at_word_start = c.is_whitespace() || (at_word_start && is_invisible(c));
        if QUOTES.contains(&c) {
            // A quote with no partner is an inch sign, and must not hide the options after it.
            in_quotes = !in_quotes && text[index + c.len_utf8()..].contains(QUOTES);
        }
        let rest = may_start.then(|| &text[index..])?;
        let length = rest.find(|c: char| !c.is_ascii_alphabetic() && c != '_')?;
        rest[length..]
            .starts_with(':')
            .then(|| (index, &rest[..length]))
    })
}

/// Splits `text` into what comes before the first option's name, and each option that it names.
pub(crate) fn split<'a>(
    options: &'static [OptionSpec],
    text: &'a str,
) -> (&'a str, Vec<Given<'a>>) {
    let named = |word: &str| {
        options
            .iter()
            .find(|option| option.name.eq_ignore_ascii_case(word))
    };
    // In a label, as in `d20 # find the secret: door`, a switch's name is only a word.
    let is_in_label = |&(start, option): &(usize, &OptionSpec)| {
        let (value, _) = first_word(&text[start + option.name.len() + ":".len()..]);
        option.kind == ValueKind::Boolean
            && text[..start].contains('#')
            && option
                .kind
                .read(option.name, Value::Text(value.into()))
                .is_err()
    };
    let starts: Vec<_> = names(text)
        .filter_map(|(start, word)| Some((start, named(word)?)))
        .filter(|start| !is_in_label(start))
        .collect();

    let mut end = text.len();
    let mut named = Vec::new();
    for (start, option) in starts.into_iter().rev() {
        named.push((option, &text[start + option.name.len() + ":".len()..end]));
        end = start;
    }
    named.reverse();
    (&text[..end], named)
}

/// The value without the quotes around the whole of it. Inside them, `""` is one quote.
pub(crate) fn unquote(value: &str) -> String {
    let value = value.trim();
    match value
        .strip_prefix(QUOTES)
        .and_then(|inner| inner.strip_suffix(QUOTES))
    {
        Some(inner) if !inner.replace("\"\"", "").contains(QUOTES) => inner.replace("\"\"", "\""),
        _ => value.to_owned(),
    }
}

/// Writes a value so that [`split`] and [`unquote`] give it back, curly quotes made straight.
pub(crate) fn quote(value: &str) -> String {
    if value.contains(':') || value.contains(QUOTES) {
        format!("\"{}\"", value.replace(QUOTES, "\"\""))
    } else {
        value.to_owned()
    }
}

/// The first word, and the rest.
pub(crate) fn first_word(text: &str) -> (&str, &str) {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || is_invisible(c));
    text.split_once(char::is_whitespace).unwrap_or((text, ""))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::framework::Param;

    fn read(text: &str) -> Vec<String> {
        const OPTIONS: &[OptionSpec] = &[
            Param::text("item").spec,
            Param::text("count").spec,
            Param::text("use").spec,
        ];
        let (first, named) = split(OPTIONS, text);
        let named = named
            .iter()
            .map(|(option, value)| format!("{}={}", option.name, unquote(value)));
        [unquote(first)].into_iter().chain(named).collect()
    }

    #[test]
    fn names_count_only_at_the_start_of_a_word_outside_quotes() {
        assert_eq!(
            read("minecraft:book Count: 2"),
            ["minecraft:book", "count=2"]
        );
        assert_eq!(read("discount:2"), ["discount:2"]);
        assert_eq!(read("“a count:1” use:x"), ["a count:1", "use=x"]);
        assert_eq!(read("6\" nail count:2"), ["6\" nail", "count=2"]);
    }

    proptest::proptest! {
        #[test]
        fn quoted_values_come_back(value in "(a|\"|:| count:| )*b") {
            let value = value.trim();
            assert_eq!(read(&format!("{} use:x", quote(value))), [value, "use=x"]);
        }
    }
}
