//! How often a roll is made: `3 times`, `6x`, `3 attacks`, `for 5 goblins`.

use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::msg;

use super::draft::Draft;
use super::game_words::longest;
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{VOCABULARY, Word};
use crate::Error;
use crate::syntax::Pool;
use crate::systems::System;

impl Parser<'_> {
    pub(super) fn repeats(&mut self, draft: &Draft) -> Result<Option<i64>, Error> {
        let start = self.input.position;
        let repeats = self.try_attempt(|parser| {
            match parser.eat_any(&[Word::Twice, Word::Thrice, Word::Repeat]) {
                Some(Word::Twice) => return Ok(Some(2)),
                Some(Word::Thrice) => return Ok(Some(3)),
                Some(_) => {
                    let count = parser.argument()?;
                    parser.eat(Word::Times);
                    return Ok(count);
                }
                None => {}
            }
            // German joins them: `viermal`.
            if parser.macro_here().is_none()
                && let Some(count) = parser.attempt(Self::times_in_one_word)
            {
                return Ok(Some(count));
            }
            if let Some(count) = parser.attempt(|parser| parser.for_several(draft)) {
                return Ok(Some(count));
            }
            if parser.input.eat("x") {
                return parser.after_x(draft, start);
            }
            let Some(count) = parser.number()? else {
                return Ok(None);
            };
            Ok(parser
                .is_count_of_rolls(count, draft, start)?
                .then_some(count))
        })?;
        if repeats == Some(0) {
            return Err(self.input.invalid(start, msg!("dice-no-repeats")));
        }
        Ok(repeats)
    }

    fn times_in_one_word(&mut self) -> Option<i64> {
        let start = self.input.position;
        self.input.peek().filter(|c| c.is_alphabetic())?;
        let count = self
            .input
            .eat_compound(&VOCABULARY, |word| word == Word::Times)?;
        (count > 1 && !self.input.typed(start).contains(' ')).then_some(count)
    }

    /// The 5 of `for 5 goblins`, each of whom makes the check.
    fn for_several(&mut self, draft: &Draft) -> Option<i64> {
        self.eat(Word::Each);
        self.eat_any(&[Word::For, Word::EachOf])
            .filter(|_| !self.is_strict())?;
        self.eat_any(&[Word::The, Word::Pronoun]);
        self.input.skip_spaces();
        let count = self.short_number().ok()??;
        let counts_creatures = self.input.sees(" ")
            && self.next_is(|next| {
                let rest = next
                    .input
                    .text(next.input.position..next.input.characters.len());
                rest.starts_with(char::is_alphabetic)
                    && !Keyword::Damage.is_in(rest)
                    && next.word_here().is_none()
                    && next.input.common().is_none()
                    && !next.at_term(false)
            });
        let is_check =
            draft.is_check() || (!draft.has_roll() && self.next_is(Self::leads_to_check));
        (is_check && counts_creatures && (2..=self.limits.roll_repeats).contains(&count))
            .then_some(count)
    }

    /// Whether only words stand before a bonus or a d20.
    fn leads_to_check(&mut self) -> bool {
        while !self.at_dice()
            && self
                .input
                .peek()
                .is_some_and(|c| c.is_alphabetic() || matches!(c, ' ' | ',' | ':'))
        {
            self.input.position += 1;
            self.input.skip_while(char::is_alphabetic);
        }
        (self.sign().is_some() && self.input.at_digit())
            || self
                .dice()
                .is_ok_and(|dice| dice.is_some_and(|dice| dice.has_d20()))
    }

    /// Whether the number just read says how often to roll.
    fn is_count_of_rolls(
        &mut self,
        count: i64,
        draft: &Draft,
        start: usize,
    ) -> Result<bool, Error> {
        let is_first = !draft.has_roll();
        if is_first && self.input.eat("#") {
            return Ok(true);
        }
        self.input.skip_spaces();
        if self.input.sees("x")
            && (!self.input.ahead(1).is_some_and(char::is_alphabetic) || self.input.sees("xd"))
        {
            self.input.position += 1;
            return Ok(
                !(self.input.is_only_arithmetic() && self.next_is(|next| next.input.at_digit()))
            );
        }
        match self.eat_any(&[Word::Times, Word::Rolls, Word::Attacks]) {
            // Nobody multiplies a d20, or the dice of an ability score.
            Some(Word::Times)
                if self.next_is(|next| {
                    next.dice().is_ok_and(|dice| {
                        dice.is_some_and(|dice| {
                            dice.has_d20()
                                || dice.lone_pool().is_some_and(|pool| {
                                    (pool.count, pool.die.high, count) == (4, 6, 6)
                                })
                        })
                    })
                }) =>
            {
                Ok(true)
            }
            Some(Word::Times) if is_first && self.at_dice() => {
                let readings = [
                    (
                        msg!("dice-reading-repeat", count = count),
                        format!("{count}x"),
                    ),
                    (msg!("dice-reading-multiply"), format!("{count} *")),
                ];
                Err(self.input.ambiguous(start, readings))
            }
            Some(Word::Times) => Ok(!is_first
                || !self.next_is(|next| {
                    next.input.at_digit()
                        || next.spoken().is_some()
                        || (next.input.eat("(") && next.at_term(true))
                })),
            // In `40k 20 shots`, the number is the game's own.
            Some(_) => Ok(!(draft.awaits_number()
                && draft
                    .game()
                    .is_some_and(|(_, game)| game.system.first().is_some()))),
            // In `3 scorching rays` and `4 skeletons attack`, the words stay for the label.
            None if is_first
                && count > 1
                && !self.is_strict()
                && self.next_is(Self::at_named_rolls) =>
            {
                Ok(true)
            }
            None if is_first && self.next_is(|next| next.eat(Word::Stats) && next.at_dice()) => {
                Ok(true)
            }
            // Dice Maiden's `6 4d6`.
            None => Ok(is_first
                && !draft.has_plain_words()
                && self.input.after_space()
                && self.input.at_digit()
                && self.next_is(|next| next.input.number().is_ok() && next.at_die())),
        }
    }

    /// Whether a plain word stands next, and then one for rolls or attacks. After a plural, a check will do.
    fn at_named_rolls(&mut self) -> bool {
        let start = self.input.position;
        let is_plain =
            !self.at_term(true) && self.word_here().is_none() && self.input.common().is_none();
        self.input.skip_while(char::is_alphabetic);
        let word = self.input.folded(self.input.since(start));
        let is_plural = word.ends_with('s') && !word.ends_with("us") && !word.ends_with("ss");
        is_plain
            && self.input.position > start
            && self.input.eat(" ")
            && ((is_plural && self.next_is(Self::leads_to_check))
                || self.eat_any(&[Word::Rolls, Word::Attacks]).is_some()
                || longest(&System::attack().names, self.input.rest()).is_some())
    }

    /// `x3` repeats what follows it, and after any roll but a d20 it could also multiply.
    fn after_x(&mut self, draft: &Draft, start: usize) -> Result<Option<i64>, Error> {
        let Some(count) = self.argument()? else {
            return Ok(None);
        };
        let Some((first, _)) = draft
            .terms()
            .next()
            .filter(|(_, term)| !term.first.lone_pool().is_some_and(Pool::is_ability_score))
            .filter(|_| {
                draft.game().is_none()
                    && !(draft.has_d20() || (draft.is_check() && self.grammar() != Grammar::Amount))
            })
        else {
            return Ok(Some(count));
        };
        let from = draft.clauses[first].span.start;
        let roll = self.input.text(from..start).trim_end();
        let readings = [
            (
                msg!("dice-reading-repeat", count = count),
                format!("{roll} {count} times"),
            ),
            (msg!("dice-reading-multiply"), format!("({roll})*{count}")),
        ];
        Err(self.input.ambiguous(from, readings))
    }
}
