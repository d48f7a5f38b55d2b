//! Keeping and dropping in words: `keep highest 3`, `drop the lowest`, `best 2 of`.

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::read::{Common, Span};

use super::Grammar;
use super::brackets::single_dice;
use super::draft::{Draft, Piece, Selection, Term, Wording};
use super::parser::Parser;
use super::words::{VOCABULARY, Word};
use crate::syntax::{End, Expr, Modifier, Operator, Pool};
use crate::{Error, ErrorKind};

const PLACES: [Word; 5] = [
    Word::Highest,
    Word::Lowest,
    Word::Middle,
    Word::Greater,
    Word::Lesser,
];

impl Parser<'_> {
    /// `None` if the words go on as a label does, as in `keep watch` or `high ground`.
    pub(super) fn selection(&mut self) -> Result<Option<Selection>, Error> {
        self.selection_with(None)
    }

    /// What `without` leaves out, as in `without the lowest`.
    pub(super) fn left_out(&mut self) -> Result<Option<Selection>, Error> {
        self.selection_with(Some(Word::Drop))
    }

    fn selection_with(&mut self, unsaid: Option<Word>) -> Result<Option<Selection>, Error> {
        self.try_attempt(|parser| {
            let start = parser.input.position;
            let verb = unsaid.or_else(|| parser.eat_any(&[Word::Keep, Word::Drop]));
            let before = if verb.is_some() {
                parser.eat(Word::The);
                parser.attempt(|next| {
                    next.skip_links();
                    next.next_is(|next| next.how_many_dice().is_ok() && next.place().is_some())
                        .then_some(())
                });
                parser.how_many_dice()?
            } else {
                None
            };
            let place = parser.place();
            let count = if before.is_none() && place.is_some() {
                parser.how_many_dice()?
            } else {
                before
            };
            let is_last = parser.next_is(|next| {
                next.input.peek().is_none_or(|c| !c.is_alphabetic()) || next.at_dice()
            });
            match (verb, place, count) {
                (Some(Word::Keep), None, None)
                    if parser.next_is(|next| next.input.peek().is_none()) =>
                {
                    return Err(parser.input.invalid(start, msg!("dice-keep-which")));
                }
                (_, None, None) => return Ok(None),
                (_, None, _) if unsaid.is_some() => return Ok(None),
                _ if unsaid.is_some()
                    && !is_last
                    && !parser.next_is(|next| next.word_here().is_some()) =>
                {
                    return Ok(None);
                }
                (None, _, None) if !is_last && !parser.next_is(|next| next.eat(Word::Of)) => {
                    return Ok(None);
                }
                _ => {}
            }
            parser.eat(Word::Dice);
            parser.eat(Word::Of);
            let count = count.unwrap_or(1);
            Ok(match (verb, place) {
                (Some(Word::Drop), Some(Word::Middle)) => {
                    return Err(parser.input.invalid(start, msg!("dice-drop-which")));
                }
                (Some(Word::Drop), Some(Word::Highest)) => {
                    Some(Selection::Drop(End::Highest, count))
                }
                (Some(Word::Drop), _) => Some(Selection::Drop(End::Lowest, count)),
                (_, Some(Word::Middle)) => Some(Selection::Middle(count)),
                (_, Some(Word::Lowest)) => Some(Selection::Keep(End::Lowest, count)),
                _ => Some(Selection::Keep(End::Highest, count)),
            })
        })
    }

    fn place(&mut self) -> Option<Word> {
        self.eat_any(&PLACES).map(|place| match place {
            Word::Greater => Word::Highest,
            Word::Lesser => Word::Lowest,
            place => place,
        })
    }

    /// The same with the count or the verb at the other end: `the 3 best`, `den niedrigsten streichen`.
    pub(super) fn selection_before_verb(&mut self) -> Option<Selection> {
        if self
            .word_here()
            .is_none_or(|(word, _)| !PLACES.contains(&word))
        {
            self.skip_links();
        }
        let before = self.how_many_dice().ok()?;
        self.input.eat_common(&[Common::Counter]);
        let end = match self.place()? {
            Word::Highest => End::Highest,
            Word::Lowest => End::Lowest,
            _ => return None,
        };
        let count = before.or_else(|| self.how_many_dice().ok()?).unwrap_or(1);
        self.eat(Word::Dice);
        let verb = self.attempt(|parser| {
            parser.input.eat_common(&[Common::Link]);
            // In `highest 3 drop 1`, the verb has its own dice.
            parser.eat_any(&[Word::Keep, Word::Drop]).filter(|_| {
                !parser.next_is(|next| {
                    next.input.at_digit() || next.eat(Word::The) || next.place().is_some()
                })
            })
        });
        match verb {
            Some(Word::Drop) => Some(Selection::Drop(end, count)),
            Some(_) => Some(Selection::Keep(end, count)),
            None => before
                .filter(|_| {
                    self.path.is_empty()
                        && self
                            .next_is(|next| !next.input.peek().is_some_and(char::is_alphanumeric))
                })
                .map(|_| Selection::Keep(end, count)),
        }
    }

    /// A choice among whole rolls: `highest of 6x 4d6kh3`, `best 2 of d6, d8, d10`, `repeat (2d6, 3)`.
    pub(super) fn choice(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        if draft.has_roll() {
            return Ok(None);
        }
        if let Some(repeated) = self.attempt(Self::repeat_function) {
            self.beyond_sums(start, msg!("dice-sum-no-repeat"))?;
            return Ok(Some(Piece::Term(repeated)));
        }
        self.try_attempt(|parser| {
            let Ok(Some(selection)) = parser.selection() else {
                return Ok(None);
            };
            let (said, end) = (parser.input.typed(start), parser.input.position);
            let mut choices = parser.listed_rolls()?;
            // `what's better, 1d12 or 2d6` compares them.
            let is_or =
                |word: &str| matches!(VOCABULARY.meaning_of(word), Some(Word::Or | Word::ShortOr));
            if parser.grammar() == Grammar::Question
                && VOCABULARY.meaning_of(said).is_some()
                && parser.input.typed(end).split(' ').any(is_or)
            {
                parser.input.position = end;
                return Ok(Some(Piece::Word(Wording::Remark)));
            }
            let (end, count) = match selection {
                Selection::Keep(end, count) => (end, count),
                Selection::Drop(end, count) => (end.opposite(), choices.len() as i64 - count),
                Selection::Middle(_) => return Ok(None),
            };
            // Several of a list of pools are several of their dice.
            if count > 1 && !choices.iter().all_equal() {
                choices = choices
                    .iter()
                    .cloned()
                    .reduce(|sum, next| sum.then(Operator::Add, next))
                    .and_then(|sum| single_dice(&sum))
                    .unwrap_or(choices);
            }
            if choices.len() < 2 || !(1..=choices.len() as i64).contains(&count) {
                return Ok(None);
            }
            parser.beyond_sums(start, msg!("dice-sum-no-extreme"))?;
            Ok(Some(Piece::Term(Term::of(Expr::best(
                end,
                count as usize,
                choices,
            )))))
        })
    }

    /// The rolls to choose among, or none if there are not several.
    fn listed_rolls(&mut self) -> Result<Vec<Expr>, Error> {
        self.input.skip_spaces();
        let start = self.input.position;
        let count = self.repeats(&Draft::default()).unwrap_or(None);
        let mut rolls = Vec::new();
        let roll = |parser: &mut Self| parser.next_is(Self::at_dice).then(|| parser.sum().ok())?;
        rolls.extend(self.attempt(roll));
        if let Some(count) = count {
            if count > self.limits.roll_repeats {
                let problem = msg!("dice-too-many-rolls", most = self.limits.roll_repeats);
                return Err(self.input.error(
                    ErrorKind::Limit,
                    start,
                    problem.naming_limit("roll_repeats"),
                ));
            }
            return Ok(rolls.iter().cycle().take(count as usize).cloned().collect());
        }
        let more = |parser: &mut Self| {
            let has_comma = parser.input.eat(",");
            (parser.eat_any(&[Word::And, Word::Or]).is_some() || has_comma).then(|| roll(parser))?
        };
        while let Some(next) = self.attempt(more) {
            rolls.push(next);
        }
        Ok(if rolls.len() > 1 { rolls } else { Vec::new() })
    }

    fn repeat_function(&mut self) -> Option<Term> {
        let start = self.input.position;
        (self.eat(Word::Repeat) && self.next_is(|next| next.input.sees("("))).then_some(())?;
        self.input.skip_spaces();
        self.input.position += 1;
        let (depth, brackets) = (self.depth, self.brackets);
        let arguments = self.choices(start, ")");
        (self.depth, self.brackets) = (depth, brackets);
        match &arguments.ok()?[..] {
            [roll, Expr::Number(count @ 1..)] => Some(Term::repeated(roll.clone(), *count)),
            _ => None,
        }
    }

    fn how_many_dice(&mut self) -> Result<Option<i64>, Error> {
        self.try_attempt(|parser| {
            parser.input.skip_spaces();
            let count = parser.number()?;
            Ok(count.filter(|_| {
                !parser.at_die()
                    && !parser.input.sees("x")
                    && !parser.next_is(|next| {
                        next.eat_any(&[Word::Times, Word::OrMore, Word::OrLess])
                            .is_some()
                            || next.eat_unit()
                    })
            }))
        })
    }

    pub(super) fn select(
        &self,
        selection: Selection,
        pool: &mut Pool,
        span: Span,
    ) -> Result<(), Error> {
        let modifiers = match selection {
            Selection::Keep(end, count) => vec![Modifier::Keep(end, count)],
            Selection::Drop(end, count) => vec![Modifier::Drop(end, count)],
            Selection::Middle(count) => self.middle(count, pool, span.clone())?,
        };
        self.beyond_sums_at(
            span.clone(),
            if matches!(selection, Selection::Drop(..)) {
                msg!("dice-sum-no-drop")
            } else {
                msg!("dice-sum-no-keep")
            },
        )?;
        for modifier in modifiers {
            self.add_modifier(modifier, pool, span.clone())?;
        }
        Ok(())
    }

    /// Keeping the middle is dropping from both ends.
    fn middle(&self, count: i64, pool: &Pool, span: Span) -> Result<Vec<Modifier>, Error> {
        let spare = pool.kept() - count;
        if spare < 1 || count < 1 || pool.modifiers.iter().any(|modifier| modifier.explodes()) {
            return Err(self.input.invalid_at(span, msg!("dice-no-middle")));
        }
        let half = spare / 2;
        if spare % 2 == 0 {
            return Ok(vec![
                Modifier::Drop(End::Lowest, half),
                Modifier::Drop(End::Highest, half),
            ]);
        }
        let readings = [
            (
                msg!("dice-reading-lower-middle"),
                format!("kl{} kh{count}", count + half),
            ),
            (
                msg!("dice-reading-upper-middle"),
                format!("kh{} kl{count}", count + half),
            ),
            self.as_label(span.clone()),
        ];
        Err(self.input.ambiguous_at(span, readings))
    }
}
