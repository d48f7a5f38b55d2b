//! Sums, products and signs.

use tablewright_text::i18n::msg;

use super::labels::tidy;
use super::parser::Parser;
use super::words::Word;
use crate::Error;
use crate::bounds::Divisor;
use crate::syntax::{Expr, Operator};

impl Parser<'_> {
    /// A sum inside brackets.
    pub(super) fn sum(&mut self) -> Result<Expr, Error> {
        let mut sum = self.product()?;
        while let Some(operator) = self.sign() {
            sum = sum.then(operator, self.product()?);
        }
        self.input.skip_spaces();
        Ok(sum)
    }

    fn product(&mut self) -> Result<Expr, Error> {
        let first = self.signed()?;
        Ok(self
            .factors()?
            .into_iter()
            .fold(first, |product, (operator, factor)| {
                product.then(operator, factor)
            }))
    }

    /// A plus or a minus.
    pub(super) fn sign(&mut self) -> Option<Operator> {
        self.attempt(|parser| {
            parser.input.skip_spaces();
            if parser.input.eat("+") {
                return Some(Operator::Add);
            }
            if parser.input.eat("-") {
                return Some(Operator::Subtract);
            }
            if parser.eat(Word::PlusBeforeTerm) {
                return parser
                    .next_is(|next| next.at_term(true))
                    .then_some(Operator::Add);
            }
            let word = parser.eat_any(&[Word::Plus, Word::Minus])?;
            Some(if word == Word::Plus {
                Operator::Add
            } else {
                Operator::Subtract
            })
        })
    }

    /// Any number of factors and divisors, each after its sign.
    pub(super) fn factors(&mut self) -> Result<Vec<(Operator, Expr)>, Error> {
        let mut factors = Vec::new();
        while let Some((operator, start)) = self.attempt(Self::multiplier) {
            let is_division = operator == Operator::Divide;
            self.beyond_sums(
                start,
                if is_division {
                    msg!("dice-sum-no-divide")
                } else {
                    msg!("dice-sum-no-multiply")
                },
            )?;
            // A stat block gives the bonuses of several attacks as `+9/+4/-1`.
            if is_division && (self.input.sees("+") || (self.tight && self.input.sees("-"))) {
                return Err(self.input.invalid(start, msg!("dice-several-bonuses")));
            }
            self.input.skip_spaces();
            let start = self.input.position;
            if let Some((above, below)) = self.decimal() {
                let (above, below) = if is_division {
                    (below, above)
                } else {
                    (above, below)
                };
                factors.extend(
                    [
                        (Operator::Multiply, Expr::Number(above)),
                        (Operator::Divide, Expr::Number(below)),
                    ]
                    .into_iter()
                    .filter(|(_, factor)| *factor != Expr::Number(1)),
                );
                continue;
            }
            let factor = self.signed()?;
            if is_division {
                Divisor::of(&factor).map_err(|error| self.input.locate(error, start))?;
            }
            factors.push((operator, factor));
        }
        Ok(factors)
    }

    /// Whether an `x` with a measure stands next, as in `3d6 x 10 gold`, which can only multiply.
    pub(super) fn at_measured_factor(&mut self) -> bool {
        self.next_is(|next| {
            next.input.eat("x") && matches!(next.argument(), Ok(Some(_))) && next.eat_unit()
        })
    }

    fn multiplier(&mut self) -> Option<(Operator, usize)> {
        let x_multiplies = self.input.behind() == Some(')')
            || self.input.is_only_arithmetic()
            || self.at_measured_factor();
        self.input.skip_spaces();
        let start = self.input.position;
        if self.next_is(|next| next.threat_range().is_some() || next.eat_comment_mark()) {
            return None;
        }
        let is_x = x_multiplies
            && self.input.sees("x")
            && !self.input.ahead(1).is_some_and(char::is_alphabetic);
        let operator = if ["*", "×", "·"].iter().any(|sign| self.input.eat(sign))
            || (is_x && self.input.eat("x"))
        {
            Operator::Multiply
        } else if ["//", "/", "÷"].iter().any(|sign| self.input.eat(sign)) {
            Operator::Divide
        } else {
            let word = self.eat_any(&[Word::Times, Word::DividedBy])?;
            if !self.next_is(|next| next.at_term(true)) {
                return None;
            }
            if word == Word::Times {
                Operator::Multiply
            } else {
                Operator::Divide
            }
        };
        Some((operator, start))
    }

    pub(super) fn signed(&mut self) -> Result<Expr, Error> {
        let mut negative = false;
        while let Some(c @ (' ' | '+' | '-')) = self.input.peek() {
            negative ^= c == '-';
            self.input.position += 1;
        }
        let atom = self.atom()?;
        let atom = self.tagged(atom)?;
        Ok(if negative { atom.negated() } else { atom })
    }

    pub(super) fn tagged(&mut self, atom: Expr) -> Result<Expr, Error> {
        let tag = self.try_attempt(|parser| {
            parser.input.skip_spaces();
            let start = parser.input.position;
            if parser.brackets > 0 && parser.threat_range().is_some() {
                return Ok(Some(parser.input.typed(start)));
            }
            if parser.input.sees("[")
                && !["[[", "[+]", "[-]"]
                    .iter()
                    .any(|mark| parser.input.sees(mark))
            {
                return parser.enclosed("[", ']').map(Some);
            }
            if parser.brackets > 0 {
                parser.words_in_brackets()
            } else {
                Ok(None)
            }
        })?;
        Ok(match tag.and_then(tidy) {
            Some(tag) => Expr::Tagged(Box::new(atom), tag),
            None => atom,
        })
    }

    /// Whether a term starts here. A number in words is one only after a sign or before dice.
    pub(super) fn at_term(&mut self, is_after_sign: bool) -> bool {
        self.input.at_digit()
            || ["(", "{", "[["]
                .iter()
                .any(|bracket| self.input.sees(bracket))
            || self.macro_here().is_some()
            || self.at_dice()
            || self.next_is(|next| {
                next.function().is_some() && next.next_is(|next| next.input.sees("("))
            })
            || self.next_is(|next| next.span_of_numbers().is_some())
            || (is_after_sign && self.next_is(|next| next.spoken().is_some()))
    }

    fn atom(&mut self) -> Result<Expr, Error> {
        let start = self.input.position;
        if self.macro_here().is_some() {
            return self.macro_as_term();
        }
        if let Some((low, high)) = self.span_of_numbers() {
            return Ok(Expr::spanning(low, high));
        }
        if let Some(dice) = self.dice()? {
            return Ok(dice);
        }
        if let Some(number) = self.number()? {
            return Ok(self
                .after_average(number, start)?
                .unwrap_or(Expr::Number(number)));
        }
        match self.bracketed()? {
            Some(expr) => Ok(expr),
            None => Err(self.not_a_term(start)),
        }
    }

    fn not_a_term(&mut self, start: usize) -> Error {
        match self.input.peek() {
            Some(c) if c.is_alphabetic() => {
                self.input.skip_while(|c| c.is_alphanumeric() || c == '_');
                self.unknown_name(self.input.since(start))
            }
            None | Some(';' | ')' | '}' | ',' | '#') => {
                self.input.invalid(start, msg!("dice-term-must-follow"))
            }
            Some(_) => {
                self.input.position += 1;
                self.input.invalid(start, msg!("dice-term-expected"))
            }
        }
    }
}
