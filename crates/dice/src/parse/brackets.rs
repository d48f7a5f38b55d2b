//! Brackets, functions and groups.

use itertools::Itertools;
use tablewright_text::i18n::msg;

use super::parser::Parser;
use crate::bounds::Bounds;
use crate::syntax::{Die, End, Expr, Modifier, Operator, Pool, Tally};
use crate::{Error, ErrorKind};

/// The most dice that are taken out of their pools to be kept together.
const MOST_MIXED_DICE: i64 = 30;

impl Parser<'_> {
    pub(super) fn function(&mut self) -> Option<&'static str> {
        self.input.eat_word(&[
            "max", "min", "floor", "ceil", "round", "alike", "run", "pairs", "house",
        ])
    }

    /// A function or a group, if one starts here.
    pub(super) fn bracketed(&mut self) -> Result<Option<Expr>, Error> {
        let start = self.input.position;
        let called = self.attempt(|parser| {
            let name = parser.function()?;
            parser.input.skip_spaces();
            parser.input.eat("(").then_some(name)
        });
        if let Some(pattern) = called.and_then(|name| name.parse().ok()) {
            let dice = self.choices(start, ")")?;
            return self
                .pattern_of(
                    pattern,
                    dice.into_iter().exactly_one().ok(),
                    self.input.since(start),
                )
                .map(Some);
        }
        if let Some(name) = called {
            let is_extreme = matches!(name, "max" | "min");
            self.beyond_sums(
                start,
                if is_extreme {
                    msg!("dice-sum-no-extreme")
                } else {
                    msg!("dice-sum-no-divide")
                },
            )?;
            let arguments = self.choices(start, ")")?;
            return if is_extreme {
                self.extreme(name, arguments, start)
            } else {
                self.rounded(name, arguments, start)
            }
            .map(Some);
        }
        match [("(", ")"), ("{", "}"), ("[[", "]]")]
            .into_iter()
            .find(|(open, _)| self.input.eat(open))
        {
            Some((_, close)) => self.group(start, close).map(Some),
            None => Ok(None),
        }
    }

    /// Sums between commas, up to the closing bracket.
    pub(super) fn choices(&mut self, start: usize, close: &str) -> Result<Vec<Expr>, Error> {
        self.descend(start)?;
        self.brackets += 1;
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
        self.brackets -= 1;
        self.depth -= 1;
        Ok(choices)
    }

    fn descend(&mut self, start: usize) -> Result<(), Error> {
        self.depth += 1;
        if self.depth > self.limits.expression_depth {
            let problem = msg!("dice-too-deep", most = self.limits.expression_depth);
            return Err(self.input.error(
                ErrorKind::Limit,
                start,
                problem.naming_limit("expression_depth"),
            ));
        }
        Ok(())
    }

    /// `max(2d20)` is the higher of the two dice.
    fn extreme(&self, name: &str, choices: Vec<Expr>, start: usize) -> Result<Expr, Error> {
        let end = if name == "max" {
            End::Highest
        } else {
            End::Lowest
        };
        match &choices[..] {
            [Expr::Pool(pool)] if pool.is_bare() && pool.count > 1 => Ok(Expr::Pool(Pool {
                modifiers: vec![Modifier::Keep(end, 1)],
                ..pool.clone()
            })),
            [_] => Err(self
                .input
                .invalid(start, msg!("dice-extreme-of-one", name = name))),
            _ => Ok(Expr::Extreme(end, choices)),
        }
    }

    /// Each division here rounds at once, which is the same as rounding at the end only if there is
    /// one, and nothing is done to its result but adding.
    fn rounded(&self, name: &str, mut arguments: Vec<Expr>, start: usize) -> Result<Expr, Error> {
        if name == "round" {
            let inside =
                &self.input.typed(start)[self.input.text(start..start + name.len()).len()..];
            let readings = [
                (msg!("dice-reading-round-down"), format!("floor{inside}")),
                (msg!("dice-reading-round-up"), format!("ceil{inside}")),
            ];
            return Err(self.input.ambiguous(start, readings));
        }
        match arguments.pop() {
            Some(expr)
                if arguments.is_empty()
                    && (!expr.uses(Operator::Divide) || divides_last(&expr)) =>
            {
                Ok(if name == "ceil" {
                    expr.rounded_up()
                } else {
                    expr
                })
            }
            _ => Err(self
                .input
                .invalid(start, msg!("dice-rounds-one-division", name = name))),
        }
    }

    fn group(&mut self, start: usize, close: &str) -> Result<Expr, Error> {
        let mut choices = self.choices(start, close)?;
        let is_drop = close == "}" || choices.len() > 1;
        if let [only] = &mut choices[..] {
            if self.at_die() && !is_drop {
                return self.counted(choices.remove(0), start);
            }
            if !self.at_short_modifier() && !self.input.sees("!") {
                return Ok(choices.remove(0));
            }
            if let Expr::Pool(pool) = only {
                self.modifiers(pool)?;
                return Ok(choices.remove(0));
            }
            match single_dice(only) {
                Some(dice) if !self.input.sees("!") => choices = dice,
                _ => return Ok(choices.remove(0)),
            }
        }
        self.beyond_sums(start, msg!("dice-sum-no-extreme"))?;
        self.kept(choices, start)
    }

    fn kept(&mut self, choices: Vec<Expr>, start: usize) -> Result<Expr, Error> {
        let mut as_pool = Pool::plain(choices.len() as i64, Die::sided(2));
        self.modifiers(&mut as_pool)?;
        let end = match as_pool.modifiers[..] {
            [] if let Some(Tally {
                success,
                failure: None,
            }) = as_pool.tally =>
            {
                return Ok(Expr::Count(success, choices));
            }
            _ if as_pool.tally.is_some() => {
                return Err(self.input.invalid(start, msg!("dice-group-keeps")));
            }
            [Modifier::Keep(end, _)] => end,
            [Modifier::Drop(end, _)] => end.opposite(),
            [] => {
                let readings = [
                    (
                        msg!("dice-reading-add-up"),
                        format!(
                            "({})",
                            choices.iter().map(|choice| format!("({choice})")).join("+")
                        ),
                    ),
                    (
                        msg!("dice-reading-keep-highest"),
                        Expr::Extreme(End::Highest, choices).to_string(),
                    ),
                ];
                return Err(self.input.ambiguous(start, readings));
            }
            _ => return Err(self.input.invalid(start, msg!("dice-group-keeps"))),
        };
        Ok(Expr::best(end, as_pool.kept() as usize, choices))
    }

    /// The dice of `7 (2d6)`, which is how a stat block gives their average.
    pub(super) fn after_average(
        &mut self,
        average: i64,
        start: usize,
    ) -> Result<Option<Expr>, Error> {
        let has_dice = self.next_is(|next| next.input.eat("(") && next.at_dice());
        if self.tight || !has_dice {
            return Ok(None);
        }
        self.input.skip_spaces();
        let open = self.input.position;
        let Some(dice) = self.bracketed()? else {
            return Ok(None);
        };
        let Bounds { min, max } = Bounds::of(&dice)?;
        let is_glued = self
            .input
            .text(start..open)
            .ends_with(|c: char| !c.is_whitespace());
        if min.zip(max).is_some_and(|(min, max)| {
            (i128::from(min) + i128::from(max)).div_euclid(2) == average.into()
        }) && !(is_glued && average == 2)
        {
            return Ok(Some(dice));
        }
        let dice = self.input.typed(open);
        let readings = [
            (msg!("dice-reading-only-dice"), dice.to_owned()),
            (msg!("dice-reading-multiply"), format!("{average}*{dice}")),
            (
                msg!("dice-reading-repeat", count = average),
                format!("{average}x {dice}"),
            ),
        ];
        Err(self.input.ambiguous(start, readings))
    }
}

