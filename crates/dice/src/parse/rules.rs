//! The words that are rules, such as `adv`, `resist` and `reroll 1s`.

use tablewright_text::i18n::msg;

use super::draft::{Draft, Piece, Rule, Scale, Selection};
use super::parser::Parser;
use super::reader::{Edition, Grammar};
use super::words::{VOCABULARY, Word};
use crate::Error;
use crate::syntax::{Condition, End, Modifier, Pool};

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
