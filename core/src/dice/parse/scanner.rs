//! A cursor over folded characters that remembers where each stood in the input.

use std::ops::Range;

use crate::dice::syntax::Condition;
use crate::dice::{Error, ErrorKind, Reading};
use crate::i18n::{Text, msg};
use crate::text::fold_char;
use crate::text::markdown::leading_emoji;

pub(super) struct Scanner<'a> {
    source: &'a str,
    characters: Vec<(char, usize)>,
    largest_number: i64,
    pub position: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: &'a str, largest_number: i64) -> Self {
        let mut characters = Vec::with_capacity(source.len());
        let folded = source
            .char_indices()
            .filter_map(|(offset, c)| Some((fold_char(c)?, offset)));
        characters.extend(folded.map(|(c, offset)| match c {
            '`' => (' ', offset),
            '<' if leading_emoji(&source[offset..]).is_some() => ('☺', offset),
            c if c.is_whitespace() => (' ', offset),
            c => (c, offset),
        }));
        Self {
            source,
            characters,
            largest_number,
            position: 0,
        }
    }

    pub(super) fn peek(&self) -> Option<char> {
        self.ahead(0)
    }

    pub(super) fn ahead(&self, distance: usize) -> Option<char> {
        self.characters
            .get(self.position + distance)
            .map(|&(c, _)| c)
    }

    pub(super) fn at_digit(&self) -> bool {
        self.peek().is_some_and(|c| c.is_ascii_digit())
    }

    pub(super) fn after_space(&self) -> bool {
        self.position
            .checked_sub(1)
            .is_some_and(|before| self.characters[before].0 == ' ')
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

    /// Runs `read`, and goes back if it finds nothing.
    pub(super) fn attempt<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<Option<T>, Error>,
    ) -> Result<Option<T>, Error> {
        let start = self.position;
        let found = read(self)?;
        if found.is_none() {
            self.position = start;
        }
        Ok(found)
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
        if number > self.largest_number {
            return Err(self.error(
                ErrorKind::Limit,
                start,
                msg!("dice-number-too-large", most = self.largest_number)
                    .naming_limit("expression_number"),
            ));
        }
        Ok(Some(number))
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
        if condition.number().abs() > self.largest_number {
            return Err(self.error(
                ErrorKind::Limit,
                start,
                msg!("dice-number-too-large", most = self.largest_number)
                    .naming_limit("expression_number"),
            ));
        }
        Ok(Some(condition))
    }

    fn offset(&self, position: usize) -> usize {
        self.characters
            .get(position)
            .map_or(self.source.len(), |&(_, offset)| offset)
    }

    fn span(&self, start: usize) -> Range<usize> {
        self.offset(start)..self.offset(self.position.max(start))
    }

    /// The input from `start` to the cursor, as it was typed.
    pub(super) fn typed(&self, start: usize) -> &'a str {
        &self.source[self.span(start)]
    }

    /// An error about the input from `start` to the cursor.
    pub(super) fn error(&self, kind: ErrorKind, start: usize, message: Text) -> Error {
        self.locate(Error::new(kind, message), start)
    }

    /// Points an error at the input from `start` to the cursor.
    pub(super) fn locate(&self, error: Error, start: usize) -> Error {
        Error {
            span: Some(self.span(start)),
            ..error
        }
    }

    pub(super) fn invalid(&self, start: usize, message: Text) -> Error {
        self.error(ErrorKind::Invalid, start, message)
    }

    /// Refuses the input from `start` to the cursor, offering each meaning with its own spelling.
    pub(super) fn ambiguous(&self, start: usize, readings: [(Text, String); 2]) -> Error {
        let span = self.span(start);
        let before = &self.source[..span.start];
        let after = &self.source[span.end..];
        let readings = readings
            .map(|(meaning, spelling)| Reading::new(meaning, format!("{before}{spelling}{after}")));
        let lines = readings.iter().map(|reading| {
            msg!(
                "dice-reading",
                meaning = reading.text.clone(),
                expression = &reading.expression
            )
        });
        let message = msg!(
            "dice-ambiguous",
            typed = self.typed(start).trim(),
            readings = Text::lines(lines)
        );
        Error {
            readings: readings.into(),
            ..self.error(ErrorKind::Ambiguous, start, message)
        }
    }
}
