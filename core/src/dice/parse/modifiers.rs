//! What follows a pool: keep, drop, reroll, explode, clamp and count, in each dialect's spelling.

use super::parser::Parser;
use super::words::{MODIFIERS, SUFFIXES};
use crate::dice::syntax::{Condition, End, Modifier, Pool, Tally};
use crate::dice::{Error, ErrorKind};
use crate::i18n::{Text, msg};

/// The most modifiers on one pool. It bounds the work of finding the pool's extremes.
pub(super) const MOST_MODIFIERS: usize = 6;

/// These need no number, so another name may follow without a break.
const RUN_ON: [&str; 5] = ["kh", "kl", "dh", "dl", "xo"];

impl Parser<'_> {
    pub(super) fn modifiers(&mut self, pool: &mut Pool) -> Result<(), Error> {
        loop {
            let end = self.input.position;
            if !self.tight {
                self.input.skip_spaces();
            }
            let start = self.input.position;
            let Some(name) = self.modifier_name(start > end)? else {
                self.input.position = end;
                return Ok(());
            };
            self.beyond_sums(start, why_not_a_sum(name))?;
            if pool.tally.is_some() {
                return Err(self.input.invalid(start, msg!("dice-counting-comes-last")));
            }
            if matches!(name, "cs" | "t") {
                pool.tally = Some(self.tally(name, pool, start)?);
            } else {
                let modifier = self.modifier(name, pool, start)?;
                self.check(modifier, pool, start)?;
                pool.modifiers.push(modifier);
            }
        }
    }

    fn modifier_name(&mut self, spaced: bool) -> Result<Option<&'static str>, Error> {
        let start = self.input.position;
        if self.input.sees("! ") && spaced {
            // Standing apart with words after it, it opens a label.
            let next = (2..)
                .map(|distance| self.input.ahead(distance))
                .find(|c| *c != Some(' '))
                .flatten();
            if next.is_some_and(|c| !"+-*/<>=#;),".contains(c)) {
                return Ok(None);
            }
        }
        if let Some(bangs) = ["!!", "!"].into_iter().find(|bangs| self.input.eat(bangs)) {
            return Ok(Some(bangs));
        }
        if !self.input.peek().is_some_and(char::is_alphabetic) {
            return Ok(None);
        }
        if let Some(name) = self.input.eat_word(MODIFIERS) {
            return Ok(Some(name));
        }
        let is_suffix = SUFFIXES
            .iter()
            .any(|words| self.input.eat_word(words).is_some());
        self.input.position = start;
        if spaced || is_suffix {
            return Ok(None);
        }
        if let Some(name) = RUN_ON.into_iter().find(|name| self.input.eat(name)) {
            return Ok(Some(name));
        }
        self.input.skip_while(char::is_alphanumeric);
        let typed = Text::quoted(self.input.typed(start));
        Err(self
            .input
            .invalid(start, msg!("dice-unknown-modifier", typed = typed)))
    }

    fn modifier(&mut self, name: &str, pool: &Pool, start: usize) -> Result<Modifier, Error> {
        let on_highest = Condition::Equal(pool.die.high);
        Ok(match name {
            "k" | "kh" => Modifier::Keep(End::Highest, self.how_many()?.unwrap_or(1)),
            "kl" => Modifier::Keep(End::Lowest, self.how_many()?.unwrap_or(1)),
            "dh" | "ph" => Modifier::Drop(End::Highest, self.how_many()?.unwrap_or(1)),
            "d" | "dl" | "pl" => Modifier::Drop(End::Lowest, self.how_many()?.unwrap_or(1)),
            "keep" | "drop" => self.spelt_out(name, start)?,
            "mi" | "min" => Modifier::Floor(self.argument(name, start)?),
            "ma" | "max" => Modifier::Ceiling(self.argument(name, start)?),
            "ir" => Modifier::RerollUntil(self.condition(name, Condition::AtMost, start)?),
            "ie" => Modifier::Explode(self.condition(name, Condition::AtLeast, start)?),
            "rr" => Modifier::RerollUntil(self.condition(name, Condition::Equal, start)?),
            "ro" => self.reroll_once(start)?,
            "r" => {
                let condition = self.condition(name, Condition::Equal, start)?;
                return Err(self.input.ambiguous(
                    start,
                    [
                        (msg!("dice-reading-reroll-once"), format!("ro{condition}")),
                        (msg!("dice-reading-reroll-until"), format!("rr{condition}")),
                    ],
                ));
            }
            "e" => {
                let condition = self
                    .attached_condition(Condition::AtLeast)?
                    .map(|condition| condition.to_string())
                    .unwrap_or_default();
                return Err(self.input.ambiguous(
                    start,
                    [
                        (msg!("dice-reading-explode-once"), format!("xo{condition}")),
                        (msg!("dice-reading-keep-exploding"), format!("!{condition}")),
                    ],
                ));
            }
            "x" => match self.how_many()? {
                Some(number) => {
                    return Err(self.input.ambiguous(
                        start,
                        [
                            (msg!("dice-reading-explode"), format!("!{number}")),
                            (msg!("dice-reading-multiply"), format!("*{number}")),
                        ],
                    ));
                }
                None => Modifier::Explode(self.input.comparison()?.unwrap_or(on_highest)),
            },
            "xo" => Modifier::ExplodeOnce(
                self.attached_condition(Condition::Equal)?
                    .unwrap_or(on_highest),
            ),
            "!!" => Modifier::Compound(
                self.attached_condition(Condition::Equal)?
                    .unwrap_or(on_highest),
            ),
            _ => Modifier::Explode(
                self.attached_condition(Condition::Equal)?
                    .unwrap_or(on_highest),
            ),
        })
    }

    fn reroll_once(&mut self, start: usize) -> Result<Modifier, Error> {
        self.input.skip_spaces();
        let strict = self.input.sees("<") && !self.input.sees("<=");
        let condition = self.condition("ro", Condition::Equal, start)?;
        // Nobody writes "below 2" for "1": this is Roll20's way to say "2 or less".
        if strict && condition == Condition::AtMost(1) {
            let readings = [
                (msg!("dice-reading-reroll-ones-and-twos"), "ro<=2".into()),
                (msg!("dice-reading-reroll-ones"), "ro1".into()),
            ];
            return Err(self.input.ambiguous(start, readings));
        }
        Ok(Modifier::RerollOnce(condition))
    }

    fn how_many(&mut self) -> Result<Option<i64>, Error> {
        let tight = self.tight;
        self.input.attempt(|input| {
            if !tight {
                input.skip_spaces();
            }
            input.number()
        })
    }

    fn argument(&mut self, name: &str, start: usize) -> Result<i64, Error> {
        self.how_many()?.ok_or_else(|| {
            self.input
                .invalid(start, msg!("dice-modifier-needs-number", name = name))
        })
    }

    /// A comparison, or a bare number that `bare` gives its meaning.
    fn attached_condition(
        &mut self,
        bare: fn(i64) -> Condition,
    ) -> Result<Option<Condition>, Error> {
        if self.input.at_digit() {
            Ok(self.input.number()?.map(bare))
        } else {
            self.input.comparison()
        }
    }

    fn condition(
        &mut self,
        name: &str,
        bare: fn(i64) -> Condition,
        start: usize,
    ) -> Result<Condition, Error> {
        self.input.skip_spaces();
        self.attached_condition(bare)?.ok_or_else(|| {
            self.input
                .invalid(start, msg!("dice-modifier-needs-condition", name = name))
        })
    }

    /// `keep highest 3`, `drop the lowest`, `keep 2 best`.
    fn spelt_out(&mut self, verb: &str, start: usize) -> Result<Modifier, Error> {
        self.input.eat_word(&["the"]);
        let before = self.how_many()?;
        let end = self
            .input
            .eat_word(&["highest", "high", "best", "top"])
            .map(|_| End::Highest);
        let end = end.or_else(|| {
            self.input
                .eat_word(&["lowest", "low", "worst", "bottom"])
                .map(|_| End::Lowest)
        });
        let count = if before.is_none() {
            self.how_many()?
        } else {
            before
        };
        if end.is_none() && count.is_none() {
            let advice = if verb == "keep" {
                msg!("dice-keep-which")
            } else {
                msg!("dice-drop-which")
            };
            return Err(self.input.invalid(start, advice));
        }
        let spelt = self
            .input
            .eat_word(&["one", "two", "three", "four"])
            .filter(|_| count.is_none());
        let count = count.unwrap_or(match spelt {
            Some("two") => 2,
            Some("three") => 3,
            Some("four") => 4,
            _ => 1,
        });
        Ok(if verb == "keep" {
            Modifier::Keep(end.unwrap_or(End::Highest), count)
        } else {
            Modifier::Drop(end.unwrap_or(End::Lowest), count)
        })
    }

    fn tally(&mut self, name: &str, pool: &Pool, start: usize) -> Result<Tally, Error> {
        let success = self.condition(
            name,
            if name == "t" {
                Condition::AtLeast
            } else {
                Condition::Equal
            },
            start,
        )?;
        if name == "cs" && pool.reads_as_critical_range(success) {
            let condition = format!("{}{}", success.sign(), success.number());
            let readings = [
                (msg!("dice-reading-count-success"), format!("t{condition}")),
                (
                    msg!("dice-reading-critical-range"),
                    format!("[crit {condition}]"),
                ),
            ];
            return Err(self.input.ambiguous(start, readings));
        }
        Ok(Tally {
            success,
            failure: self.failure()?,
        })
    }

    pub(super) fn failure(&mut self) -> Result<Option<Condition>, Error> {
        let start = self.input.position;
        match self.input.eat_word(&["f"]) {
            Some(name) => self.condition(name, Condition::Equal, start).map(Some),
            None => Ok(None),
        }
    }

    fn check(&self, modifier: Modifier, pool: &Pool, start: usize) -> Result<(), Error> {
        let every_face = |condition| pool.die.meeting(condition) == pool.die.sides();
        if pool.modifiers.len() >= MOST_MODIFIERS {
            return Err(self.input.error(
                ErrorKind::Limit,
                start,
                msg!("dice-too-many-modifiers", most = MOST_MODIFIERS),
            ));
        }
        let problem = match modifier {
            _ if modifier.explodes() && pool.modifiers.iter().any(|earlier| earlier.explodes()) => {
                msg!("dice-explodes-twice")
            }
            Modifier::RerollUntil(condition) if every_face(condition) => {
                msg!("dice-endless-reroll")
            }
            Modifier::Explode(condition) | Modifier::Compound(condition)
                if every_face(condition) =>
            {
                msg!("dice-endless-explosion")
            }
            Modifier::Keep(_, 0) => msg!("dice-keeps-none"),
            Modifier::Drop(_, dropped) if dropped >= pool.kept() => {
                msg!("dice-drops-all")
            }
            _ => return Ok(()),
        };
        Err(self.input.invalid(start, problem))
    }
}

fn why_not_a_sum(modifier: &str) -> Text {
    match modifier {
        "k" | "kh" | "kl" | "keep" => msg!("dice-sum-no-keep"),
        "d" | "dh" | "dl" | "ph" | "pl" | "drop" => msg!("dice-sum-no-drop"),
        "r" | "ro" | "rr" | "ir" => msg!("dice-sum-no-reroll"),
        "mi" | "min" | "ma" | "max" => msg!("dice-sum-no-clamp"),
        "cs" | "t" => msg!("dice-sum-no-count"),
        "x" => msg!("dice-sum-no-x"),
        _ => msg!("dice-sum-no-explode"),
    }
}
