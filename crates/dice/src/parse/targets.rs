//! Targets, in signs or in words.

use tablewright_text::fold;
use tablewright_text::i18n::vocabulary::phrase_length;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Common;

use super::draft::{Aim, Draft, Piece, Rule};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::Word;
use crate::Error;
use crate::syntax::Condition;

const BEFORE_NUMBER: [Word; 13] = [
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
    Word::RollOver,
    Word::RollUnder,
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
        let found = if self.input.peek().is_some_and(|c| "<>=≥≤".contains(c)) {
            self.comparison_target(draft)?
        } else if let Some(count) = self.attempt(|parser| parser.count_of_unit(draft)) {
            Some((Condition::AtLeast(count), Aim::Total))
        } else if let Some(face) = self.natural_face() {
            Some((Condition::Equal(face), Aim::Natural))
        } else {
            match self.try_attempt(|parser| parser.target_after_words(draft))? {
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

    /// The `7 or 11` or `between 6 and 8` of a question, after its dice or leading to them.
    pub(super) fn several_totals(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        if self.grammar() != Grammar::Question || draft.game().is_some() {
            return Ok(None);
        }
        Ok(self.attempt(|parser| {
            parser.eat_any(&[Word::Is, Word::Exactly]);
            parser.eat(Word::Article);
            parser.input.skip_spaces();
            let spans = match parser.word_here() {
                Some((Word::Between, _)) => vec![parser.span_of_numbers()?],
                _ => {
                    let total = |parser: &mut Self| {
                        parser.eat(Word::Article);
                        parser.input.skip_spaces();
                        parser.short_number().ok()?.map(|total| (total, total))
                    };
                    let mut spans = vec![total(parser)?];
                    while let Some(next) = parser.attempt(|parser| {
                        (parser.input.eat(",") | parser.eat(Word::Or)).then(|| total(parser))?
                    }) {
                        spans.push(next);
                    }
                    Some(spans).filter(|spans| spans.len() > 1)?
                }
            };
            let is_last = draft.has_roll()
                && parser.next_is(|next| matches!(next.input.peek(), None | Some('?')));
            (is_last || {
                parser.eat_any(&[Word::On, Word::Among]);
                parser.at_dice()
            })
            .then_some(Piece::Among(spans))
        }))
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
    fn target_after_words(&mut self, draft: &Draft) -> Result<Option<(Condition, Aim)>, Error> {
        let start = self.input.position;
        let Some(mut word) = self.eat_any(&BEFORE_NUMBER) else {
            return Ok(None);
        };
        if matches!(
            word,
            Word::Versus | Word::Target | Word::Difficulty | Word::HitsOn
        ) {
            self.input.eat(".");
            self.eat_any(&[Word::ToRoll, Word::Is]);
            self.skip_article();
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
        // Among several dice, `a 6` may be a face.
        if draft.game().is_some() || draft.is_check() {
            self.skip_article();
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
        // A question about chances takes the words as they are, but percentile games do not.
        let is_percentile = || {
            ["d100", "w100", "d%"]
                .iter()
                .any(|die| fold(self.input.source).contains(die))
        };
        let is_literal = matches!(word, Word::Over | Word::Under)
            && self.grammar() == Grammar::Question
            && !is_percentile();
        let relation = match (word, self.eat_any(&[Word::OrMore, Word::OrLess])) {
            (_, Some(open)) => open,
            (Word::Over, None) if is_literal => Word::Above,
            (Word::Under, None) if is_literal => Word::Below,
            (Word::Over | Word::Under | Word::RollOver | Word::RollUnder, None) => {
                return Err(self.question_strictness(word, number, start));
            }
            (word, None) => word,
        };

        let aim = match word {
            Word::HitsOn => Aim::EachDie,
            Word::Difficulty => Aim::Either,
            Word::Target | Word::Versus => Aim::Armour,
            _ => Aim::Total,
        };
        Ok(Some((bound(relation, number), aim)))
    }

    /// Takes the `a` of `at least a 7`.
    fn skip_article(&mut self) {
        self.attempt(|parser| {
            (parser.eat(Word::Article)
                && parser.next_is(|next| next.input.at_digit() || next.spoken().is_some()))
            .then_some(())
        });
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
        // Persian and German end on the verb: `2d6 7 kommt`.
        if self.grammar() == Grammar::Question
            && self
                .attempt(|next| {
                    (next.eat(Word::Is)
                        && next.next_is(|next| matches!(next.input.peek(), None | Some('?' | '؟'))))
                    .then_some(())
                })
                .is_some()
        {
            return Ok(Some((Condition::Equal(number), Aim::Total)));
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
        let targets = if matches!(word, Word::Over | Word::RollOver) {
            [number, number + 1].map(Condition::AtLeast)
        } else {
            [number, number - 1].map(Condition::AtMost)
        };
        self.input
            .ambiguous(start, targets.map(|target| in_words(target, "")))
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
            self.last_target = Some((start, last));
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
}

/// The reading that is a target for the total, with what follows it.
pub(super) fn in_words(target: Condition, rest: &str) -> (Text, String) {
    let (id, number) = (target.id(), target.number());
    (
        msg!("dice-reading-bound"[id], number = number),
        format!("{} {number}{rest}", id.replace('_', " ")),
    )
}

/// What a word before or after a number asks for. Most ask for that or more.
pub(super) fn bound(word: Word, number: i64) -> Condition {
    match word {
        Word::AtMost | Word::OrLess => Condition::AtMost(number),
        Word::Exactly => Condition::Equal(number),
        Word::Above => Condition::AtLeast(number + 1),
        Word::Below => Condition::AtMost(number - 1),
        _ => Condition::AtLeast(number),
    }
}
