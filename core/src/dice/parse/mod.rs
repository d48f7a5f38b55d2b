//! The parser. It refuses, with the place, whatever has no single meaning or no result.
//!
//! ```text
//! notation = part (";" part)*
//! part     = [number ("x" | "#")] (game | sum) suffix* [label]
//! suffix   = "adv" | "dis" | "crit" | "half" | ("dc" | "vs") number | comparison
//! sum      = product (("+" | "-") product)*
//! product  = signed (("*" | "/") signed)*
//! signed   = ("+" | "-")* atom ["[" tag "]"]
//! atom     = number | pool | "(" sum ")" | ("max" | "min") "(" sums ")" | "{" sums "}" keep
//! pool     = [number] "d" (number | "%" | "F") modifier*
//! ```

mod arithmetic;
mod games;
mod label;
mod modifiers;
mod scanner;
#[cfg(test)]
mod tests;

use self::scanner::Scanner;
use super::bounds::Bounds;
use super::syntax::{Body, Condition, Die, End, Expr, Notation, Operator, Part, Pool, Tally};
use super::{Error, ErrorKind};
use crate::Limits;
use crate::text::grouped;

const ADVANTAGE: &[&str] = &["adv", "advantage"];
const DISADVANTAGE: &[&str] = &["dis", "disadv", "disadvantage"];
const CRITICAL: &[&str] = &["crit", "critical"];
const HALF: &[&str] = &["half", "halved"];
const TARGET: &[&str] = &["dc", "vs", "ac", "against"];

struct Parser<'a> {
    input: Scanner<'a>,
    limits: &'a Limits,
    /// Only sums of plain dice are wanted.
    additive_only: bool,
    depth: usize,
    /// A space ends a term, because another expression follows, as in `attack +7 d8`.
    tight: bool,
}

impl Notation {
    /// Reads dice notation, in any of the spellings that have one meaning.
    ///
    /// # Errors
    /// If it is not notation, is ambiguous, could never end, could divide by zero, or is past a limit.
    pub fn parse(text: &str, limits: &Limits) -> Result<Self, Error> {
        parse(text, limits, false)
    }
}

pub(super) fn parse(text: &str, limits: &Limits, additive_only: bool) -> Result<Notation, Error> {
    if text.chars().count() > limits.expression_length {
        return Err(Error::new(
            ErrorKind::Limit,
            format!("An expression can have {} characters at most.", grouped(limits.expression_length)),
        ));
    }
    let input = Scanner::new(text, limits.expression_number);
    let mut parser = Parser { input, limits, additive_only, depth: 0, tight: false };
    let mut parts = vec![parser.part()?];
    while parser.input.eat(";") {
        let semicolon = parser.input.position - 1;
        parser.input.skip_spaces();
        if parser.input.peek().is_some() {
            parser.beyond_sums(semicolon, "take several rolls at once")?;
            parts.push(parser.part()?);
        }
    }
    Ok(Notation { parts })
}

