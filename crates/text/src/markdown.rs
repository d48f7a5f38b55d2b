//! Keeps people's text from being read as Discord markdown.

use std::sync::LazyLock;

use regex::Regex;

use crate::is_invisible;

/// A server's own emoji as it is typed, such as `<:axe:123>`. It notifies nobody and leads nowhere.
static CUSTOM_EMOJI: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new("<a?:[A-Za-z0-9_]{2,32}:[0-9]{1,20}>").expect("the pattern is valid")
});

/// Code blocks wider than this wrap on a phone.
pub const PHONE_COLUMNS: usize = 34;

/// What stands between these takes its own direction, and cannot change that of the text around it.
pub const ISOLATE: char = '\u{2068}';
pub const END_ISOLATE: char = '\u{2069}';

/// Text with control characters made spaces and direction overrides removed.
pub fn printable(text: &str) -> impl Iterator<Item = char> {
    // Joiners and variation selectors are part of emoji and of Persian spelling.
    let shown = |c: &char| {
        !is_invisible(*c)
            || matches!(
                *c,
                '\u{200c}' | '\u{200d}' | '\u{fe0f}' | ISOLATE | END_ISOLATE
            )
    };
    text.chars()
        .filter(shown)
        .map(|c| if c.is_control() { ' ' } else { c })
}

/// One line of text that Discord shows as it is.
pub fn escape(text: &str) -> String {
    let text = text.trim();
    let mut escaped = String::with_capacity(text.len());
    let mut start = 0;
    if text.contains('<') {
        for emoji in CUSTOM_EMOJI.find_iter(text) {
            push_escaped(&mut escaped, &text[start..emoji.start()]);
            escaped += emoji.as_str();
            start = emoji.end();
        }
    }
    push_escaped(&mut escaped, &text[start..]);
    escaped
}

/// The length in bytes of the custom emoji that `text` starts with, if it does.
pub fn leading_emoji(text: &str) -> Option<usize> {
    if !text.starts_with('<') {
        return None;
    }
    CUSTOM_EMOJI
        .find(text)
        .filter(|emoji| emoji.start() == 0)
        .map(|emoji| emoji.end())
}

fn push_escaped(escaped: &mut String, text: &str) {
    let mut characters = printable(text).peekable();
    while let Some(c) = characters.next() {
        let next = characters.peek().copied();
        let special = match c {
            '\\' | '*' | '_' | '~' | '|' | '`' | '[' | '<' => true,
            '>' | '#' => escaped.is_empty(),
            '-' => escaped.is_empty() && matches!(next, Some(' ' | '#')),
            '.' => {
                next == Some(' ')
                    && !escaped.is_empty()
                    && escaped.bytes().all(|b| b.is_ascii_digit())
            }
            ':' => next == Some('/'),
            _ => false,
        };
        if special {
            escaped.push('\\');
        }
        escaped.push(c);
    }
}

/// Backslashes do nothing in code, so backticks are swapped for a look-alike.
fn inert(text: &str) -> String {
    printable(text)
        .map(|c| if c == '`' { 'ˋ' } else { c })
        .collect()
}

pub fn code(text: &str) -> String {
    format!("`{}`", inert(text))
}

pub fn code_block(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let body: String = lines
        .into_iter()
        .map(|line| inert(line.as_ref()) + "\n")
        .collect();
    format!("```\n{body}```")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_mentions_and_links_stay_text() {
        assert_eq!(
            escape("2*3*4 <@1> [a](http://b)"),
            r"2\*3\*4 \<@1> \[a](http\://b)"
        );
        assert_eq!(escape("# big\nline\u{202e}"), r"\# big line");
        assert_eq!(
            escape("_a_ <:war_axe:12> <:x y:1>"),
            r"\_a\_ <:war_axe:12> \<:x y:1>"
        );
        assert_eq!(escape("1. first"), r"1\. first");
        assert_eq!(escape("-1d4+3"), "-1d4+3");
        assert_eq!(code_block(["```"]), "```\nˋˋˋ\n```");
    }
}
