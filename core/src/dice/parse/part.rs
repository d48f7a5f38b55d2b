//! One roll of a notation: its repeats, its dice, and advantage on them.

use super::modifiers::MOST_MODIFIERS;
use super::parser::{Grammar, Parser};
use super::words::{ADVANTAGE, DISADVANTAGE};
use crate::dice::Error;
use crate::dice::bounds::Bounds;
use crate::dice::syntax::{Body, Die, End, Expr, Part, Pool};
use crate::i18n::msg;

impl Parser<'_> {
    pub(super) fn part(&mut self) -> Result<Part, Error> {
        self.input.skip_spaces();
        let start = self.input.position;
        let mut repeats = self.repeats()?;
        self.input.skip_spaces();
        let body_start = self.input.position;
        let body = match self.game(&mut repeats)? {
            Some(game) => game,
            None => Body::Plain(self.plain()?),
        };
        let mut part = Part {
            repeats,
            body,
            test: None,
            label: None,
        };
        while self.suffix(&mut part, body_start)? {}
        if let Body::Plain(expr) = &part.body {
            Bounds::of(expr).map_err(|error| self.input.locate(error, start))?;
        }
        part.label = self.label()?;
        Ok(part)
    }

    fn repeats(&mut self) -> Result<i64, Error> {
        let start = self.input.position;
        let repeats = self.input.attempt(|input| {
            let Some(number) = input.number()? else {
                return Ok(None);
            };
            let attached_hash = input.eat("#");
            input.skip_spaces();
            let times = input.sees("x")
                && (!input.ahead(1).is_some_and(char::is_alphabetic) || input.sees("xd"))
                && input.eat("x");
            Ok((attached_hash || times).then_some(number))
        })?;
        let Some(repeats) = repeats else { return Ok(1) };
        self.beyond_sums(start, msg!("dice-sum-no-repeat"))?;
        if repeats == 0 {
            return Err(self.input.invalid(start, msg!("dice-no-repeats")));
        }
        Ok(repeats)
    }

    /// A sum, with the d20 that `+5` and `adv +5` leave unsaid.
    fn plain(&mut self) -> Result<Expr, Error> {
        let start = self.input.position;
        let edge = self.edge()?;
        self.input.skip_spaces();
        let d20 = Expr::Pool(Pool::plain(1, Die::sided(20)));
        let first = self.input.peek();
        let mut expr = if edge.is_some()
            && !first.is_some_and(|c| c.is_ascii_digit() || "+-(".contains(c))
            && !self.at_die()
        {
            d20
        } else {
            let bonus_start = self.input.position;
            let sum = self.sum()?;
            if matches!(first, Some('+' | '-'))
                && self.grammar == Grammar::Whole
                && (edge.is_some() || !sum.has_dice())
            {
                self.input.position = bonus_start;
                self.bonus()?.added_to(d20)
            } else {
                sum
            }
        };
        if let Some(end) = edge {
            self.give_edge(&mut expr, end, start)?;
        }
        Ok(expr)
    }

    pub(super) fn edge(&mut self) -> Result<Option<End>, Error> {
        let start = self.input.position;
        let edge = self.input.attempt(|input| {
            input.eat_word(&["with", "at"]);
            input.eat("w/");
            Ok(input
                .eat_word(ADVANTAGE)
                .map(|_| End::Highest)
                .or_else(|| input.eat_word(DISADVANTAGE).map(|_| End::Lowest)))
        })?;
        if edge.is_some() {
            self.beyond_sums(start, msg!("dice-sum-no-edge"))?;
        }
        Ok(edge)
    }

    pub(super) fn give_edge(&self, expr: &mut Expr, end: End, start: usize) -> Result<(), Error> {
        let mut d20s = expr.pools_mut();
        d20s.retain(|pool| pool.die == Die::sided(20));
        match d20s.as_mut_slice() {
            [pool] if pool.count == 1 && pool.modifiers.len() < MOST_MODIFIERS => {
                pool.give_edge(end)
            }
            _ => {
                return Err(self.input.invalid(start, msg!("dice-edge-needs-one-d20")));
            }
        }
        Ok(())
    }
}