impl Parser<'_> {
    /// Refuses the input from `start` if only plain sums are wanted.
    fn beyond_sums(&self, start: usize, feature: &str) -> Result<(), Error> {
        if self.additive_only {
            return Err(self.input.error(
                ErrorKind::NotAdditive,
                start,
                format!("A range is of a plain sum, so it does not {feature}."),
            ));
        }
        Ok(())
    }

    fn part(&mut self) -> Result<Part, Error> {
        self.input.skip_spaces();
        let start = self.input.position;
        let mut repeats = self.repeats()?;
        self.input.skip_spaces();
        let body_start = self.input.position;
        let body = match self.game(&mut repeats)? {
            Some(game) => game,
            None => Body::Plain(self.plain()?),
        };
        let mut part = Part { repeats, body, test: None, label: None };
        while self.suffix(&mut part, body_start)? {}
        if let Body::Plain(expr) = &part.body {
            Bounds::of(expr).map_err(|error| self.input.error(error.kind, start, error.message))?;
        }
        part.label = self.label()?;
        Ok(part)
    }

    fn repeats(&mut self) -> Result<i64, Error> {
        let start = self.input.position;
        let repeats = self.input.attempt(|input| {
            let Some(number) = input.number()? else { return Ok(None) };
            let attached_hash = input.eat("#");
            input.skip_spaces();
            let times = input.sees("x")
                && (!input.ahead(1).is_some_and(char::is_alphabetic) || input.sees("xd"))
                && input.eat("x");
            Ok((attached_hash || times).then_some(number))
        })?;
        let Some(repeats) = repeats else { return Ok(1) };
        self.beyond_sums(start, "repeat")?;
        if repeats == 0 {
            return Err(self.input.invalid(start, "Roll it at least once."));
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
        let mut expr =
            if edge.is_some() && !first.is_some_and(|c| c.is_ascii_digit() || "+-(".contains(c)) && !self.at_die() {
                d20
            } else {
                let bonus_start = self.input.position;
                let sum = self.sum()?;
                if matches!(first, Some('+' | '-')) && !self.additive_only && (edge.is_some() || !sum.has_dice()) {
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

    fn edge(&mut self) -> Result<Option<End>, Error> {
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
            self.beyond_sums(start, "keep the better or worse of two dice")?;
        }
        Ok(edge)
    }

    fn give_edge(&self, expr: &mut Expr, end: End, start: usize) -> Result<(), Error> {
        let mut d20s = expr.pools_mut();
        d20s.retain(|pool| pool.die == Die::sided(20));
        match d20s.as_mut_slice() {
            [pool] if pool.count == 1 && pool.modifiers.len() < modifiers::MOST => pool.give_edge(end),
            _ => {
                return Err(self.input.invalid(
                    start,
                    "Advantage and disadvantage need exactly one d20. For other dice, write 2d6kh1 or 2d6kl1.",
                ));
            }
        }
        Ok(())
    }

    /// Applies one word or comparison that follows the dice. False if there is none.
    fn suffix(&mut self, part: &mut Part, body_start: usize) -> Result<bool, Error> {
        self.input.skip_spaces();
        let start = self.input.position;
        if let Some(end) = self.edge()? {
            match &mut part.body {
                Body::Plain(expr) => self.give_edge(expr, end, start)?,
                Body::Attack { edge: edge @ None, .. } => *edge = Some(end),
                _ => {
                    return Err(self
                        .input
                        .invalid(start, "This roll has no d20 left to give advantage or disadvantage to."));
                }
            }
        } else if let Some(word) = self.input.eat_word(CRITICAL).or_else(|| self.input.eat_word(HALF)) {
            let halves = HALF.contains(&word);
            self.beyond_sums(start, if halves { "divide" } else { "multiply dice" })?;
            if self.label_runs_on() {
                return Err(self.input.ambiguous(
                    start,
                    [
                        ("Change the roll", format!("{word} #")),
                        ("It is part of the label", format!("# {}", self.input.typed(start))),
                    ],
                ));
            }
            let Body::Plain(expr) = &mut part.body else {
                return Err(self.input.invalid(start, format!("{word} goes with plain dice, as in 8d6 {word}.")));
            };
            *expr =
                if halves { expr.clone().then(Operator::Divide, Expr::Number(2)) } else { expr.with_dice_doubled() };
            if expr.to_string().chars().count() > self.limits.expression_length
                || expr.pools_mut().iter().any(|pool| pool.count > self.limits.expression_number)
            {
                return Err(self.input.error(ErrorKind::Limit, start, "That makes the expression too large."));
            }
        } else if let Some(target) = self.named_target()? {
            match &mut part.body {
                Body::Attack { armour: armour @ None, .. } => *armour = Some(target),
                _ => self.set_test(part, Condition::AtLeast(target), start)?,
            }
        } else if let Some(condition) = self.input.comparison()? {
            self.bare_comparison(part, condition, body_start, start)?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// Whether other words follow, as in `half elf` or `critical fumble`, and not more notation.
    fn label_runs_on(&mut self) -> bool {
        let start = self.input.position;
        let known = [ADVANTAGE, DISADVANTAGE, CRITICAL, HALF, TARGET, &["with", "damage", "hit"]]
            .iter()
            .any(|words| self.input.eat_word(words).is_some());
        self.input.skip_spaces();
        let runs_on = !known && self.input.peek().is_some_and(char::is_alphabetic);
        self.input.position = start;
        runs_on
    }

    fn named_target(&mut self) -> Result<Option<i64>, Error> {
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
                return Err(input.invalid(
                    start,
                    "A target is a number. To compare two rolls, give /odds the other one in versus.",
                ));
            }
            Ok(target)
        })
    }

    fn set_test(&mut self, part: &mut Part, test: Condition, start: usize) -> Result<(), Error> {
        self.beyond_sums(start, "test against a target")?;
        if part.test.replace(test).is_some() {
            return Err(self.input.invalid(start, "A roll has one target."));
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
        self.beyond_sums(start, "count successes or test against a target")?;
        let typed = self.input.typed(body_start);
        let bracketed = crate::text::fold(typed).trim_start().starts_with(['(', '{']);
        let Body::Plain(expr) = &mut part.body else { return self.set_test(part, condition, start) };
        let Some(pool) = expr.lone_pool().filter(|pool| pool.could_be_counted() && !bracketed && part.test.is_none())
        else {
            return self.set_test(part, condition, start);
        };
        let failure = self.failure()?;
        let counted = Pool { tally: Some(Tally { success: condition, failure }), ..pool.clone() };
        let count = Bounds::of(&Expr::Pool(counted.clone()))?;
        let counting_makes_sense = failure.is_some() || count.min != count.max;
        if !counting_makes_sense {
            return self.set_test(part, condition, start);
        }
        if failure.is_none() && Bounds::of(expr)?.leaves_in_doubt(condition) {
            let total = format!("({pool}) {} {}", condition.sign(), condition.number());
            return Err(self
                .input
                .ambiguous(body_start, [("Count the dice", counted.to_string()), ("Test the total", total)]));
        }
        expr.pools_mut().into_iter().for_each(|pool| pool.tally = counted.tally);
        Ok(())
    }
}

/// Whether the parser gives this word a meaning somewhere.
pub(super) fn is_keyword(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit());
    modifiers::NAMES.contains(&stem)
        || TARGET.contains(&stem)
        || [ADVANTAGE, DISADVANTAGE, CRITICAL, HALF, games::NAMES].iter().any(|words| words.contains(&word))
}
