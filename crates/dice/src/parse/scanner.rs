//! A cursor over folded characters that remembers where each stood in the input.

use std::ops::Range;

use tablewright_text::fold_char;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::markdown::leading_emoji;

use crate::syntax::Condition;
use crate::{Error, ErrorKind, Reading};

/// Positions of the cursor, which count characters.
pub(super) type Span = Range<usize>;

pub(super) struct Scanner<'a> {
    source: &'a str,
    characters: Vec<char>,
    /// The byte at which each character stands in the source.
    offsets: Vec<usize>,
    largest_number: i64,
    pub position: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: &'a str, largest_number: i64) -> Self {
        let mut characters = Vec::with_capacity(source.len());
        let mut offsets = Vec::with_capacity(source.len());
        let mut emoji_end = 0;
        for (offset, c) in source.char_indices() {
            let Some(mut c) = fold_char(c).filter(|_| offset >= emoji_end) else {
                continue;
            };
            if let Some(length) = leading_emoji(&source[offset..]) {
                emoji_end = offset + length;
                c = '☺';
            }
            characters.push(if c == '`' || c.is_whitespace() {
                ' '
            } else {
                c
            });
            offsets.push(offset);
        }
        // Roll20's brackets around a whole roll, which may have rules inside them.
        if let ['[', '[', inner @ .., ']', ']'] = &characters[..]
            && !inner.contains(&']')
        {
            let end = characters.len();
            characters[..2].fill(' ');
            characters[end - 2..].fill(' ');
        }
        Self {
            source,
            characters,
            offsets,
            largest_number,
            position: 0,
        }
    }

    pub(super) fn rest(&self) -> &[char] {
        self.characters.get(self.position..).unwrap_or_default()
    }

    pub(super) fn char_at(&self, position: usize) -> Option<char> {
        self.characters.get(position).copied()
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub(super) fn ahead(&self, distance: usize) -> Option<char> {
        self.char_at(self.position + distance)
    }

    pub(super) fn behind(&self) -> Option<char> {
        self.char_at(self.position.checked_sub(1)?)
    }

    pub(super) fn at_digit(&self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }

    pub(super) fn after_space(&self) -> bool {
        self.behind() == Some(' ')
    }

    /// Whether the sign at a position has a space before it and none after.
    pub(super) fn is_set_apart(&self, sign: usize) -> bool {
        sign > 0 && self.char_at(sign - 1) == Some(' ') && self.char_at(sign + 1) != Some(' ')
    }

    /// Whether the input has no letter but `x`, which then multiplies.
    pub(super) fn is_only_arithmetic(&self) -> bool {
        self.characters
            .iter()
            .all(|&c| c == 'x' || !c.is_alphabetic())
    }

    pub(super) fn is_all(&self, span: Span) -> bool {
        self.text(span) == self.source.trim()
    }

    /// Whether anything but a semicolon comes after a span.
    pub(super) fn is_followed(&self, span: Span) -> bool {
        self.characters
            .iter()
            .skip(span.end)
            .find(|&&c| c != ' ')
            .is_some_and(|&c| c != ';')
    }

    /// What stands in the round bracket that opens at a position, if it is closed.
    pub(super) fn in_bracket(&self, open: usize) -> Option<&[char]> {
        let mut depth = 0;
        let inside = self.characters.get(open..)?;
        let close = inside.iter().position(|&c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            depth == 0
        })?;
        inside.get(1..close)
    }

    pub(super) fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.peek().is_some_and(&wanted) {
            self.position += 1;
        }
    }

    pub(super) fn skip_spaces(&mut self) {
        self.skip_while(|c| c == ' ');
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        text.chars()
            .enumerate()
            .all(|(distance, c)| self.ahead(distance) == Some(c))
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        let found = self.sees(text);
        if found {
            self.position += text.chars().count();
        }
        found
    }

    /// Takes the first of `words` that stands next as a whole word, after any spaces.
    pub(super) fn eat_word(&mut self, words: &[&'static str]) -> Option<&'static str> {
        let start = self.position;
        self.skip_spaces();
        let length = (0..)
            .take_while(|&distance| self.ahead(distance).is_some_and(char::is_alphabetic))
            .count();
        let joined = match self.ahead(length) {
            Some('-' | '\'') => self.ahead(length + 1).is_some_and(char::is_alphabetic),
            next => next == Some('_'),
        };
        let found = words
            .iter()
            .find(|word| !joined && word.len() == length && self.sees(word))
            .copied();
        self.position = if found.is_some() {
            self.position + length
        } else {
            start
        };
        found
    }

    /// Takes the ending of `6s` or `6's`.
    pub(super) fn eat_plural(&mut self) {
        let length = usize::from(self.sees("'")) + 1;
        if self.ahead(length - 1) == Some('s')
            && !self.ahead(length).is_some_and(char::is_alphabetic)
        {
            self.position += length;
        }
    }

    pub(super) fn number(&mut self) -> Result<Option<i64>, Error> {
        let start = self.position;
        let mut number = 0i64;
        while let Some(digit) = self.peek().and_then(|c| c.to_digit(10)) {
            number = number.saturating_mul(10).saturating_add(digit.into());
            self.position += 1;
        }
        if self.position == start {
            return Ok(None);
        }
        if self.peek() == Some('.') && self.ahead(1).is_some_and(|c| c.is_ascii_digit()) {
            self.position += 1;
            self.skip_while(|c| c.is_ascii_digit());
            return Err(self.invalid(start, msg!("dice-not-whole")));
        }
        self.within_limit(number, start).map(Some)
    }

    pub(super) fn within_limit(&self, number: i64, start: usize) -> Result<i64, Error> {
        if number.saturating_abs() > self.largest_number {
            let problem = msg!("dice-number-too-large", most = self.largest_number);
            return Err(self.error(
                ErrorKind::Limit,
                start,
                problem.naming_limit("expression_number"),
            ));
        }
        Ok(number)
    }

    pub(super) fn signed_number(&mut self) -> Result<Option<i64>, Error> {
        self.skip_spaces();
        let sign = if self.eat("-") { -1 } else { 1 };
        Ok(self.number()?.map(|number| sign * number))
    }

    /// A sign and a number. Strict signs become inclusive ones, so each condition has one form.
    pub(super) fn comparison(&mut self) -> Result<Option<Condition>, Error> {
        let start = self.position;
        let Some(sign) = [">=", "≥", "=>", "<=", "≤", "=<", "==", ">", "<", "="]
            .into_iter()
            .find(|sign| self.eat(sign))
        else {
            return Ok(None);
        };
        let number = self
            .signed_number()?
            .ok_or_else(|| self.invalid(start, msg!("dice-number-must-follow", sign = sign)))?;
        let condition = match sign {
            ">=" | "≥" | "=>" => Condition::AtLeast(number),
            "<=" | "≤" | "=<" => Condition::AtMost(number),
            ">" => Condition::AtLeast(number + 1),
            "<" => Condition::AtMost(number - 1),
            _ => Condition::Equal(number),
        };
        self.within_limit(condition.number(), start)?;
        Ok(Some(condition))
    }

    fn bytes(&self, span: Span) -> Range<usize> {
        let offset = |position| {
            self.offsets
                .get(position)
                .copied()
                .unwrap_or(self.source.len())
        };
        offset(span.start)..offset(span.end.max(span.start))
    }

    /// From `start` to the cursor.
    pub(super) fn since(&self, start: usize) -> Span {
        start..self.position
    }

    /// The same without the spaces at its end.
    pub(super) fn trimmed(&self, start: usize) -> Span {
        let spaces = self.characters[start..self.position]
            .iter()
            .rev()
            .take_while(|&&c| c == ' ')
            .count();
        start..self.position - spaces
    }

    /// The input as it was typed.
    pub(super) fn text(&self, span: Span) -> &'a str {
        &self.source[self.bytes(span)]
    }

    pub(super) fn typed(&self, start: usize) -> &'a str {
        self.text(self.since(start))
    }

    /// An error about the input from `start` to the cursor.
    pub(super) fn error(&self, kind: ErrorKind, start: usize, message: Text) -> Error {
        self.locate(Error::new(kind, message), start)
    }

    pub(super) fn locate(&self, error: Error, start: usize) -> Error {
        self.locate_at(error, self.since(start))
    }

    pub(super) fn locate_at(&self, error: Error, span: Span) -> Error {
        Error {
            span: Some(self.bytes(span)),
            ..error
        }
    }

    pub(super) fn invalid(&self, start: usize, message: Text) -> Error {
        self.invalid_at(self.since(start), message)
    }

    pub(super) fn invalid_at(&self, span: Span, message: Text) -> Error {
        self.locate_at(Error::new(ErrorKind::Invalid, message), span)
    }

    pub(super) fn ambiguous(
        &self,
        start: usize,
        readings: impl IntoIterator<Item = (Text, String)>,
    ) -> Error {
        self.ambiguous_at(self.since(start), readings)
    }

    /// Asks about part of the input, offering each meaning with its own spelling of that part.
    pub(super) fn ambiguous_at(
        &self,
        span: Span,
        readings: impl IntoIterator<Item = (Text, String)>,
    ) -> Error {
        let bytes = self.bytes(span.clone());
        let (before, after) = (&self.source[..bytes.start], &self.source[bytes.end..]);
        // A reading that drops a sign must not join two numbers.
        let drops_sign =
            before.ends_with(char::is_numeric) && self.text(span.clone()).starts_with(['+', '-']);
        let gap = if drops_sign { " " } else { "" };
        let readings = readings.into_iter().map(|(meaning, spelling)| {
            Reading::new(meaning, format!("{before}{gap}{spelling}{after}"))
        });
        let question = msg!("ambiguous", typed = Text::quoted(self.text(span.clone())));
        Error {
            readings: readings.collect(),
            ..self.locate_at(Error::new(ErrorKind::Ambiguous, question), span)
        }
    }
}
