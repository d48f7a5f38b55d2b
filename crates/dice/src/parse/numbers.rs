//! Numbers in digits or in words, and what stands close to them.

use tablewright_text::i18n::vocabulary::spoken_number;

use super::parser::Parser;
use super::words::Word;
use crate::Error;

impl Parser<'_> {
    /// A number in words, unless a macro has that name.
    pub(super) fn spoken(&mut self) -> Option<i64> {
        if !self.input.peek()?.is_alphabetic() || self.macro_here().is_some() {
            return None;
        }
        let (number, length) = spoken_number(self.input.rest())?;
        self.input.position += length;
        Some(number)
    }

    pub(super) fn number(&mut self) -> Result<Option<i64>, Error> {
        Ok(self.input.number()?.or_else(|| self.spoken()))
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

    /// `1 to 100`, or `between 1 and 100`.
    pub(super) fn span_of_numbers(&mut self) -> Option<(i64, i64)> {
        self.attempt(|parser| {
            let is_between = !parser.input.at_digit() && parser.eat(Word::Between);
            parser.input.skip_spaces();
            let low = parser.number().ok()??;
            if !(parser.input.eat("..")
                || parser.eat(Word::To)
                || (is_between && parser.eat(Word::And)))
            {
                return None;
            }
            parser.input.skip_spaces();
            let high = parser.number().ok()??;
            (low < high && high - low < parser.limits.expression_number && !parser.at_die())
                .then_some((low, high))
        })
    }
}
