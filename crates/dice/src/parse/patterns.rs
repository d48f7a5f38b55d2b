//! Questions about what dice show together: `doubles on 2d6`, `three of a kind`, `a small straight`.

use tablewright_text::i18n::msg;
use tablewright_text::read::Span;

use super::draft::{Draft, Piece, Rule};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::Word;
use crate::syntax::{Condition, Expr, Pattern};
use crate::{Body, Error, Part};

/// With more, the ways to deal them no longer fit a float.
const MOST_DICE: i64 = 200;

impl Parser<'_> {
    /// In a roll, it must lead to its dice, because `d20+5 straight` and `pair of daggers` are labels.
    pub(super) fn pattern_rule(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        if !self.path.is_empty()
            || draft.game().is_some()
            || (draft.has_roll() && self.grammar() != Grammar::Question)
        {
            return Ok(None);
        }
        self.try_attempt(|parser| {
            let is_denied = parser.input.eat_denial();
            let bound = parser.eat_any(&[Word::AtLeast, Word::AtMost, Word::Exactly]);
            let Some((pattern, test)) = parser.named_pattern()? else {
                return Ok(None);
            };
            let test = match (test, bound, is_denied) {
                (test, None | Some(Word::AtLeast), false) => test,
                (Some(Condition::AtLeast(least)), None, true) => Some(Condition::AtMost(least - 1)),
                (Some(Condition::AtLeast(number)), Some(Word::Exactly), false) => {
                    Some(Condition::Equal(number))
                }
                (Some(Condition::AtLeast(most)), Some(_), false) => Some(Condition::AtMost(most)),
                _ => return Err(parser.not_supported(0..parser.input.position)),
            };
            parser.eat(Word::OrMore);
            let leads = parser
                .eat_any(&[Word::On, Word::Among, Word::Of, Word::Between])
                .is_some()
                && parser.at_dice();
            Ok((leads || parser.grammar() == Grammar::Question)
                .then_some(Piece::Rule(Rule::Pattern(pattern, test))))
        })
    }

    fn named_pattern(&mut self) -> Result<Option<(Pattern, Option<Condition>)>, Error> {
        self.input.skip_spaces();
        let at_least = |pattern, number| Some((pattern, Some(Condition::AtLeast(number))));
        let names = [
            Word::Doubles,
            Word::Triples,
            Word::AllAlike,
            Word::AllDifferent,
            Word::TwoPairs,
            Word::FullHouse,
            Word::Straight,
            Word::SmallStraight,
            Word::LargeStraight,
        ];
        Ok(match self.eat_any(&names) {
            Some(Word::Doubles) => at_least(Pattern::Alike, 2),
            Some(Word::Triples) => at_least(Pattern::Alike, 3),
            Some(Word::AllAlike) => Some((Pattern::Alike, None)),
            Some(Word::AllDifferent) => Some((Pattern::Alike, Some(Condition::AtMost(1)))),
            Some(Word::TwoPairs) => at_least(Pattern::Pairs, 2),
            Some(Word::FullHouse) => at_least(Pattern::House, 1),
            Some(Word::SmallStraight) => at_least(Pattern::Run, 4),
            Some(Word::LargeStraight) => at_least(Pattern::Run, 5),
            Some(_) => Some((Pattern::Run, self.argument()?.map(Condition::AtLeast))),
            None => match (
                self.short_number().unwrap_or(None),
                self.eat_any(&[Word::Alike, Word::InARow]),
            ) {
                (Some(number), Some(word)) => at_least(
                    if word == Word::Alike {
                        Pattern::Alike
                    } else {
                        Pattern::Run
                    },
                    number,
                ),
                _ => None,
            },
        })
    }

    pub(super) fn pattern_of(
        &self,
        pattern: Pattern,
        dice: Option<Expr>,
        span: Span,
    ) -> Result<Expr, Error> {
        self.beyond_sums_at(span.clone(), msg!("dice-sum-no-count"))?;
        match dice {
            Some(Expr::Pool(pool))
                if pool.is_bare()
                    && pool.die.faces.is_none()
                    && (2..=MOST_DICE).contains(&pool.count) =>
            {
                Ok(Expr::Pattern(pattern, pool))
            }
            _ => Err(self
                .input
                .invalid_at(span, msg!("dice-pattern-needs-pool", most = MOST_DICE))),
        }
    }

    /// Makes a roll the pattern that its words name.
    pub(super) fn apply_pattern(
        &self,
        part: &mut Part,
        pattern: Pattern,
        test: Option<Condition>,
        span: Span,
    ) -> Result<(), Error> {
        let dice = part.plain().cloned().filter(|_| part.test.is_none());
        let expr = self.pattern_of(pattern, dice, span)?;
        let all = expr
            .pools()
            .first()
            .map(|pool| Condition::AtLeast(pattern.bounds(pool.count, pool.die.sides())[1]));
        (part.test, part.body) = (test.or(all), Body::Plain(expr));
        Ok(())
    }
}
