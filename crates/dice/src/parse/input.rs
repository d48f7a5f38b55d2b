//! The text that is being read.

use std::ops::{Deref, DerefMut};

use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::read::{Scanner, Span};

use crate::syntax::Condition;
use crate::{Error, ErrorKind, Reading};

/// The shared scanner, with the numbers and signs of dice notation, and errors that point into it.
pub(super) struct Input<'a> {
    scanner: Scanner<'a>,
    largest_number: i64,
}

impl<'a> Deref for Input<'a> {
    type Target = Scanner<'a>;
    fn deref(&self) -> &Self::Target {
        &self.scanner
    }
}

impl DerefMut for Input<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.scanner
    }
}

impl<'a> Input<'a> {
    pub(super) fn new(source: &'a str, language: Language, largest_number: i64) -> Self {
        let mut scanner = Scanner::new(source, language);
        // Roll20's brackets around a whole roll, which may have rules inside them.
        if let ['[', '[', inner @ .., ']', ']'] = &scanner.characters[..]
            && !inner.contains(&']')
        {
            let end = scanner.characters.len();
            scanner.characters[..2].fill(' ');
            scanner.characters[end - 2..].fill(' ');
        }
        // AnyDice's brackets hold the roll itself, and no label.
        if scanner.sees("output [") {
            for bracket in scanner
                .characters
                .iter_mut()
                .filter(|c| matches!(c, '[' | ']'))
            {
                *bracket = ' ';
            }
        }
        Self {
            scanner,
            largest_number,
        }
    }

    /// Whether the input has no letter but `x`, which then multiplies.
    pub(super) fn is_only_arithmetic(&self) -> bool {
        self.characters
            .iter()
            .all(|&c| c == 'x' || !c.is_alphabetic())
    }

    /// Whether anything but a semicolon comes after a span.
    pub(super) fn is_followed(&self, span: Span) -> bool {
        self.characters
            .iter()
            .skip(span.end)
            .find(|&&c| c != ' ')
            .is_some_and(|&c| c != ';')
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
