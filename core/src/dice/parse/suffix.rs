//! The words and comparisons that follow a roll's dice, such as `adv`, `half` and `dc 15`.

use super::parser::Parser;
use super::words::{CRITICAL, HALF, SUFFIXES, TARGET};
use crate::dice::bounds::Bounds;
use crate::dice::syntax::{Body, Condition, Expr, Operator, Part, Pool, Tally};
use crate::dice::{Error, ErrorKind};
use crate::i18n::msg;
use crate::text::{fold, length};

impl Parser<'_> {
    /// Applies one word or comparison that follows the dice. False if there is none.
    pub(super) fn suffix(&mut self, part: &mut Part, body_start: usize) -> Result<bool, Error> {
        self.input.skip_spaces();
        let start = self.input.position;
        if let Some(end) = self.edge()? {
            match &mut part.body {
                Body::Plain(expr) => self.give_edge(expr, end, start)?,
                Body::Attack {
                    edge: edge @ None, ..
                } => *edge = Some(end),
                _ => {
                    return Err(self.input.invalid(start, msg!("dice-edge-no-d20-left")));
                }
            }
        } else if let Some(word) = self
            .input
            .eat_word(CRITICAL)
            .or_else(|| self.input.eat_word(HALF))
        {
            self.scale(part, word, start)?;
        } else if let Some(target) = self.named_target()? {
            match &mut part.body {
                Body::Attack {
                    armour: armour @ None,
                    ..
                } => *armour = Some(target),
                _ => self.set_test(part, Condition::AtLeast(target), start)?,
            }
        } else if let Some(condition) = self.input.comparison()? {
            self.bare_comparison(part, condition, body_start, start)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Halves the roll or doubles its dice, as `word` says.
    fn scale(&mut self, part: &mut Part, word: &str, start: usize) -> Result<(), Error> {
        let halves = HALF.contains(&word);
        self.beyond_sums(
            start,
            if halves {
                msg!("dice-sum-no-divide")
            } else {
                msg!("dice-sum-no-critical")
            },
        )?;
        if self.label_runs_on() {
            let readings = [
                (msg!("dice-reading-change-roll"), format!("{word} #")),
                (
                    msg!("dice-reading-label"),
                    format!("# {}", self.input.typed(start)),
                ),
            ];
            return Err(self.input.ambiguous(start, readings));
        }
        let Body::Plain(expr) = &mut part.body else {
            return Err(self
                .input
                .invalid(start, msg!("dice-word-needs-plain-dice", word = word)));
        };
        *expr = if halves {
            expr.clone().then(Operator::Divide, Expr::Number(2))
        } else {
            expr.with_dice_doubled()
        };
        if length(&expr.to_string()) > self.limits.expression_length
            || expr
                .pools()
                .iter()
                .any(|pool| pool.count > self.limits.expression_number)
        {
            return Err(self
                .input
                .error(ErrorKind::Limit, start, msg!("dice-too-large")));
        }
        Ok(())
    }

    /// Whether other words follow, as in `half elf` or `critical fumble`, and not more notation.
    fn label_runs_on(&mut self) -> bool {
        let start = self.input.position;
        let known = SUFFIXES
            .iter()
            .any(|words| self.input.eat_word(words).is_some())
            || self.input.eat_word(&["with", "damage", "hit"]).is_some();
        self.input.skip_spaces();
        let runs_on = !known && self.input.peek().is_some_and(char::is_alphabetic);
        self.input.position = start;
        runs_on
    }

    pub(super) fn named_target(&mut self) -> Result<Option<i64>, Error> {
        self.input.attempt(|input| {
            if input.eat_word(TARGET).is_none() {
                return Ok(None);
            }
            input.eat(".");
            input.eat_word(TARGET);
            input.skip_spaces();
            let start = input.position;
            let target = input.signed_number()?;
            if input.sees("d") && input.ahead(1).is_some_and(|c| c.is_ascii_digit()) {
                return Err(input.invalid(start, msg!("dice-target-is-dice")));
            }
            Ok(target)
        })
    }

    fn set_test(&mut self, part: &mut Part, test: Condition, start: usize) -> Result<(), Error> {
        self.beyond_sums(start, msg!("dice-sum-no-target"))?;
        if part.test.replace(test).is_some() {
            return Err(self.input.invalid(start, msg!("dice-two-targets")));
        }
        Ok(())
    }

    /// After a lone pool, a comparison takes the one reading whose result is in doubt.
    fn bare_comparison(
        &mut self,
        part: &mut Part,
        condition: Condition,
        body_start: usize,
        start: usize,
    ) -> Result<(), Error> {
        self.beyond_sums(start, msg!("dice-sum-no-comparison"))?;
        let typed = self.input.typed(body_start);
        let bracketed = fold(typed).trim_start().starts_with(['(', '{']);
        let Body::Plain(expr) = &mut part.body else {
            return self.set_test(part, condition, start);
        };
        let Some(pool) = expr
            .lone_pool()
            .filter(|pool| pool.could_be_counted() && !bracketed && part.test.is_none())
        else {
            return self.set_test(part, condition, start);
        };
        let failure = self.failure()?;
        let counted = Pool {
            tally: Some(Tally {
                success: condition,
                failure,
            }),
            ..pool.clone()
        };
        let count = Bounds::of(&Expr::Pool(counted.clone()))?;
        let counting_makes_sense = failure.is_some() || count.min != count.max;
        if !counting_makes_sense {
            return self.set_test(part, condition, start);
        }
        if failure.is_none() && Bounds::of(expr)?.leaves_in_doubt(condition) {
            let total = format!("({pool}) {} {}", condition.sign(), condition.number());
            return Err(self.input.ambiguous(
                body_start,
                [
                    (msg!("dice-reading-count-dice"), counted.to_string()),
                    (msg!("dice-reading-test-total"), total),
                ],
            ));
        }
        for pool in expr.pools_mut() {
            pool.tally = counted.tally;
        }
        Ok(())
    }
}
