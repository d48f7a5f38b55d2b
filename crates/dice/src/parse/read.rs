//! The ways in to the parser.

use std::cell::Cell;

use tablewright_text::i18n::{Text, msg};
use tablewright_text::{Limits, fold, length, work};

use super::parser::Parser;
use super::reader::{Grammar, Reader};
use crate::notation::Notation;
use crate::{Error, ErrorKind};

impl Notation {
    /// Reads dice notation, in any of the spellings that have one meaning.
    ///
    /// # Errors
    /// If it is not notation, is ambiguous, could never end, could divide by zero, or is past a
    /// limit.
    pub fn parse(text: &str, limits: &Limits) -> Result<Self, Error> {
        Reader::new(limits, Grammar::Whole).read(text)
    }
}

impl Reader<'_> {
    pub fn read(&self, text: &str) -> Result<Notation, Error> {
        self.parse(text)
            .map_err(|error| self.with_readings_listed(error))
    }

    /// Whether the text asks for a secret roll, even if it has a mistake.
    pub fn asks_for_secrecy(&self, text: &str) -> bool {
        self.plain_sum(text).is_none() && Parser::new(text, self).sees_secret()
    }

    /// If the text is an action from a stat block, its name, which may be empty.
    pub fn action_name(&self, text: &str) -> Option<String> {
        let mut parser = Parser::new(text, self);
        (length(text) <= self.limits.expression_length)
            .then(|| parser.actions())??
            .0
            .into_iter()
            .next()
            .map(|action| action.name)
    }

    /// The text as a macro with this name keeps it. A label before its dice is quoted, because in a
    /// macro a bare word there is another macro.
    pub fn for_macro(self, name: &str, text: &str) -> Result<String, Error> {
        match self.read(text) {
            // Its own name is left for whoever reads the macro, who will find the circle.
            Err(Error {
                kind: ErrorKind::UnknownName,
                span: Some(span),
                ..
            }) if fold(&text[span.clone()]) == name => return Ok(text.into()),
            read => read?,
        };
        let strict = self.strict();
        let mut text = text.to_owned();
        loop {
            match strict.parse(&text) {
                Ok(_) => return Ok(text),
                Err(Error {
                    kind: ErrorKind::UnknownName,
                    span: Some(span),
                    ..
                }) if !text[span.end..].starts_with(['+', '-']) => {
                    text.insert(span.end, '"');
                    text.insert(span.start, '"');
                }
                Err(error) => return Err(error),
            }
        }
    }

    fn parse(&self, text: &str) -> Result<Notation, Error> {
        if length(text) > self.limits.expression_length {
            return Err(Error::too_long(self.limits));
        }
        work::check(Parser::cost(text))?;
        if let Some(sum) = self.plain_sum(text) {
            return Ok(sum);
        }
        self.uses.set(0);
        let notation = Parser::new(text, self).notation()?;
        if self.uses.get() > 0 {
            // Buttons carry it with its macros written out, so that must be within the limits too.
            let written = Reader::new(self.limits, Grammar::Template).parse(&notation.to_string());
            if let Err(
                error @ Error {
                    kind: ErrorKind::Limit,
                    ..
                },
            ) = written
            {
                return Err(Error {
                    span: None,
                    ..error
                });
            }
        }
        Ok(notation)
    }

    /// Keeps the readings that lead somewhere, and lists them under the question.
    fn with_readings_listed(&self, mut error: Error) -> Error {
        let whole = Reader {
            grammar: Grammar::Template,
            has_looked_up: Cell::default(),
            uses: Cell::default(),
            ..*self
        };
        error.readings.retain(|reading| {
            whole
                .parse(&reading.expression)
                .err()
                .is_none_or(|error| !error.readings.is_empty())
        });
        error.readings.dedup_by(|a, b| a.expression == b.expression);
        if error.readings.is_empty() {
            return error;
        }
        let lines = error.readings.iter().map(|reading| {
            msg!(
                "dice-reading",
                meaning = reading.text.clone(),
                expression = &reading.expression
            )
        });
        let text = Text::lines([*error.text].into_iter().chain(lines));
        Error {
            span: error.span,
            readings: error.readings,
            ..Error::new(error.kind, text)
        }
    }
}
