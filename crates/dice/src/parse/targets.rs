//! Targets, in signs or in words, and whether each is for the total or for each die.

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::i18n::vocabulary::phrase_length;
use tablewright_text::read::{Common, Span};

use super::draft::{Aim, Draft, Piece, Rule};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::Word;
use crate::Error;
use crate::bounds::Bounds;
use crate::notation::{Body, Part};
use crate::syntax::{Condition, Expr, Operator, Pool, Tally};

type Target = (Condition, Aim, Span);

const BEFORE_NUMBER: [Word; 11] = [
    Word::Versus,
    Word::Target,
    Word::Difficulty,
    Word::HitsOn,
    Word::AtLeast,
    Word::AtMost,
    Word::Exactly,
    Word::Above,
    Word::Below,
    Word::Over,
    Word::Under,
];

impl Parser<'_> {
    pub(super) fn target(&mut self, draft: &Draft) -> Result<Option<Rule>, Error> {
        let start = self.input.position;
        let follows_target = matches!(
            draft.clauses.last().map(|clause| &clause.piece),
            Some(Piece::Rule(Rule::Target(..)))
        );
        if follows_target && let Some(failure) = self.failure()? {
            return Ok(Some(Rule::Failure(failure)));
        }
        let follows_count = matches!(
            draft.clauses.last().map(|clause| &clause.piece),
            Some(Piece::Rule(Rule::Target(_, Aim::Total)))
        );
        if follows_count && let Some(face) = self.try_attempt(Self::counted_face)? {
            return Ok(Some(Rule::Target(face, Aim::EachDie)));
        }
        let found = if self.input.peek().is_some_and(|c| "<>=≥≤".contains(c)) {
            self.comparison_target(draft)?
        } else if let Some(count) = self.attempt(|parser| parser.count_of_unit(draft)) {
            Some((Condition::AtLeast(count), Aim::Total))
        } else if let Some(face) = self.natural_face() {
            Some((Condition::Equal(face), Aim::Natural))
        } else if let Some(faces) = self.attempt(|parser| parser.counted_faces(draft)) {
            Some((faces, Aim::EachDie))
        } else {
            match self.try_attempt(Self::target_after_words)? {
                None if draft.has_roll() || self.grammar() == Grammar::Question => {
                    self.try_attempt(Self::target_before_words)?
                }
                found => found,
            }
        };
        let Some((condition, aim)) = found else {
            return Ok(None);
        };
        let aim = if self.eat_successes() && aim != Aim::EachDie {
            Aim::Successes
        } else {
            aim
        };
        self.beyond_sums(
            start,
            if aim.is_total() {
                msg!("dice-sum-no-target")
            } else {
                msg!("dice-sum-no-comparison")
            },
        )?;
        Ok(Some(Rule::Target(self.with_sum(condition, start)?, aim)))
    }

    /// The `4 hits` of a question about a game that counts hits.
    fn count_of_unit(&mut self, draft: &Draft) -> Option<i64> {
        let (_, game) = draft
            .game()
            .filter(|_| self.grammar() == Grammar::Question && !draft.awaits_number())?;
        let count = self.number().ok()??;
        self.input.skip_spaces();
        self.input.position +=
            phrase_length(<&str>::from(game.system.unit).chars(), self.input.rest())?;
        self.next_is(|next| matches!(next.input.peek(), None | Some('?')))
            .then_some(count)
    }

    /// Takes `successes`, or the `successes on` before dice.
    fn eat_successes(&mut self) -> bool {
        self.eat(Word::Successes)
            || self
                .attempt(|next| (next.eat(Word::HitsOn) && next.at_dice()).then_some(()))
                .is_some()
    }

    /// The 20 of `nat 20`, which a roll cannot be told to show.
    fn natural_face(&mut self) -> Option<i64> {
        (self.grammar() == Grammar::Question).then_some(())?;
        let word = self.eat_any(&[Word::Natural20, Word::Natural1])?;
        Some(if word == Word::Natural20 { 20 } else { 1 })
    }

    /// `count 5s and 6s`, after the dice whose top or bottom faces those are.
    fn counted_faces(&mut self, draft: &Draft) -> Option<Condition> {
        self.eat(Word::HitsOn).then_some(())?;
        let pools = draft.terms().flat_map(|(_, term)| term.first.pools());
        let (low, high) = pools
            .map(|pool| (pool.die.low, pool.die.high))
            .all_equal_value()
            .ok()?;
        let mut faces = Vec::new();
        while let Some(face) = self.attempt(|parser| parser.listed_face(faces.is_empty()).ok()?) {
            faces.push(face);
        }
        match faces[..] {
            [face]
                if face == low
                    && self.input.behind() == Some('s')
                    && !self
                        .next_is(|next| next.eat_any(&[Word::OrMore, Word::OrLess]).is_some()) =>
            {
                Some(Condition::Equal(face))
            }
            [first, _, ..] if faces.iter().copied().eq(first..=high) => {
                Some(Condition::AtLeast(first))
            }
            [_, .., last] if faces.iter().copied().eq(low..=last) => Some(Condition::AtMost(last)),
            _ => None,
        }
    }

    /// The `6 on` of `at least one 6 on 4d6`.
    fn counted_face(&mut self) -> Result<Option<Condition>, Error> {
        let start = self.input.position;
        let face = match self.eat_any(&[Word::Ones, Word::Twos, Word::Sixes]) {
            Some(Word::Ones) => Some(1),
            Some(Word::Twos) => Some(2),
            Some(_) => Some(6),
            None => self.argument()?,
        };
        let condition = if self.input.typed(start).contains('+') {
            Condition::AtLeast
        } else {
            Condition::Equal
        };
        self.input.eat_plural();
        let is_linked = self.eat(Word::On) || self.eat(Word::Among);
        let is_last = self.next_is(|next| matches!(next.input.peek(), None | Some(';' | '?')));
        Ok(face.filter(|_| is_linked || is_last).map(condition))
    }

    fn comparison_target(&mut self, draft: &Draft) -> Result<Option<(Condition, Aim)>, Error> {
        let start = self.input.position;
        let is_punctuation = self.input.sees("=")
            && (!draft.has_roll() || self.input.rest()[1..].iter().all(|c| " ?".contains(*c)));
        if is_punctuation {
            return Ok(None);
        }
        let before_dice = self.attempt(|parser| {
            parser.input.skip_while(|c| "<>=≥≤".contains(c));
            parser.at_dice().then_some(())
        });
        if before_dice.is_some() {
            let question = self
                .input
                .ambiguous(start, [(msg!("dice-reading-versus"), " vs ".into())]);
            return Err(question.reworded(msg!("dice-target-is-dice")));
        }
        Ok(self
            .input
            .comparison()?
            .map(|condition| (condition, Aim::Either)))
    }

    /// `dc 15`, `hits on 4+`, `at most 3`.
    fn target_after_words(&mut self) -> Result<Option<(Condition, Aim)>, Error> {
        let start = self.input.position;
        let Some(mut word) = self.eat_any(&BEFORE_NUMBER) else {
            return Ok(None);
        };
        if matches!(
            word,
            Word::Versus | Word::Target | Word::Difficulty | Word::HitsOn
        ) {
            self.input.eat(".");
            self.eat(Word::ToRoll);
            self.attempt(|parser| {
                (parser.eat(Word::Article) && parser.next_is(|next| next.input.at_digit()))
                    .then_some(())
            });
            let is_counted = word == Word::HitsOn;
            word = self
                .eat_any(&BEFORE_NUMBER[1..])
                .filter(|_| !is_counted)
                .unwrap_or(word);
            self.input.skip_spaces();
            if let Some(condition) = self.try_attempt(|parser| {
                if parser.input.sees("=") {
                    Ok(None)
                } else {
                    parser.input.comparison()
                }
            })? {
                return Ok(Some((
                    condition,
                    if is_counted { Aim::EachDie } else { Aim::Total },
                )));
            }
        }
        let is_negative = self.next_is(|next| {
            next.input.sees("-") && next.input.ahead(1).is_some_and(|c| c.is_ascii_digit())
        });
        let number = if is_negative {
            self.input.signed_number()?.filter(|_| !self.at_die())
        } else {
            self.argument()?
        };
        // In `vs 2x attack`, and `vs 2 dice`, the number belongs to the rival's roll.
        let is_rival = self.input.sees("x ")
            || (word == Word::Versus
                && self.next_is(|next| next.eat(Word::Dice) || next.eat_unit()));
        let Some(number) = number.filter(|_| !is_rival) else {
            return Ok(None);
        };
        self.input.eat_plural();
        let condition = match (word, self.eat_any(&[Word::OrMore, Word::OrLess])) {
            (_, Some(Word::OrLess)) | (Word::AtMost, None) => Condition::AtMost(number),
            (Word::Exactly, None) => Condition::Equal(number),
            (Word::Above, None) => Condition::AtLeast(number + 1),
            (Word::Below, None) => Condition::AtMost(number - 1),
            (Word::Over | Word::Under, None) => {
                return Err(self.question_strictness(word, number, start));
            }
            _ => Condition::AtLeast(number),
        };
        let aim = match word {
            Word::HitsOn => Aim::EachDie,
            Word::Difficulty => Aim::Either,
            Word::Target | Word::Versus => Aim::Armour,
            _ => Aim::Total,
        };
        Ok(Some((condition, aim)))
    }

    /// `4+`, `15 or more`.
    pub(super) fn target_before_words(&mut self) -> Result<Option<(Condition, Aim)>, Error> {
        let Some(number) = self.number()? else {
            return Ok(None);
        };
        if self.trailing_plus() {
            return Ok(Some((Condition::AtLeast(number), Aim::Either)));
        }
        // Both ask for enough, as `8d6 kills 30 hp` and `3 successes on 7d10 difficulty 8` do.
        if self.grammar() == Grammar::Question
            && (self.input.eat_common(&[Common::HitPoints]) || self.next_is(Self::eat_successes))
        {
            return Ok(Some((Condition::AtLeast(number), Aim::Total)));
        }
        Ok(self
            .eat_any(&[Word::OrMore, Word::OrLess, Word::Target])
            .map(|word| match word {
                Word::OrLess => (Condition::AtMost(number), Aim::Either),
                Word::OrMore => (Condition::AtLeast(number), Aim::Either),
                _ => (Condition::AtLeast(number), Aim::Armour),
            })
            .filter(|_| !self.next_is(|next| next.input.at_digit())))
    }

    fn question_strictness(&self, word: Word, number: i64, start: usize) -> Error {
        let (words, make, strict): (_, fn(i64) -> Condition, _) = if word == Word::Over {
            ("at least", Condition::AtLeast, number + 1)
        } else {
            ("at most", Condition::AtMost, number - 1)
        };
        let reading = |number| {
            (
                msg!("dice-reading-bound"[make(number).id()], number = number),
                format!("{words} {number}"),
            )
        };
        self.input
            .ambiguous(start, [reading(number), reading(strict)])
    }

    /// The 20 of `ac 12 to 20`.
    fn end_of_targets(&mut self, first: i64) -> Option<i64> {
        (self.input.eat("-") || self.input.eat("..") || self.eat(Word::To))
            .then(|| self.input.skip_spaces())?;
        self.number()
            .ok()?
            .filter(|&last| last > first && !self.at_die())
    }

    /// A target with what is added to it. A sign binds to its neighbour, so `ac 15+2` is 17, in
    /// `dc 15 +2` the 2 is for the roll, and `dc 15 + 2` could be either.
    pub(super) fn with_sum(
        &mut self,
        mut condition: Condition,
        start: usize,
    ) -> Result<Condition, Error> {
        if self.grammar() == Grammar::Question
            && let Some(last) = self.attempt(|parser| parser.end_of_targets(condition.number()))
        {
            self.last_target = Some(last);
        }
        let added = |parser: &mut Self| {
            let sign = parser
                .next_is(|next| next.input.sees("+") || next.input.sees("-"))
                .then(|| parser.sign())??;
            sign.apply(0, parser.argument().ok()??)
        };
        while !self.input.sees(" ")
            && let Some(number) = self.attempt(added)
        {
            condition = condition.shifted(number);
        }
        let end = self.input.position;
        let typed = self.input.text(start..end);
        if (self.input.sees(" + ") || self.input.sees(" - "))
            && let Some(number) = self.attempt(added)
        {
            let readings = [
                (
                    msg!("dice-reading-add-to-roll"),
                    format!("{typed} {number:+}"),
                ),
                (
                    msg!("dice-reading-add-to-target"),
                    format!("{typed}{number:+}"),
                ),
            ];
            self.ask(self.input.ambiguous(start, readings))?;
            self.input.position = end;
        } else if !self.input.after_space()
            && (self.input.sees("+") || self.input.sees("-"))
            && self.next_is(|next| next.sign().is_some() && next.at_dice())
        {
            let question = self.input.ambiguous(
                start,
                [(msg!("dice-reading-add-to-roll"), format!("{typed} "))],
            );
            self.ask(question.reworded(msg!("dice-target-is-dice")))?;
        }
        self.input.within_limit(condition.number(), start)?;
        Ok(condition)
    }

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
        // In `5d10 8 or higher, need 2`, there are not 8 dice to count.
        let dice: i64 = pools.iter().map(|pool| pool.count).sum();
        let other = match other {
            Some((second, Aim::Either, _)) if (second.number()..first.number()).contains(&dice) => {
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
        let counting = |expr: &Expr, success, failure| {
            let mut counted = expr.clone();
            for pool in counted.pools_mut() {
                pool.tally = Some(Tally { success, failure });
            }
            Part {
                body: Body::Plain(counted),
                test: None,
                ..part.clone()
            }
        };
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
        if Bounds::of(expr)?.leaves_in_doubt(success) {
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
