//! What follows a pool: keep, drop, reroll, explode, clamp and count, in each dialect's spelling.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::is_unspaced;
use tablewright_text::read::Span;

use super::draft::Selection;
use super::parser::Parser;
use super::words::{MODIFIERS, Word};
use crate::syntax::{Condition, End, Modifier, Pool, Tally};
use crate::{Error, ErrorKind};

/// The most modifiers on one pool. It bounds the work of finding the pool's extremes.
const MOST_MODIFIERS: usize = 6;

/// These need no number, so another name may follow without a break.
const RUN_ON: [&str; 5] = ["kh", "kl", "dh", "dl", "xo"];
/// Modifiers that a macro's name wins over. The single letters count only right after dice.
const LATER: [&str; 8] = ["km", "sa", "sd", "f", "s", "l", "h", "p"];

impl Parser<'_> {
    pub(super) fn modifiers(&mut self, pool: &mut Pool) -> Result<(), Error> {
        loop {
            let end = self.input.position;
            if !self.tight {
                self.input.skip_spaces();
            }
            let start = self.input.position;
            let is_spelt_out = self.input.ahead(2).is_some_and(char::is_alphabetic)
                && matches!(self.word_here(), Some((Word::Keep | Word::Drop, _)));
            let undenied = |parser: &mut Self| {
                Ok(parser
                    .selection()?
                    .filter(|_| !parser.input.eat_later_denial()))
            };
            if is_spelt_out && let Some(selection) = self.try_attempt(undenied)? {
                self.select(selection, pool, self.input.since(start))?;
                continue;
            }
            // In `4d6kh3 x6`, it can only repeat the roll.
            let repeats = start > end
                && self.brackets == 0
                && pool.is_ability_score()
                && self.input.sees("x")
                && self.input.ahead(1).is_some_and(|c| c.is_ascii_digit());
            let Some(name) = self.modifier_name(pool, start > end)?.filter(|_| !repeats) else {
                self.input.position = end;
                return Ok(());
            };
            if !matches!(name, "s" | "sa" | "sd") {
                self.beyond_sums(start, why_not_a_sum(name))?;
            }
            self.named_modifier(name, pool, start)?;
        }
    }

    /// Whether a modifier such as `kh3` starts here, as opposed to a word.
    pub(super) fn at_short_modifier(&mut self) -> bool {
        !self.input.sees(" ")
            && !self.input.sees("x")
            && self.next_is(|parser| {
                let is_drop = parser.at_drop_one();
                let name = parser.input.eat_word(MODIFIERS);
                let has_number = parser
                    .input
                    .peek()
                    .is_some_and(|c| c.is_ascii_digit() || "<>=".contains(c));
                name.is_some_and(|name| {
                    RUN_ON.contains(&name)
                        || (has_number
                            && (name != "d"
                                || is_drop
                                || parser.input.char_at(parser.input.position.wrapping_sub(2))
                                    == Some('}')))
                })
            })
    }

    fn named_modifier(&mut self, name: &str, pool: &mut Pool, start: usize) -> Result<(), Error> {
        match (name, &mut pool.tally) {
            ("s" | "sa", _) => pool.sort = Some(End::Lowest),
            ("sd", _) => pool.sort = Some(End::Highest),
            ("f", Some(tally @ Tally { failure: None, .. })) => {
                tally.failure = Some(self.condition(name, Condition::Equal, start)?)
            }
            ("cs" | "t", None) if !pool.modifiers.iter().any(|modifier| modifier.ends_pool()) => {
                pool.tally = Some(self.tally(name, pool, start)?)
            }
            ("cs" | "t" | "f", _) => {
                return Err(self.input.invalid(start, msg!("dice-counts-once")));
            }
            ("km", _) => {
                let count = self.how_many()?.unwrap_or(1);
                self.select(Selection::Middle(count), pool, self.input.since(start))?;
            }
            _ => {
                let modifier = self.modifier(name, pool, start)?;
                self.question_impossible(modifier, pool, start)?;
                self.add_modifier(modifier, pool, self.input.since(start))?;
            }
        }
        Ok(())
    }

    fn modifier_name(&mut self, pool: &Pool, spaced: bool) -> Result<Option<&'static str>, Error> {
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
        if self.input.sees("!p")
            && !self.input.sees("!ph")
            && !self.input.sees("!pl")
            && !spaced
            && self.input.eat("!p")
        {
            return Ok(Some("!p"));
        }
        if let Some(bangs) = ["!!", "!"].into_iter().find(|bangs| self.input.eat(bangs)) {
            return Ok(Some(bangs));
        }
        // `4d6-L` drops the lowest.
        for (typed, name) in [("l", "dl"), ("h", "dh")] {
            if self
                .attempt(|parser| {
                    (parser.input.eat("-")
                        && parser.input.sees(typed)
                        && parser.macro_here().is_none())
                    .then(|| parser.input.eat_word(&[typed]))?
                })
                .is_some()
            {
                return Ok(Some(name));
            }
        }
        if !self
            .input
            .peek()
            .is_some_and(|c| c.is_alphabetic() && !is_unspaced(c))
            || self.at_measured_factor()
        {
            return Ok(None);
        }
        if let Some(name) = self.input.eat_word(MODIFIERS) {
            return Ok(Some(name).filter(|name| !spaced || self.is_modifier_apart(name, pool)));
        }
        if (!spaced || self.macro_here().is_none())
            && let Some(name) = self.input.eat_word(&LATER)
        {
            return Ok(Some(name).filter(|&name| {
                !spaced || name.len() > 1 || (name == "f" && pool.tally.is_some())
            }));
        }
        if spaced || self.word_here().is_some() {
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

    /// After a space, `d4` is another die if it would drop them all, and `e` may be a word.
    fn is_modifier_apart(&mut self, name: &str, pool: &Pool) -> bool {
        match name {
            "d" => self.next_is(|next| {
                next.input
                    .number()
                    .is_ok_and(|dropped| dropped.is_none_or(|dropped| dropped < pool.kept()))
                    && !next.input.sees("%")
            }),
            "e" | "t" | "r" | "ma" | "mi" | "ir" => {
                self.next_is(|next| {
                    next.input
                        .peek()
                        .is_some_and(|c| c.is_ascii_digit() || "<>=".contains(c))
                        && !next.at_dice()
                }) || (name == "e" && self.next_is(|next| next.input.peek().is_none()))
            }
            _ => true,
        }
    }

    fn modifier(&mut self, name: &str, pool: &Pool, start: usize) -> Result<Modifier, Error> {
        let on_highest = Condition::Equal(pool.die.high);
        if matches!(name, "k" | "d" | "p")
            && let Some(when) = self.input.comparison()?
        {
            return match (name, when) {
                ("k", Condition::AtLeast(least)) => {
                    Ok(Modifier::DropIf(Condition::AtMost(least - 1)))
                }
                ("k", Condition::AtMost(most)) => {
                    Ok(Modifier::DropIf(Condition::AtLeast(most + 1)))
                }
                ("k", _) => Err(self.input.invalid(start, msg!("dice-keep-which"))),
                _ => Ok(Modifier::DropIf(when)),
            };
        }
        Ok(match name {
            "k" | "kh" => Modifier::Keep(End::Highest, self.how_many()?.unwrap_or(1)),
            "kl" => Modifier::Keep(End::Lowest, self.how_many()?.unwrap_or(1)),
            "dh" | "ph" => Modifier::Drop(End::Highest, self.how_many()?.unwrap_or(1)),
            "d" | "dl" | "pl" => Modifier::Drop(End::Lowest, self.how_many()?.unwrap_or(1)),
            "l" => Modifier::Keep(End::Lowest, self.required_number(name, start)?),
            "h" => Modifier::Keep(End::Highest, self.required_number(name, start)?),
            "p" => Modifier::DropIf(Condition::Equal(self.required_number(name, start)?)),
            "mi" | "min" => Modifier::Floor(self.required_number(name, start)?),
            "ma" | "max" => Modifier::Ceiling(self.required_number(name, start)?),
            "ir" => Modifier::RerollUntil(self.condition(name, Condition::AtMost, start)?),
            "ie" if !self.next_is(|next| {
                next.input
                    .peek()
                    .is_some_and(|c| c.is_ascii_digit() || "<>=".contains(c))
            }) =>
            {
                Modifier::Explode(on_highest)
            }
            "ie" => Modifier::Explode(self.condition(name, Condition::AtLeast, start)?),
            "rr" => Modifier::RerollUntil(self.condition(name, Condition::Equal, start)?),
            "ro" => self.reroll_once(start)?,
            "r" => return Err(self.question_reroll(start)?),
            "e" => {
                let condition = self
                    .attached_condition(Condition::AtLeast)?
                    .map(|condition| condition.to_string())
                    .unwrap_or_default();
                let readings = [
                    (msg!("dice-reading-explode-once"), format!("xo{condition}")),
                    (msg!("dice-reading-keep-exploding"), format!("!{condition}")),
                ];
                return Err(self.input.ambiguous(start, readings));
            }
            "x" => match self.how_many()? {
                Some(number) => {
                    let readings = [
                        (msg!("dice-reading-explode"), format!("!{number}")),
                        (msg!("dice-reading-multiply"), format!("*{number}")),
                        (
                            msg!("dice-reading-repeat", count = number),
                            format!(" {number} times"),
                        ),
                    ];
                    let can_explode = pool.die.meeting(Condition::Equal(number)) > 0;
                    return Err(self
                        .input
                        .ambiguous(start, readings.into_iter().skip(usize::from(!can_explode))));
                }
                None => Modifier::Explode(self.input.comparison()?.unwrap_or(on_highest)),
            },
            _ => {
                let when = self
                    .attached_condition(Condition::Equal)?
                    .unwrap_or(on_highest);
                match name {
                    "xo" => Modifier::ExplodeOnce(when),
                    "!!" => Modifier::Compound(when),
                    "!p" => Modifier::Penetrate(when),
                    _ => Modifier::Explode(when),
                }
            }
        })
    }

    /// `r2` is once to Foundry, until it misses to Roll20, and 2 or less to Dice Maiden.
    fn question_reroll(&mut self, start: usize) -> Result<Error, Error> {
        let is_strict = self.at_strict_sign();
        let typed = self.condition("r", Condition::Equal, start)?;
        let mut readings = vec![
            (msg!("dice-reading-reroll-once"), format!("ro{typed}")),
            (msg!("dice-reading-reroll-until"), format!("rr{typed}")),
        ];
        match typed {
            Condition::Equal(face @ 2..) => readings.push((
                msg!("dice-reading-reroll-up-to", face = face),
                format!("ro<={face}"),
            )),
            _ if is_strict => readings.push((
                msg!("dice-reading-roll20"),
                format!("rr{}", typed.loosened(true)),
            )),
            _ => {}
        }
        Ok(self.input.ambiguous(start, readings))
    }

    fn at_strict_sign(&mut self) -> bool {
        self.next_is(|next| (next.input.eat("<") || next.input.eat(">")) && !next.input.sees("="))
    }

    /// An explosion that no face sets off was meant as something else, as in `4d6!!>=9`.
    fn question_impossible(
        &self,
        modifier: Modifier,
        pool: &Pool,
        start: usize,
    ) -> Result<(), Error> {
        let is_reachable = |when| {
            pool.die.meeting(when) > 0
                || pool
                    .modifiers
                    .iter()
                    .any(|earlier| matches!(earlier, Modifier::Floor(_) | Modifier::Ceiling(_)))
        };
        let Some(when) = modifier
            .condition()
            .filter(|&when| modifier.explodes() && !is_reachable(when))
        else {
            return Ok(());
        };
        let name = match modifier {
            Modifier::Compound(_) => "!!",
            Modifier::ExplodeOnce(_) => "xo",
            Modifier::Penetrate(_) => "!p",
            _ => "!",
        };
        let loose = when.loosened(!self.input.typed(start).contains('='));
        let mut readings = Vec::new();
        if pool.die.meeting(loose) > 0 {
            readings.push((msg!("dice-reading-roll20"), format!("{name}{loose}")));
        }
        readings.push((msg!("dice-reading-count-dice"), format!("{name} cs{when}")));
        let words = if matches!(when, Condition::AtMost(_)) {
            "at most"
        } else {
            "at least"
        };
        readings.push((
            msg!("dice-reading-test-total"),
            format!("{name} {words} {}", when.number()),
        ));
        Err(self
            .input
            .ambiguous(start, readings)
            .reworded(msg!("dice-cannot-explode")))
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
        // Nothing is below 1, so that can only be Roll20's too.
        Ok(Modifier::RerollOnce(
            condition.loosened(strict && condition == Condition::AtMost(0)),
        ))
    }

    fn how_many(&mut self) -> Result<Option<i64>, Error> {
        self.try_attempt(|parser| {
            if !parser.tight {
                parser.input.skip_spaces();
            }
            let is_apart = parser.input.after_space();
            Ok(parser.input.number()?.filter(|_| {
                !(is_apart
                    && (parser.at_die()
                        || parser.input.sees("x")
                        || parser.next_is(|next| next.eat(Word::Times) || next.eat_unit())))
            }))
        })
    }

    fn required_number(&mut self, name: &str, start: usize) -> Result<i64, Error> {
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
                    format!(" crit on {}", success.number()),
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

    pub(super) fn add_modifier(
        &self,
        modifier: Modifier,
        pool: &mut Pool,
        span: Span,
    ) -> Result<(), Error> {
        let every_face = |condition| pool.die.meeting(condition) == pool.die.sides();
        if pool.modifiers.len() >= MOST_MODIFIERS {
            let error = Error::new(
                ErrorKind::Limit,
                msg!("dice-too-many-modifiers", most = MOST_MODIFIERS),
            );
            return Err(self.input.locate_at(error, span));
        }
        let problem = match modifier {
            _ if pool.modifiers.iter().any(|earlier| earlier.ends_pool())
                || (modifier.ends_pool() && pool.tally.is_some()) =>
            {
                msg!("dice-modifier-ends-pool")
            }
            _ if modifier.explodes() && pool.modifiers.iter().any(|earlier| earlier.explodes()) => {
                msg!("dice-explodes-twice")
            }
            Modifier::RerollUntil(condition) if every_face(condition) => {
                msg!("dice-endless-reroll")
            }
            Modifier::Explode(condition)
            | Modifier::Compound(condition)
            | Modifier::Penetrate(condition)
                if every_face(condition) =>
            {
                msg!("dice-endless-explosion")
            }
            Modifier::Keep(_, 0) => msg!("dice-keeps-none"),
            Modifier::Drop(_, dropped) if dropped >= pool.kept() => {
                msg!("dice-drops-all")
            }
            _ => {
                pool.modifiers.push(modifier);
                return Ok(());
            }
        };
        Err(self.input.invalid_at(span, problem))
    }
}

fn why_not_a_sum(modifier: &str) -> Text {
    match modifier {
        "k" | "kh" | "kl" | "km" | "l" | "h" => msg!("dice-sum-no-keep"),
        "d" | "dh" | "dl" | "ph" | "pl" | "p" => msg!("dice-sum-no-drop"),
        "r" | "ro" | "rr" | "ir" => msg!("dice-sum-no-reroll"),
        "mi" | "min" | "ma" | "max" => msg!("dice-sum-no-clamp"),
        "cs" | "t" | "f" => msg!("dice-sum-no-count"),
        "x" => msg!("dice-sum-no-x"),
        _ => msg!("dice-sum-no-explode"),
    }
}
