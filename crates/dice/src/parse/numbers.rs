//! Numbers in digits or in words, and what stands close to them.

use tablewright_text::read::Style;

use super::parser::Parser;
use super::words::Word;
use crate::Error;

impl Parser<'_> {
    /// A number in words, unless a macro has that name.
    pub(super) fn spoken(&mut self) -> Option<i64> {
        if !self.input.peek()?.is_alphabetic() || self.macro_here().is_some() {
            return None;
        }
        self.input.eat_spoken()
    }

    /// A whole number in digits, in words or in both.
    pub(super) fn number(&mut self) -> Result<Option<i64>, Error> {
        let start = self.input.position;
        match self.attempt(Self::long_number) {
            Some(number) => self.input.within_limit(number, start).map(Some),
            None => self.short_number(),
        }
    }

    /// The same without marks or a word for its size, which would run on from a die's sides.
    pub(super) fn short_number(&mut self) -> Result<Option<i64>, Error> {
        Ok(self.input.number()?.or_else(|| self.spoken()))
    }

    /// `1,000` or `2 thousand`. Between brackets a comma parts a list, and before a die it may too.
    fn long_number(&mut self) -> Option<i64> {
        let digits = self
            .input
            .rest()
            .iter()
            .take_while(|c| c.is_ascii_digit())
            .count();
        let mark = self
            .input
            .ahead(digits)
            .filter(|&mark| digits > 0 && (mark != ',' || self.brackets == 0))?;
        ",. '_".contains(mark).then_some(())?;
        self.input
            .eat_number(Style::Listed)?
            .whole()
            .filter(|_| !self.at_die())
    }

    /// A factor such as `1.5`, as a fraction in lowest terms. Three decimals may be thousands.
    pub(super) fn decimal(&mut self) -> Option<(i64, i64)> {
        self.attempt(|parser| {
            let start = parser.input.position;
            parser.input.skip_while(|c| c.is_ascii_digit() || c == '.');
            let digits = parser.input.folded(parser.input.since(start));
            let (whole, decimals) = digits
                .split_once('.')
                .filter(|(whole, decimals)| whole.len() < 6 && matches!(decimals.len(), 1 | 2))?;
            let (above, below): (i64, i64) = (
                format!("{whole}{decimals}").parse().ok()?,
                10i64.pow(decimals.len() as u32),
            );
            let shared = (1..=below).rfind(|factor| above % factor == 0 && below % factor == 0)?;
            (above > 0 && !parser.at_die()).then_some((above / shared, below / shared))
        })
    }

    /// The number that a word takes, as in `dc: 15` or `hit 3+`. A count of dice is not one.
    pub(super) fn argument(&mut self) -> Result<Option<i64>, Error> {
        self.try_attempt(|parser| {
            parser
                .input
                .skip_while(|c| matches!(c, ' ' | ':' | '=' | '.'));
            parser.eat(Word::Of);
            parser.input.skip_spaces();
            let Some(number) = parser.number()? else {
                return Ok(None);
            };
            if parser.at_die() {
                return Ok(None);
            }
            // In `hit 3+ 2d6`, the space shows that the plus belongs to the number.
            if !parser.input.eat("+ ") {
                parser.trailing_plus();
            }
            Ok(Some(number))
        })
    }

    /// Takes the plus of `4+`, which means "or more" when nothing is there to add.
    pub(super) fn trailing_plus(&mut self) -> bool {
        let is_trailing = |parser: &mut Self| {
            let has_plus = parser.input.eat("+");
            has_plus && !parser.next_is(|next| next.at_term(true))
        };
        self.attempt(|parser| is_trailing(parser).then_some(()))
            .is_some()
    }

    fn end_of_span(&mut self) -> Option<i64> {
        let sign = if self.input.eat("-") { -1 } else { 1 };
        self.input.eat("+");
        Some(sign * self.number().ok()??)
    }

    /// `1 to 100`, `1 a 100`, or `between 1 and 100`.
    pub(super) fn span_of_numbers(&mut self) -> Option<(i64, i64)> {
        self.attempt(|parser| {
            let is_between = !parser.input.at_digit() && parser.eat(Word::Between);
            parser.input.skip_spaces();
            let low = parser.end_of_span()?;
            if !(parser.input.eat("..")
                || parser.eat_any(&[Word::To, Word::Article]).is_some()
                || (is_between && parser.eat(Word::And)))
            {
                return None;
            }
            parser.input.skip_spaces();
            let high = parser.end_of_span()?;
            (low < high && high - low < parser.limits.expression_number && !parser.at_die())
                .then_some((low, high))
        })
    }
}
