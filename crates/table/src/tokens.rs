//! Cuts a line of names and numbers into tokens: `3 Goblin +2 hp 2d6`, or `Team Red +5`.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use tablewright_text::list::QUOTES;
use tablewright_text::markdown::{leading_emoji, printable};
use tablewright_text::{fold_char, whole_number};

use super::words::{WORDS, Word};

/// Dice, or a number with its thousands or decimals.
const TERM: &str =
    r"(?:[0-9]*d(?:[0-9]+|%)(?:(?:k[hl]?|d[hl]|r[or]?|mi|ma)[0-9]+|!)*|[0-9]+(?:[.,][0-9]+)*)";

/// Spaces may stand around a sign only after dice, because `hp 7 +2` is two values.
static VALUE: LazyLock<Regex> = LazyLock::new(|| {
    let glued = format!(r"(?:[-+*x×]{TERM})*");
    let spaced = format!(r"[0-9]*d[0-9]+{glued}(?: +[-+] +{TERM}{glued})+");
    pattern(&format!(r"(?i)^(?:{spaced}|(?:[-+] *)?{TERM}{glued})"))
});
static TIMES: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"(?i)^(?:([0-9]+) ?[x×*](?: |$)|[x×*] ?([0-9]+)\b)"));
static FRACTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^([0-9]+) ?/ ?([0-9]+)"));
static MENTION: LazyLock<Regex> = LazyLock::new(|| pattern(r"^<@!?([0-9]{1,20})>"));

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A word of a name, or a whole name in quotes.
    Name,
    Mention(u64),
    Word(Word),
    Number(i64),
    /// A number or dice after a sign.
    Signed,
    /// Dice, or any other sum with no sign before it.
    Sum,
    /// `3x` or `x3`.
    Times(i64),
    /// `12/20`.
    Fraction(i64, i64),
    Colon,
}

#[derive(Debug, Clone)]
pub(super) struct Token {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// A line with its digits and signs made plain, and its tokens.
pub(super) struct Line {
    pub text: String,
    pub tokens: Vec<Token>,
}

impl Line {
    /// Any word of the vocabulary but the `keywords` is part of a name.
    pub(super) fn new(line: &str, keywords: &[Word]) -> Self {
        let plain = |c: char| match fold_char(c) {
            Some(folded) if !c.is_alphabetic() => folded,
            _ => c,
        };
        let text: String = printable(line).map(plain).collect();

        let mut tokens = Vec::new();
        let mut start = 0;
        while let Some(c) = text[start..].chars().next() {
            let is_full_stop =
                c == '.' && !text[start + 1..].starts_with(|c: char| c.is_ascii_digit());
            if is_full_stop || matches!(c, ' ' | ',' | '(' | ')') {
                start += 1;
                continue;
            }
            let (kind, length) = token(&text[start..], keywords);
            tokens.push(Token {
                kind,
                span: start..start + length,
            });
            start += length;
        }
        Self { text, tokens }
    }

    pub(super) fn text_of(&self, token: &Token) -> &str {
        &self.text[token.span.clone()]
    }

    /// The name that these neighbouring tokens spell.
    pub(super) fn name(&self, tokens: &[Token]) -> String {
        let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else {
            return String::new();
        };
        let mut name = self.text[first.span.start..last.span.end].replace(QUOTES, "");
        if name.matches('(').count() > name.matches(')').count() {
            name.push(')');
        }
        name.trim_matches([' ', '-']).to_owned()
    }
}

/// The token that `rest` starts with, and its length in bytes.
fn token(rest: &str, keywords: &[Word]) -> (Kind, usize) {
    if rest.starts_with([':', '=']) {
        return (Kind::Colon, 1);
    }
    literal(rest)
        .or_else(|| value(rest, keywords))
        .or_else(|| keyword(rest, keywords))
        .unwrap_or_else(|| (Kind::Name, word_length(rest)))
}

/// Quoted text, a custom emoji or a mention.
fn literal(rest: &str) -> Option<(Kind, usize)> {
    if let Some(inside) = rest.strip_prefix(QUOTES) {
        let (_, after) = inside.split_once(QUOTES)?;
        return Some((Kind::Name, rest.len() - after.len()));
    }
    if let Some(length) = leading_emoji(rest) {
        return Some((Kind::Name, length));
    }
    let mention = MENTION.captures(rest)?;
    Some((Kind::Mention(mention[1].parse().ok()?), mention[0].len()))
}

fn value(rest: &str, keywords: &[Word]) -> Option<(Kind, usize)> {
    let number = |digits: &str| Some(i64::try_from(whole_number(digits)?).unwrap_or(i64::MAX));
    if let Some(times) = TIMES.captures(rest) {
        let count = times.get(1).or(times.get(2))?;
        return Some((Kind::Times(number(count.as_str())?), times[0].len()));
    }
    if let Some(parts) = FRACTION.captures(rest) {
        let fraction = Kind::Fraction(number(&parts[1])?, number(&parts[2])?);
        return Some((fraction, parts[0].len()));
    }

    let found = VALUE.find(rest)?.as_str();
    if found.starts_with(['+', '-']) {
        return Some((Kind::Signed, found.len()));
    }
    // `3rd` and `D4rk` are names, but `7hp` and `3goblins` are not.
    let after = &rest[found.len()..];
    let letters = after.chars().take_while(|c| c.is_alphabetic()).count();
    if matches!(letters, 1..=2) && keyword(after, keywords).is_none() {
        return None;
    }
    Some((number(found).map_or(Kind::Sum, Kind::Number), found.len()))
}

fn keyword(rest: &str, keywords: &[Word]) -> Option<(Kind, usize)> {
    let (word, length) = WORDS.starting(rest)?;
    keywords
        .contains(&word)
        .then_some((Kind::Word(word), length))
}

fn word_length(rest: &str) -> usize {
    let ends_word = |&(at, c): &(usize, char)| match c {
        '+' | '-' => VALUE.is_match(&rest[at..]),
        _ => matches!(c, ' ' | ',' | ':' | '=' | '(' | ')'),
    };
    let end = rest.char_indices().skip(1).find(ends_word);
    end.map_or(rest.len(), |(at, _)| at)
}
