//! Whether a target is for the total, for each die or for a game's own number.

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::read::Span;

use super::draft::{Aim, Draft, Rule};
use super::parser::Parser;
use super::words::{VOCABULARY, Word};
use crate::Error;
use crate::bounds::Bounds;
use crate::notation::{Body, Part};
use crate::syntax::{Condition, Expr, Operator, Pool, Tally};

type Target = (Condition, Aim, Span);

impl Parser<'_> {
    /// Gives a roll its target. It is the last step, so that each reading can be written out whole.
    pub(super) fn aim(&self, part: &mut Part, draft: &Draft) -> Result<(), Error> {
        let targets = draft.rules().filter_map(|(rule, span)| match rule {
            Rule::Target(condition, aim) => Some((condition, aim, span)),
            _ => None,
        });
        // What is for each die, or for an attack's roll to hit, comes before what is for the result.
        let mut targets = targets.sorted_by_key(|(_, aim, _)| *aim);
        let counts_rolls = draft.rules().find(|&(rule, _)| rule == Rule::CountRolls);
        let Some((condition, aim, span)) = targets.next() else {
            return counts_rolls.map_or(Ok(()), |(_, span)| Err(self.not_for_this_roll(span)));
        };
        let mut other = targets.find(|(other, its_aim, _)| {
            *other != condition || (*its_aim == Aim::Successes && aim != Aim::Successes)
        });
        let aim = self.settled_aim(part, (condition, aim, span.clone()), other.clone())?;
        if let Body::Game(game) = &mut part.body
            && let (Some(index), Condition::AtLeast(target)) = (game.target(), condition)
            && (game.damage.is_none() || aim == Aim::Armour)
        {
            game.set(index, target)
                .map_err(|error| self.input.locate_at(error, span))?;
            // An attack has an AC, and may also have a target for its damage.
            part.test = other
                .take_if(|_| game.damage.is_some())
                .map(|(test, ..)| test)
                .or(part.test);
        } else if let Some(roll) = part.plain().filter(|roll| {
            (2..=self.limits.roll_repeats).contains(&part.repeats)
                && (counts_rolls.is_some()
                    || (aim == Aim::EachDie && is_about_totals(roll, condition)))
        }) {
            (part.body, part.repeats) = (
                Body::Plain(Expr::Count(
                    condition,
                    vec![roll.clone(); part.repeats as usize],
                )),
                1,
            );
            part.test = other.take().map(|(test, ..)| test);
        } else if let Some(counted) = self.counted_or_tested(part, draft, condition, aim, span)? {
            *part = counted;
            // A count of successes may have a target of its own.
            part.test = other
                .take_if(|(_, aim, _)| *aim != Aim::EachDie)
                .map(|(test, ..)| test);
        } else {
            part.test = Some(condition);
        }
        other.map_or(Ok(()), |(_, _, span)| {
            Err(self.input.invalid_at(span, msg!("dice-two-targets")))
        })
    }

    /// Gives a roll the several totals that are asked about, unless they may be faces of its dice.
    pub(super) fn aim_among(
        &self,
        part: &mut Part,
        spans: &[(i64, i64)],
        span: Span,
    ) -> Result<(), Error> {
        let is_total = part.plain().is_some_and(|expr| {
            matches!(expr.pools()[..], [only] if only.kept() == 1)
                || expr
                    .pools()
                    .iter()
                    .all(|pool| spans.iter().any(|&(_, high)| high > pool.die.high))
        });
        if !is_total || part.test.is_some() || part.repeats > 1 || !part.among.is_empty() {
            return Err(self.not_supported(span));
        }
        part.among = spans.into();
        Ok(())
    }

    /// Turns a roll's target into the totals that miss it.
    pub(super) fn aim_at_failure(&self, part: &mut Part, span: Span) -> Result<(), Error> {
        let bounds = part
            .plain()
            .map(Bounds::of)
            .transpose()?
            .and_then(|bounds| bounds.min.zip(bounds.max));
        match (part.test.take().filter(|_| part.repeats == 1), bounds) {
            (Some(Condition::Equal(total)), Some((min, max)))
                if min < max && (min..=max).contains(&total) =>
            {
                part.among = [(min, total - 1), (total + 1, max)]
                    .into_iter()
                    .filter(|(low, high)| low <= high)
                    .collect();
            }
            (test, _) => {
                part.test = Some(
                    test.and_then(Condition::opposite)
                        .ok_or_else(|| self.not_supported(span))?,
                )
            }
        }
        Ok(())
    }

    /// What the first target is for, given what the roll is and what a second target is for.
    fn settled_aim(
        &self,
        part: &Part,
        (first, aim, span): Target,
        other: Option<Target>,
    ) -> Result<Aim, Error> {
        let pools = part.plain().map(Expr::pools).unwrap_or_default();
        let counts = part.game().is_some() || pools.iter().any(|pool| pool.tally.is_some());
        let is_lone_d20 = part.plain().is_some_and(|expr| {
            expr.has_d20() && expr.lone_pool().is_some_and(|pool| pool.kept() == 1)
        });
        let is_needed = |span: Span| {
            matches!(
                VOCABULARY.starting(self.input.text(span)),
                Some((Word::Difficulty, _))
            )
        };
        // In `5d10 8 or higher, need 2`, there are not 8 dice to count, and in `10d6 4+ need 6` the words tell.
        let dice: i64 = pools.iter().map(|pool| pool.count).sum();
        let other = match other {
            Some((second, Aim::Either, its_span))
                if second.number() <= dice
                    && (dice < first.number()
                        || (is_needed(its_span.clone()) && !is_needed(span.clone()))) =>
            {
                Some(Aim::Successes)
            }
            Some((_, Aim::Either, span)) if aim == Aim::Either && part.game().is_none() => {
                return Err(self.input.invalid_at(span, msg!("dice-two-targets")));
            }
            other => other.map(|(_, aim, _)| aim),
        };
        match (aim, other) {
            (Aim::Either, Some(Aim::Total | Aim::Successes))
                if !counts && pools.iter().any(|pool| pool.could_be_counted()) =>
            {
                return Ok(Aim::EachDie);
            }
            (Aim::Successes, _) if !counts => {
                self.ask(self.input.invalid_at(span, msg!("dice-successes-of-what")))?
            }
            (Aim::Natural, None) if is_lone_d20 => {}
            (Aim::Natural, _) | (_, Some(Aim::Natural)) => return Err(self.not_supported(span)),
            _ => {}
        }
        Ok(aim)
    }

    /// The roll as a count of dice, if that is what the target means.
    fn counted_or_tested(
        &self,
        part: &Part,
        draft: &Draft,
        success: Condition,
        aim: Aim,
        span: Span,
    ) -> Result<Option<Part>, Error> {
        let Some(expr) = part.plain().filter(|_| !aim.is_total() && !part.is_summed) else {
            return Ok(None);
        };
        let written = draft.rules().find_map(|(rule, span)| match rule {
            Rule::Failure(failure) => Some((failure, span)),
            _ => None,
        });
        let failure = written.as_ref().map(|&(failure, _)| failure);
        let counting =
            |expr: &Expr, success, failure| with_tally(part, expr, Tally { success, failure });
        let question = |counted: Part| {
            let tested = Part {
                test: Some(success),
                ..part.clone()
            };
            self.question_parts(
                draft,
                span.clone(),
                [
                    (msg!("dice-reading-count-dice"), counted),
                    (msg!("dice-reading-test-total"), tested),
                ],
            )
        };
        let opening = draft
            .terms()
            .next()
            .and_then(|(index, _)| self.input.char_at(draft.clauses[index].span.start));
        if opening == Some('{')
            && let Some((pool, added)) = pool_with_bonus(expr)
        {
            // Roll20 adds the bonus to each die, and its `>` takes in the number.
            let for_die = |(condition, span): (Condition, Span)| {
                let typed = self.input.text(span);
                condition
                    .loosened(typed.contains(['<', '>']) && !typed.contains('='))
                    .shifted(-added)
            };
            return Err(question(counting(
                &pool,
                for_die((success, span.clone())),
                written.map(for_die),
            )));
        }
        let pools = expr.pools();
        let can_count = pools.iter().all(|pool| pool.tally.is_none())
            && (pools.len() > 1 || pools.iter().any(|pool| pool.could_be_counted()));
        if aim == Aim::EachDie || failure.is_some() {
            let has_d20_check = expr.has_d20() && pools.iter().all(|pool| pool.kept() == 1);
            return match (can_count && !has_d20_check, failure) {
                (true, _) => Ok(Some(counting(expr, success, failure))),
                (false, None) => Ok(None),
                (false, Some(_)) => Err(self.input.invalid_at(span, msg!("dice-nothing-to-count"))),
            };
        }
        if !expr.lone_pool().is_some_and(Pool::could_be_counted) || opening == Some('(') {
            return Ok(None);
        }
        let counted = counting(expr, success, failure);
        let count = counted.plain().map(Bounds::of).transpose()?;
        if count.is_none_or(|count| count.min == count.max) {
            return Ok(None);
        }
        // No game has `6d10 difficulty 7` for the total.
        let is_pool_game = self
            .input
            .char_at(span.start)
            .is_some_and(char::is_alphabetic)
            && pools
                .iter()
                .all(|pool| pool.count >= 4 && pool.die.meeting(success) > 0);
        if !is_pool_game && Bounds::of(expr)?.leaves_in_doubt(success) {
            return Err(question(counted));
        }
        Ok(Some(counted))
    }
}

/// Whether what is counted among repeats can only be their totals, because no die could meet it or
/// there is only one.
fn is_about_totals(roll: &Expr, counted: Condition) -> bool {
    roll.pools()
        .iter()
        .all(|pool| pool.die.meeting(counted) == 0)
        || matches!(roll.pools()[..], [only] if only.kept() == 1)
}

fn pool_with_bonus(expr: &Expr) -> Option<(Expr, i64)> {
    let Expr::Chain(first, rest) = expr else {
        return None;
    };
    match rest[..] {
        [(sign @ (Operator::Add | Operator::Subtract), Expr::Number(number))]
            if first.lone_pool()?.could_be_counted() =>
        {
            Some(((**first).clone(), sign.apply(0, number)?))
        }
        _ => None,
    }
}

/// The roll with these dice in place of its own, each pool of them counted.
fn with_tally(part: &Part, dice: &Expr, tally: Tally) -> Part {
    let mut counted = dice.clone();
    for pool in counted.pools_mut() {
        pool.tally = Some(tally);
    }
    Part {
        body: Body::Plain(counted),
        test: None,
        ..part.clone()
    }
}
