//! Cuts a line of names and numbers into tokens: `3 Goblin +2 hp 2d6`, or `Team Red +5`.

use std::ops::Range;

use tablewright_dice::parse::DIE_LETTERS;
use tablewright_text::i18n::Language;
use tablewright_text::list::QUOTES;
use tablewright_text::markdown::printable;
use tablewright_text::read::{Common, Scanner, Style};
use tablewright_text::{fold_char, whole_number};

use super::words::{WORDS, Word};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A word of a name, or a whole name in quotes.
    Name,
    Mention(u64),
    Word(Word),
    /// A keyword with a denial before or after it.
    Denied(Word),
    Number(i64),
    /// A number in words, which may as well be part of a name.
    Spoken(i64),
    /// A number with decimals, which are in millionths.
    Decimal(i64, u32),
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
    pub(super) fn new(line: &str, keywords: &[Word], language: Language) -> Self {
        let plain = |c: char| match fold_char(c) {
            Some(folded) if !c.is_alphabetic() => folded,
            _ => c,
        };
        let text: String = printable(line).map(plain).collect();
        let mut scanner = Scanner::new(&text, language);
        let mut tokens = Vec::new();
        while let Some(c) = scanner.peek() {
            let start = scanner.position;
            let is_full_stop =
                c == '.' && !scanner.ahead(1).is_some_and(|next| next.is_ascii_digit());
            if is_full_stop || matches!(c, ' ' | ',' | '(' | ')') {
                scanner.position += 1;
                continue;
            }
            let kind = token(&mut scanner, keywords);
            tokens.push(Token {
                kind,
                span: scanner.bytes(scanner.since(start)),
            });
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

impl Token {
    /// A whole number, in digits or in words.
    pub(super) fn number(&self) -> Option<i64> {
        match self.kind {
            Kind::Number(number) | Kind::Spoken(number) => Some(number),
            _ => None,
        }
    }
}

fn token(scanner: &mut Scanner, keywords: &[Word]) -> Kind {
    if scanner.eat(":") || scanner.eat("=") {
        return Kind::Colon;
    }
    let found = scanner
        .attempt(quoted)
        .or_else(|| scanner.eat_mention().map(Kind::Mention));
    let found = found
        .or_else(|| scanner.attempt(times))
        .or_else(|| scanner.attempt(fraction));
    let found = found
        .or_else(|| scanner.attempt(|next| value(next, keywords)))
        .or_else(|| keyword(scanner, keywords));
    found.unwrap_or_else(|| {
        scanner.position += 1;
        while scanner.peek().is_some_and(|c| !" ,:=()".contains(c))
            && !(matches!(scanner.peek(), Some('+' | '-'))
                && scanner.next_is(|next| sign(next) && term(next)))
        {
            scanner.position += 1;
        }
        Kind::Name
    })
}

fn quoted(scanner: &mut Scanner) -> Option<Kind> {
    let (_, inside) = scanner
        .rest()
        .split_first()
        .filter(|(first, _)| QUOTES.contains(first))?;
    scanner.position += inside.iter().position(|c| QUOTES.contains(c))? + 2;
    Some(Kind::Name)
}

fn digits(scanner: &mut Scanner) -> Option<i64> {
    let start = scanner.position;
    scanner.skip_while(|c| c.is_ascii_digit());
    Some(
        whole_number(scanner.typed(start))?
            .try_into()
            .unwrap_or(i64::MAX),
    )
}

fn times(scanner: &mut Scanner) -> Option<Kind> {
    let mark = |scanner: &mut Scanner| ["x", "×", "*"].iter().any(|mark| scanner.eat(mark));
    let is_first = mark(scanner);
    if is_first {
        scanner.eat(" ");
    }
    let count = digits(scanner)?;
    let is_whole = if is_first {
        !scanner.peek().is_some_and(char::is_alphanumeric)
    } else {
        scanner.eat(" ");
        mark(scanner) && matches!(scanner.peek(), None | Some(' '))
    };
    is_whole.then_some(Kind::Times(count))
}

fn fraction(scanner: &mut Scanner) -> Option<Kind> {
    let above = digits(scanner)?;
    scanner.eat(" ");
    scanner.eat("/").then(|| scanner.eat(" "))?;
    Some(Kind::Fraction(above, digits(scanner)?))
}

fn value(scanner: &mut Scanner, keywords: &[Word]) -> Option<Kind> {
    let start = scanner.position;
    let is_signed = sign(scanner);
    scanner.skip_spaces();
    let has_dice = scanner.attempt(dice).is_some();
    let number = if has_dice {
        None
    } else {
        Some(scanner.eat_number(Style::Listed)?)
    };
    let end = scanner.position;
    // Spaces may stand around a sign only after dice, because `hp 7 +2` is two values.
    let more = |next: &mut Scanner| {
        let is_spaced = has_dice && (next.eat(" + ") || next.eat(" - "));
        (is_spaced || ["+", "-", "*", "x", "×"].iter().any(|mark| next.eat(mark)))
            .then(|| sign(next))?;
        term(next).then_some(())
    };
    while scanner.attempt(more).is_some() {}
    let kind = match number.filter(|_| scanner.position == end) {
        // `Half-orc` has no number, and nor has `Ann - one of us`.
        Some(number)
            if number.is_spoken
                && (scanner.sees("-") || (is_signed && scanner.typed(start).contains(' '))) =>
        {
            return None;
        }
        _ if is_signed => return Some(Kind::Signed),
        Some(number) => match number.with_millionths() {
            Some((whole, 0)) if number.is_spoken => Kind::Spoken(whole),
            Some((whole, 0)) => Kind::Number(whole),
            Some((whole, millionths)) => Kind::Decimal(whole, millionths),
            None => Kind::Sum,
        },
        None => Kind::Sum,
    };
    // `3rd` and `D4rk` are names, but `7hp` and `3goblins` are not.
    let letters = scanner
        .rest()
        .iter()
        .take_while(|c| c.is_alphabetic())
        .count();
    let is_counted = scanner.eat_common(&[Common::Counter]);
    (is_counted
        || !matches!(letters, 1..=2)
        || scanner.next_is(|next| keyword(next, keywords).is_some()))
    .then_some(kind)
}

fn sign(scanner: &mut Scanner) -> bool {
    scanner.eat("+") || scanner.eat("-")
}

fn term(scanner: &mut Scanner) -> bool {
    scanner.attempt(dice).is_some()
        || (scanner.at_digit() && scanner.eat_number(Style::Listed).is_some())
}

/// Takes dice with the modifiers that are glued to them. The dice's own parser says what those mean.
fn dice(scanner: &mut Scanner) -> Option<()> {
    scanner.skip_while(|c| c.is_ascii_digit());
    scanner.peek().filter(|c| DIE_LETTERS.contains(c))?;
    scanner.position += 1;
    (scanner.eat("%") || digits(scanner).is_some()).then_some(())?;
    let modifier = |next: &mut Scanner| {
        next.eat_word(&["k", "kh", "kl", "dh", "dl", "r", "ro", "rr", "mi", "ma"])
            .and_then(|_| digits(next))
    };
    while scanner.eat("!") || (!scanner.sees(" ") && scanner.attempt(modifier).is_some()) {}
    Some(())
}

fn keyword(scanner: &mut Scanner, keywords: &[Word]) -> Option<Kind> {
    let is_flag = |word| {
        keywords.contains(&word)
            && matches!(word, Word::Hidden | Word::Advantage | Word::Disadvantage)
    };
    match scanner.eat_phrase(&WORDS, |word| keywords.contains(&word) && !is_flag(word)) {
        Some(word) => Some(Kind::Word(word)),
        None => scanner
            .eat_statement(&WORDS, is_flag)
            .map(|(word, is_denied)| {
                if is_denied {
                    Kind::Denied(word)
                } else {
                    Kind::Word(word)
                }
            }),
    }
}
