//! The parser's state. Its rules are methods, in the file for each part of the grammar.

use super::scanner::Scanner;
use crate::Limits;
use crate::dice::{Error, ErrorKind};
use crate::i18n::Text;

/// How much of the notation is allowed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Grammar {
    Whole,
    /// Only sums of plain dice, as a range takes.
    Sums,
}

pub(super) struct Parser<'a> {
    pub input: Scanner<'a>,
    pub limits: &'a Limits,
    pub grammar: Grammar,
    /// How many brackets are open.
    pub depth: usize,
    /// A space ends a term, because another expression follows, as in `attack +7 d8`.
    pub tight: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn new(text: &'a str, limits: &'a Limits, grammar: Grammar) -> Self {
        Self {
            input: Scanner::new(text, limits.expression_number),
            limits,
            grammar,
            depth: 0,
            tight: false,
        }
    }

    /// Refuses the input from `start` with this reason, if only plain sums are allowed.
    pub(super) fn beyond_sums(&self, start: usize, reason: Text) -> Result<(), Error> {
        if self.grammar == Grammar::Sums {
            return Err(self.input.error(ErrorKind::NotAdditive, start, reason));
        }
        Ok(())
    }
}
