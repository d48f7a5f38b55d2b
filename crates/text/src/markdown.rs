//! Keeps people's text from being read as Discord markdown.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::{Captures, Regex};

use crate::is_invisible;

/// A server's own emoji as it is typed, such as `<:axe:123>`. It notifies nobody and leads nowhere.
const EMOJI: &str = "<a?:[A-Za-z0-9_]{2,32}:[0-9]{1,20}>";
/// A person, a role or a channel. No reply lets one in users' text notify anyone.
const MENTION: &str = "<(@[!&]?|#)([0-9]{1,20})>";

static CUSTOM_EMOJI: LazyLock<Regex> = LazyLock::new(|| pattern(EMOJI));
static MENTIONS: LazyLock<Regex> = LazyLock::new(|| pattern(MENTION));
/// What Discord's own editor put in the text, and shows as a name or a picture.
static TAGS: LazyLock<Regex> = LazyLock::new(|| pattern(&format!("{EMOJI}|{MENTION}")));
/// So many digits of an id tell people apart where no name can be shown.
const DIGITS_SHOWN: usize = 4;

fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the pattern is valid")
}

/// Code blocks wider than this wrap on a phone.
pub const PHONE_COLUMNS: usize = 34;

/// What stands between these takes its own direction, and cannot change that of the text around it.
pub const ISOLATE: char = '\u{2068}';
pub const END_ISOLATE: char = '\u{2069}';
const WORD_JOINER: char = '\u{2060}';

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
        for tag in TAGS.find_iter(text) {
            push_escaped(&mut escaped, &text[start..tag.start()]);
            escaped += tag.as_str();
            start = tag.end();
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

pub fn has_mention(text: &str) -> bool {
    text.contains('<') && MENTIONS.is_match(text)
}

/// The text for a place that would show a mention as its raw id, such as a label or code.
pub fn without_mentions(text: &str) -> Cow<'_, str> {
    if !text.contains('<') {
        return text.into();
    }
    MENTIONS.replace_all(text, |found: &Captures| {
        let id = &found[2];
        format!(
            "{}…{}",
            &found[1][..1],
            &id[id.len().saturating_sub(DIGITS_SHOWN)..]
        )
    })
}

/// The text with each mention of a person whom `name` knows replaced.
pub fn replace_mentions(text: &str, name: impl Fn(u64) -> Option<String>) -> Cow<'_, str> {
    MENTIONS.replace_all(text, |found: &Captures| {
        let user = found[2]
            .parse()
            .ok()
            .filter(|_| matches!(&found[1], "@" | "@!"));
        user.and_then(&name).unwrap_or_else(|| found[0].into())
    })
}

/// Where to cut a text at or before this byte, so that no mention or emoji is left as a raw id.
pub(crate) fn whole_tags_before(text: &str, end: usize) -> usize {
    let start = text[..end].rfind('<').unwrap_or(end);
    let is_cut = start < end
        && TAGS
            .find_at(text, start)
            .is_some_and(|tag| tag.start() == start && tag.end() > end);
    if is_cut { start } else { end }
}

/// Discord makes an invite of such an address even if it is escaped.
fn ends_in_discords_name(text: &str) -> bool {
    ["discord", "discordapp"].iter().any(|name| {
        let end = text
            .len()
            .checked_sub(name.len())
            .and_then(|start| text.get(start..));
        end.is_some_and(|end| end.eq_ignore_ascii_case(name))
    })
}

fn push_escaped(escaped: &mut String, text: &str) {
    let mut characters = printable(text).peekable();
    while let Some(c) = characters.next() {
        let next = characters.peek().copied();
        if c == '.' && next.is_some_and(char::is_alphabetic) && ends_in_discords_name(escaped) {
            escaped.push(WORD_JOINER);
        }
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
    printable(&without_mentions(text))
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
            r"2\*3\*4 <@1> \[a](http\://b)"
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