/// Whether its one division is the last step, apart from adding.
fn divides_last(expr: &Expr) -> bool {
    let Expr::Chain(first, rest) = expr else {
        return false;
    };
    let dividing: Vec<&Expr> = expr
        .operands()
        .into_iter()
        .filter(|operand| operand.uses(Operator::Divide))
        .collect();
    if !expr.is_sum() {
        return dividing.is_empty()
            && rest.iter().position(|(operator, _)| operator.divides()) == Some(rest.len() - 1);
    }
    let is_added = |term: &Expr| **first == *term || rest.contains(&(Operator::Add, term.clone()));
    matches!(dividing[..], [only] if is_added(only) && divides_last(only))
}

/// Each die of a sum of plain pools, which Roll20 keeps from in `{4d6+3d8}k4`.
pub(super) fn single_dice(sum: &Expr) -> Option<Vec<Expr>> {
    let mut dice = Vec::new();
    for operand in sum.operands() {
        match operand {
            Expr::Pool(pool)
                if pool.is_bare() && dice.len() as i64 + pool.count <= MOST_MIXED_DICE =>
            {
                dice.extend((0..pool.count).map(|_| Expr::Pool(Pool::plain(1, pool.die.clone()))));
            }
            _ => return None,
        }
    }
    (sum.is_sum() && !sum.uses(Operator::Subtract)).then_some(dice)
}
