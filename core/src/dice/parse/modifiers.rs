//! What follows a pool: keep, drop, reroll, explode, clamp and count, in each dialect's spelling.

use super::Parser;
use crate::dice::syntax::{Condition, End, Modifier, Pool, Tally};
use crate::dice::{Error, ErrorKind};
use crate::text::quoted;

/// On one pool. It bounds the work of finding the pool's extremes.
pub const MOST: usize = 6;

pub const NAMES: &[&str] = &[
    "k", "kh", "kl", "keep", "d", "dh", "dl", "ph", "pl", "drop", "r", "ro", "rr", "ir", "x", "xo", "e", "ie", "mi",
    "min", "ma", "max", "cs", "t",
];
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
            self.beyond_sums(start, feature(name))?;
            if pool.tally.is_some() {
                return Err(self.input.invalid(start, "Counting comes last. Put this before the cs."));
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
            let next = (2..).map(|distance| self.input.ahead(distance)).find(|c| *c != Some(' ')).flatten();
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
        if let Some(name) = self.input.eat_word(NAMES) {
            return Ok(Some(name));
        }
        let is_suffix = [super::ADVANTAGE, super::DISADVANTAGE, super::CRITICAL, super::HALF, super::TARGET]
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
        let unknown = quoted(self.input.typed(start));
        Err(self.input.invalid(
            start,
            format!("{unknown} is not a modifier. Try kh3, dl1, ro1, ! or cs>=5. A label goes after a #."),
        ))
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
            "ro" => {
                self.input.skip_spaces();
                let strict = self.input.sees("<") && !self.input.sees("<=");
                let condition = self.condition(name, Condition::Equal, start)?;
                // Nobody writes "below 2" for "1": this is Roll20's way to say "2 or less".
                if strict && condition == Condition::AtMost(1) {
                    return Err(self
                        .input
                        .ambiguous(start, [("Reroll 1s and 2s", "ro<=2".into()), ("Reroll only 1s", "ro1".into())]));
                }
                Modifier::RerollOnce(condition)
            }
            "r" => {
                let condition = self.condition(name, Condition::Equal, start)?;
                return Err(self.input.ambiguous(
                    start,
                    [("Reroll once", format!("ro{condition}")), ("Reroll until it misses", format!("rr{condition}"))],
                ));
            }
            "e" => {
                let condition = self
                    .attached_condition(Condition::AtLeast)?
                    .map(|condition| condition.to_string())
                    .unwrap_or_default();
                return Err(self.input.ambiguous(
                    start,
                    [("Explode once", format!("xo{condition}")), ("Keep exploding", format!("!{condition}"))],
                ));
            }
            "x" => match self.how_many()? {
                Some(number) => {
                    return Err(self
                        .input
                        .ambiguous(start, [("Explode", format!("!{number}")), ("Multiply", format!("*{number}"))]));
                }
                None => Modifier::Explode(self.input.comparison()?.unwrap_or(on_highest)),
            },
            "xo" => Modifier::ExplodeOnce(self.attached_condition(Condition::Equal)?.unwrap_or(on_highest)),
            "!!" => Modifier::Compound(self.attached_condition(Condition::Equal)?.unwrap_or(on_highest)),
            _ => Modifier::Explode(self.attached_condition(Condition::Equal)?.unwrap_or(on_highest)),
        })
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
            self.input.invalid(start, format!("{name} needs a number, as in {name}2. A label goes after a #."))
        })
    }

    /// A comparison, or a bare number that `bare` gives its meaning.
    fn attached_condition(&mut self, bare: fn(i64) -> Condition) -> Result<Option<Condition>, Error> {
        if self.input.at_digit() { Ok(self.input.number()?.map(bare)) } else { self.input.comparison() }
    }

    fn condition(&mut self, name: &str, bare: fn(i64) -> Condition, start: usize) -> Result<Condition, Error> {
        self.input.skip_spaces();
        let missing = format!("{name} needs a condition, as in {name}1 or {name}<=2. A label goes after a #.");
        self.attached_condition(bare)?.ok_or_else(|| self.input.invalid(start, missing))
    }

    /// `keep highest 3`, `drop the lowest`, `keep 2 best`.
    fn spelt_out(&mut self, verb: &str, start: usize) -> Result<Modifier, Error> {
        self.input.eat_word(&["the"]);
        let before = self.how_many()?;
        let end = self.input.eat_word(&["highest", "high", "best", "top"]).map(|_| End::Highest);
        let end = end.or_else(|| self.input.eat_word(&["lowest", "low", "worst", "bottom"]).map(|_| End::Lowest));
        let count = if before.is_none() { self.how_many()? } else { before };
        if end.is_none() && count.is_none() {
            return Err(self
                .input
                .invalid(start, format!("Say which dice to {verb}, as in {verb} lowest. A label goes after a #.")));
        }
        let spelt = self.input.eat_word(&["one", "two", "three", "four"]).filter(|_| count.is_none());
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
        let success = self.condition(name, if name == "t" { Condition::AtLeast } else { Condition::Equal }, start)?;
        if name == "cs" && pool.reads_as_critical_range(success) {
            let condition = format!("{}{}", success.sign(), success.number());
            let readings = [
                ("Count a success", format!("t{condition}")),
                ("Note the critical range", format!("[crit {condition}]")),
            ];
            return Err(self.input.ambiguous(start, readings));
        }
        Ok(Tally { success, failure: self.failure()? })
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
        let problem = match modifier {
            _ if pool.modifiers.len() >= MOST => {
                return Err(self.input.error(
                    ErrorKind::Limit,
                    start,
                    format!("A pool can have {MOST} modifiers at most."),
                ));
            }
            _ if modifier.explodes() && pool.modifiers.iter().any(|earlier| earlier.explodes()) => {
                "A pool can explode in one way only."
            }
            Modifier::RerollUntil(condition) if every_face(condition) => {
                "Every face would be rerolled, so the roll would never end."
            }
            Modifier::Explode(condition) | Modifier::Compound(condition) if every_face(condition) => {
                "Every face would explode, so the roll would never end."
            }
            Modifier::Keep(_, 0) => "Keep at least one die.",
            Modifier::Drop(_, dropped) if dropped >= pool.kept() => {
                "That drops every die. To add more dice, put a + before them."
            }
            _ => return Ok(()),
        };
        Err(self.input.invalid(start, problem))
    }
}

fn feature(name: &str) -> &'static str {
    match name {
        "k" | "kh" | "kl" | "keep" => "keep some of the dice",
        "d" | "dh" | "dl" | "ph" | "pl" | "drop" => "drop dice",
        "r" | "ro" | "rr" | "ir" => "reroll dice",
        "mi" | "min" | "ma" | "max" => "clamp dice",
        "cs" | "t" => "count successes",
        "x" => "explode dice or multiply",
        _ => "explode dice",
    }
}
