//! Sums, products, brackets and the dice themselves.

use super::label::tidy;
use super::parser::Parser;
use crate::dice::bounds::Divisor;
use crate::dice::syntax::{Bonus, Die, End, Expr, Modifier, Operator, Pool};
use crate::dice::{Error, ErrorKind};
use crate::i18n::{Text, msg};

/// `d`, with its German and Russian counterparts.
const DIE_LETTERS: [char; 4] = ['d', 'w', 'д', 'к'];

impl Parser<'_> {
    pub(super) fn sum(&mut self) -> Result<Expr, Error> {
        let first = self.product()?;
        Ok(self
            .bonus()?
            .0
            .into_iter()
            .fold(first, |sum, (operator, term)| sum.then(operator, term)))
    }

    /// Any number of terms, each after its sign.
    pub(super) fn bonus(&mut self) -> Result<Bonus, Error> {
        let mut terms = Vec::new();
        loop {
            self.input.skip_spaces();
            let operator = match self.input.peek() {
                Some('+') => Operator::Add,
                Some('-') => Operator::Subtract,
                _ => return Ok(Bonus(terms)),
            };
            self.input.position += 1;
            terms.push((operator, self.product()?));
        }
    }

    pub(super) fn product(&mut self) -> Result<Expr, Error> {
        let mut product = self.signed()?;
        loop {
            let after_bracket = self.input.typed(self.input.position.saturating_sub(1)) == ")";
            self.input.skip_spaces();
            let start = self.input.position;
            let times = after_bracket
                && self.input.sees("x")
                && !self.input.ahead(1).is_some_and(char::is_alphabetic);
            if ["*", "×", "·"].iter().any(|sign| self.input.eat(sign))
                || (times && self.input.eat("x"))
            {
                self.beyond_sums(start, msg!("dice-sum-no-multiply"))?;
                product = product.then(Operator::Multiply, self.signed()?);
            } else if ["//", "/", "÷"].iter().any(|sign| self.input.eat(sign)) {
                self.beyond_sums(start, msg!("dice-sum-no-divide"))?;
                self.input.skip_spaces();
                let divisor_start = self.input.position;
                let divisor = self.signed()?;
                Divisor::of(&divisor).map_err(|error| self.input.locate(error, divisor_start))?;
                product = product.then(Operator::Divide, divisor);
            } else {
                return Ok(product);
            }
        }
    }

    fn signed(&mut self) -> Result<Expr, Error> {
        let mut negative = false;
        while let Some(c @ (' ' | '+' | '-')) = self.input.peek() {
            negative ^= c == '-';
            self.input.position += 1;
        }
        let atom = self.atom()?;
        let atom = self.tagged(atom)?;
        Ok(if negative { atom.negated() } else { atom })
    }

    fn tagged(&mut self, atom: Expr) -> Result<Expr, Error> {
        let end = self.input.position;
        self.input.skip_spaces();
        let start = self.input.position;
        if !self.input.eat("[") {
            self.input.position = end;
            return Ok(atom);
        }
        self.input.skip_while(|c| c != ']');
        let tag = tidy(self.input.typed(start + 1));
        if !self.input.eat("]") {
            return Err(self.input.invalid(start, msg!("dice-tag-not-closed")));
        }
        Ok(match tag {
            Some(tag) => Expr::Tagged(Box::new(atom), tag),
            None => atom,
        })
    }

    /// Whether a die with no count starts here, as opposed to a word such as `dagger`.
    pub(super) fn at_die(&self) -> bool {
        let modifier_follows = || {
            matches!(
                (self.input.ahead(2), self.input.ahead(3)),
                (Some('r'), Some('o' | 'r'))
            )
        };
        self.input.peek().is_some_and(|c| DIE_LETTERS.contains(&c))
            && match self.input.ahead(1) {
                Some('f') => {
                    !self.input.ahead(2).is_some_and(char::is_alphabetic) || modifier_follows()
                }
                next => !next.is_some_and(|c| c.is_alphabetic() || c == '_' || c == '/'),
            }
    }

    fn atom(&mut self) -> Result<Expr, Error> {
        let start = self.input.position;
        if let Some(number) = self.input.number()? {
            let end = self.input.position;
            if self.input.peek().is_some_and(|c| DIE_LETTERS.contains(&c)) {
                return self.pool(number, start);
            }
            self.input.skip_spaces();
            if !self.tight && self.at_die() {
                return self.pool(number, start);
            }
            self.input.position = end;
            return Ok(Expr::Number(number));
        }
        if self.at_die() {
            return self.pool(1, start);
        }
        if let Some(name) = self.input.eat_word(&["max", "min"]) {
            self.beyond_sums(start, msg!("dice-sum-no-extreme"))?;
            self.input.skip_spaces();
            if !self.input.eat("(") {
                return Err(self
                    .input
                    .invalid(start, msg!("dice-function-needs-brackets", name = name)));
            }
            return Ok(Expr::Extreme(
                if name == "max" {
                    End::Highest
                } else {
                    End::Lowest
                },
                self.choices(start, ")")?,
            ));
        }
        if let Some((_, close)) = [("(", ")"), ("{", "}")]
            .into_iter()
            .find(|(open, _)| self.input.eat(open))
        {
            return self.group(start, close);
        }
        Err(self.not_a_term(start))
    }

    fn not_a_term(&mut self, start: usize) -> Error {
        match self.input.peek() {
            Some(c) if c.is_alphabetic() => {
                self.input.skip_while(|c| c.is_alphanumeric() || c == '_');
                self.input.error(
                    ErrorKind::UnknownName,
                    start,
                    msg!(
                        "dice-not-dice",
                        typed = Text::quoted(self.input.typed(start))
                    ),
                )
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

    /// Sums between commas, up to the closing bracket.
    fn choices(&mut self, start: usize, close: &str) -> Result<Vec<Expr>, Error> {
        self.depth += 1;
        if self.depth > self.limits.expression_depth {
            return Err(self.input.error(
                ErrorKind::Limit,
                start,
                msg!("dice-too-deep", most = self.limits.expression_depth)
                    .naming_limit("expression_depth"),
            ));
        }
        let tight = std::mem::take(&mut self.tight);
        let mut choices = vec![self.sum()?];
        while self.input.eat(",") {
            choices.push(self.sum()?);
        }
        if !self.input.eat(close) {
            return Err(self.input.invalid(
                self.input.position,
                msg!("dice-bracket-not-closed", bracket = close),
            ));
        }
        self.tight = tight;
        self.depth -= 1;
        Ok(choices)
    }

    fn group(&mut self, start: usize, close: &str) -> Result<Expr, Error> {
        let mut choices = self.choices(start, close)?;
        if choices.len() == 1 {
            return Ok(choices.remove(0));
        }
        self.beyond_sums(start, msg!("dice-sum-no-extreme"))?;
        let mut as_pool = Pool::plain(choices.len() as i64, Die::sided(2));
        self.modifiers(&mut as_pool)?;
        match as_pool.modifiers.as_slice() {
            [Modifier::Keep(End::Highest, _) | Modifier::Drop(End::Lowest, _)]
                if as_pool.kept() == 1 && as_pool.tally.is_none() =>
            {
                Ok(Expr::Extreme(End::Highest, choices))
            }
            [Modifier::Keep(..) | Modifier::Drop(..)]
                if as_pool.kept() == 1 && as_pool.tally.is_none() =>
            {
                Ok(Expr::Extreme(End::Lowest, choices))
            }
            _ => Err(self.input.invalid(start, msg!("dice-group-keeps-one"))),
        }
    }

    /// Reads the rest of a pool, with the cursor on its `d`.
    fn pool(&mut self, count: i64, start: usize) -> Result<Expr, Error> {
        if count == 0 {
            return Err(self.input.invalid(start, msg!("dice-no-dice")));
        }
        self.input.position += 1;
        let die = if self.input.eat("f") {
            Die::FATE
        } else if self.input.eat("%") {
            Die::sided(100)
        } else {
            self.input.skip_spaces();
            let sides_start = self.input.position;
            match self.input.number()? {
                None => return Err(self.input.invalid(sides_start, msg!("dice-sides-missing"))),
                Some(0) => return Err(self.input.invalid(sides_start, msg!("dice-no-sides"))),
                Some(sides) => Die::sided(sides),
            }
        };
        let mut pool = Pool::plain(count, die);
        self.modifiers(&mut pool)?;
        Ok(Expr::Pool(pool))
    }
}
