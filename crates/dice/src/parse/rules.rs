//! The words that are rules, such as `adv`, `resist` and `3 times`.

use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::msg;

use super::draft::{Draft, Piece, Rule, Scale, Selection};
use super::game_words::longest;
use super::parser::Parser;
use super::reader::{Edition, Grammar};
use super::words::{VOCABULARY, Word};
use crate::Error;
use crate::syntax::{Condition, End, Modifier, Pool};
use crate::systems::System;

/// A lower number after a bare `crit` counts its dice.
const WIDEST_USUAL_CRITICAL: i64 = 15;

impl Parser<'_> {
    pub(super) fn rule(&mut self, draft: &Draft) -> Result<Option<Rule>, Error> {
        let start = self.input.position;
        if let Some(count) = self.repeats(draft)? {
            self.beyond_sums(start, msg!("dice-sum-no-repeat"))?;
            return Ok(Some(Rule::Repeat(count)));
        }
        if let Some(target) = self.target(draft)? {
            return Ok(Some(target));
        }
        if draft.could_select()
            && let Some(selection) = self.attempt(Self::selection_before_verb)
        {
            return Ok(Some(Rule::Select(selection)));
        }
        let Some((word, length)) = self.word_here() else {
            return Ok(None);
        };
        if matches!(
            word,
            Word::Keep | Word::Drop | Word::Highest | Word::Lowest | Word::Middle
        ) {
            return Ok(self.selection()?.map(Rule::Select));
        }
        self.try_attempt(|parser| {
            parser.input.position += length;
            parser.rule_of(word, start)
        })
    }

    /// The rules that are signs: Mothership's `[+]` and `[-]`, and the `!` in `12d10>7!`.
    pub(super) fn marked_rule(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let follows_count = draft.clauses.last().is_some_and(|last| {
            let is_sign = self
                .input
                .char_at(last.span.start)
                .is_some_and(|c| "<>=≥≤".contains(c));
            matches!(last.piece, Piece::Rule(Rule::Target(..)))
                && is_sign
                && last.span.end == self.input.position
        });
        let is_pool = draft
            .terms()
            .any(|(_, term)| term.first.lone_pool().is_some_and(Pool::could_be_counted));
        let rule = if follows_count && is_pool && self.input.eat("!") {
            Some(Rule::Explode(None))
        } else {
            [("[+]", 1), ("[-]", -1)]
                .into_iter()
                .find(|(mark, _)| self.input.eat(mark))
                .map(|(_, edge)| Rule::Edge(edge))
        };
        Ok(rule.map(Piece::Rule))
    }

    /// Takes the `p` with which Dice Maiden's users start a private roll.
    pub(super) fn eat_private_flag(&mut self) -> bool {
        self.input.sees("p ") && self.macro_here().is_none() && self.input.eat("p ")
    }

    fn rule_of(&mut self, word: Word, start: usize) -> Result<Option<Rule>, Error> {
        Ok(Some(match word {
            Word::Secret => Rule::Secret,
            Word::Total => Rule::Total,
            Word::HowMany
                if self.next_is(|next| {
                    matches!(next.repeats(&Draft::default()), Ok(Some(_)))
                        || next
                            .word_here()
                            .is_some_and(|(word, _)| word == Word::Stats)
                }) =>
            {
                Rule::CountRolls
            }
            Word::Sort => Rule::Sort(End::Highest),
            Word::SortUp => Rule::Sort(End::Lowest),
            Word::Failing if self.grammar() == Grammar::Question => Rule::Failing,
            Word::BestOfTwo => Rule::BestOfTwo,
            Word::Advantage => Rule::Edge(1),
            Word::Disadvantage => Rule::Edge(-1),
            Word::ElvenAccuracy => Rule::Edge(2),
            Word::Half => Rule::Scale(Scale::Half),
            Word::Resistance => Rule::Scale(Scale::Resistance),
            Word::Vulnerability => Rule::Scale(Scale::Vulnerability),
            Word::RoundUp => Rule::RoundUp,
            Word::RoundDown => Rule::RoundDown,
            Word::GreatWeapon2014 => Rule::Each(Modifier::RerollOnce(Condition::AtMost(2))),
            Word::GreatWeapon2024 => Rule::Each(Modifier::Floor(3)),
            Word::Critical => self
                .critical_range(WIDEST_USUAL_CRITICAL)?
                .map_or(Rule::Scale(Scale::Critical), Rule::CriticalFrom),
            Word::CriticalRange => return Ok(self.critical_range(2)?.map(Rule::CriticalFrom)),
            Word::Explode => Rule::Explode(self.faces_that_explode()?),
            Word::Reroll => return self.reroll(start),
            Word::GreatWeapon if let Some(edition) = self.reader.edition => {
                return self.rule_of(
                    if edition == Edition::Of2014 {
                        Word::GreatWeapon2014
                    } else {
                        Word::GreatWeapon2024
                    },
                    start,
                );
            }
            Word::GreatWeapon => {
                let readings = [
                    (msg!("dice-reading-gwf-2014"), "gwf 2014".into()),
                    (msg!("dice-reading-gwf-2024"), "gwf 2024".into()),
                ];
                return Err(self.input.ambiguous(start, readings));
            }
            Word::Double => {
                let readings = [
                    (msg!("dice-reading-double-dice"), "double dice".into()),
                    (msg!("dice-reading-double-total"), "double total".into()),
                    self.as_label(self.input.since(start)),
                ];
                return self
                    .ask(self.input.ambiguous(start, readings))
                    .map(|()| None);
            }
            _ => return Ok(None),
        }))
    }

    /// Whether a word for secrecy stands anywhere outside a marked label.
    pub(super) fn sees_secret(&mut self) -> bool {
        let mut has_secret = self.eat_private_flag() && self.next_is(|next| next.at_term(false));
        let mut has_more = false;
        while let Some(c) = self.input.peek() {
            let found = c
                .is_alphabetic()
                .then(|| VOCABULARY.at(self.input.rest()))
                .flatten();
            match (c, found) {
                ('#', _) if !self.input.behind().is_some_and(|c| c.is_ascii_digit()) => {
                    self.input.skip_while(|c| c != ';')
                }
                ('!', _) if self.input.after_space() && self.input.sees("! ") => {
                    self.input.skip_while(|c| c != ';')
                }
                ('"' | '“' | '[', _) => {
                    self.input.position += 1;
                    self.input.skip_while(|c| !matches!(c, '"' | '”' | ']'));
                    self.input.position += usize::from(self.input.peek().is_some());
                }
                (_, Some((word, length))) => {
                    self.input.position += length;
                    has_secret |= word == Word::Secret && !self.input.eat_later_denial();
                    has_more |= word != Word::Secret;
                }
                _ if self
                    .attempt(|next| {
                        (next.input.eat_denial() && next.eat(Word::Secret)).then_some(())
                    })
                    .is_some() => {}
                _ => {
                    has_more |= c.is_alphanumeric();
                    self.input.position += 1;
                    self.input.skip_while(|next| {
                        c.is_alphabetic() && (next.is_alphabetic() || next == '_')
                    });
                }
            }
        }
        // Alone, it can only be a macro's name.
        has_secret && has_more
    }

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
            if parser.path.is_empty()
                && parser.macro_here().is_none()
                && let Some(count) = parser.attempt(Self::times_in_one_word)
            {
                return Ok(Some(count));
            }
            if draft.is_check()
                && let Some(count) = parser.attempt(Self::for_several)
            {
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
    fn for_several(&mut self) -> Option<i64> {
        self.eat(Word::Each);
        self.eat_any(&[Word::For, Word::EachOf])
            .filter(|_| self.path.is_empty())?;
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
        (counts_creatures && (2..=self.limits.roll_repeats).contains(&count)).then_some(count)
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
                && self.path.is_empty()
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

    /// Whether a plain word and then one for rolls or attacks stand next.
    fn at_named_rolls(&mut self) -> bool {
        let start = self.input.position;
        let is_plain =
            self.word_here().is_none() && self.input.common().is_none() && !self.at_term(true);
        self.input.skip_while(char::is_alphabetic);
        is_plain
            && self.input.position > start
            && self.input.eat(" ")
            && (self.eat_any(&[Word::Rolls, Word::Attacks]).is_some()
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
            .filter(|_| draft.game().is_none() && !draft.has_d20())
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

    /// The `19`, `19-20` or `>=19` of a critical range.
    fn critical_range(&mut self, widest: i64) -> Result<Option<i64>, Error> {
        self.try_attempt(|parser| {
            parser.input.skip_spaces();
            parser.input.eat(">=");
            let face = parser
                .argument()?
                .filter(|face| (widest..=20).contains(face));
            if !parser.input.eat("-20") && !parser.eat(Word::OrMore) {
                parser.attempt(|parser| {
                    parser.eat_any(&[Word::To, Word::And, Word::Or])?;
                    parser.argument().ok()?.filter(|&last| last == 20)
                });
            }
            Ok(face)
        })
    }

    fn faces_that_explode(&mut self) -> Result<Option<Condition>, Error> {
        let start = self.input.position;
        let faces = self.attempt(|parser| {
            let is_linked = parser.eat_any(&[Word::On, Word::Among]).is_some();
            parser.skip_links();
            // In `exploding 8+`, the number may be a target.
            parser.faces().filter(|&((_, highest), is_plural)| {
                is_linked || is_plural || (highest < i64::MAX && parser.input.rest().is_empty())
            })
        });
        faces
            .map(|((lowest, _), _)| {
                self.input
                    .within_limit(lowest, start)
                    .map(Condition::AtLeast)
            })
            .transpose()
    }

    /// `reroll 1s and 2s once`.
    fn reroll(&mut self, start: usize) -> Result<Option<Rule>, Error> {
        if let Some(Selection::Drop(end, count)) = self.left_out()? {
            self.eat(Word::Once);
            return Ok(Some(Rule::RerollEnd(end, count)));
        }
        // Every rule that rerolls a natural 1 does so once.
        let is_natural = self.next_is(|next| next.eat(Word::Natural1));
        let mut faces = Vec::new();
        while let Some(face) = self.try_attempt(|parser| parser.listed_face(faces.is_empty()))? {
            faces.push(face);
        }
        let or_less = self.eat(Word::OrLess);
        let condition = match faces[..] {
            [] => return Ok(None),
            [face] if !or_less => Condition::Equal(face),
            [.., last] if or_less || faces.iter().copied().eq(1..=last) => Condition::AtMost(last),
            _ => return Err(self.input.invalid(start, msg!("dice-reroll-which"))),
        };

        let how_often = self
            .eat_any(&[Word::Once, Word::Always])
            .or(is_natural.then_some(Word::Once));
        self.rerolling(condition, how_often, start).map(Some)
    }

    pub(super) fn rerolling(
        &self,
        condition: Condition,
        how_often: Option<Word>,
        start: usize,
    ) -> Result<Rule, Error> {
        match how_often {
            Some(Word::Once) => Ok(Rule::Each(Modifier::RerollOnce(condition))),
            Some(_) => Ok(Rule::Each(Modifier::RerollUntil(condition))),
            None => {
                let typed = self.input.typed(start);
                let readings = [
                    (msg!("dice-reading-reroll-once"), format!("{typed} once")),
                    (msg!("dice-reading-reroll-until"), format!("{typed} always")),
                ];
                Err(self.input.ambiguous(start, readings))
            }
        }
    }

    fn listed_face(&mut self, is_first: bool) -> Result<Option<i64>, Error> {
        if !is_first && !(self.input.eat(",") | self.eat(Word::And)) {
            return Ok(None);
        }
        self.skip_links();
        if let Some(face) = self
            .plural_face()
            .or_else(|| self.eat(Word::Natural1).then_some(1))
        {
            return Ok(Some(face));
        }
        let face = self.argument()?;
        self.input.eat_plural();
        Ok(face)
    }
}
