//! Keeping and dropping in words: `keep highest 3`, `drop the lowest`, `best 2 of`.

use tablewright_text::i18n::msg;

use super::draft::Selection;
use super::parser::Parser;
use super::scanner::Span;
use super::words::Word;
use crate::Error;
use crate::syntax::{End, Modifier, Pool};

const PLACES: [Word; 3] = [Word::Highest, Word::Lowest, Word::Middle];

impl Parser<'_> {
    /// `None` if the words go on as a label does, as in `keep watch` or `high ground`.
    pub(super) fn selection(&mut self) -> Result<Option<Selection>, Error> {
        self.try_attempt(|parser| {
            let start = parser.input.position;
            let verb = parser.eat_any(&[Word::Keep, Word::Drop]);
            let before = if verb.is_some() {
                parser.eat(Word::The);
                parser.how_many_dice()?
            } else {
                None
            };
            let place = parser.eat_any(&PLACES);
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

    fn how_many_dice(&mut self) -> Result<Option<i64>, Error> {
        self.try_attempt(|parser| {
            parser.input.skip_spaces();
            let count = parser.number()?;
            Ok(count.filter(|_| !parser.at_die() && !parser.next_is(|next| next.eat(Word::Times))))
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
