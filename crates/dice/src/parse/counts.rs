//! How many dice show a face: `at least one 6 on 4d6`, `two 8s or higher`, `no 1s on 6 dice`.

use std::str::FromStr;
use std::sync::LazyLock;

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::i18n::vocabulary::Vocabulary;
use tablewright_text::read::Span;

use super::draft::{Aim, Clause, Draft, Faces, Many, Piece, Rule};
use super::parser::Parser;
use super::reader::Grammar;
use super::targets::{bound, in_words};
use super::words::Word;
use crate::Error;
use crate::syntax::{Condition, Modifier, Pool};

static WORDS: LazyLock<Vocabulary<FaceWord>> = LazyLock::new(|| Vocabulary::load("faces"));

/// The keys of the `[faces]` section of the vocabulary.
#[derive(Clone, Copy)]
enum FaceWord {
    Plural(i64),
    Many(Many),
}

impl FromStr for FaceWord {
    type Err = std::num::ParseIntError;

    fn from_str(key: &str) -> Result<Self, Self::Err> {
        Ok(match key {
            "none" => Self::Many(Many::Bound(Condition::Equal(0))),
            "any" => Self::Many(Many::Bound(Condition::AtLeast(1))),
            "all" => Self::Many(Many::All),
            "pair" => Self::Many(Many::Bare(2)),
            face => Self::Plural(face.parse()?),
        })
    }
}

impl Parser<'_> {
    pub(super) fn counted_dice(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        if let Some(rule) = self.try_attempt(|parser| parser.verb_after_faces(draft))? {
            return Ok(Some(Piece::Rule(rule)));
        }
        let rule = self
            .attempt(|parser| parser.count_of_faces(draft))
            .or_else(|| self.attempt(|parser| parser.lone_total(draft)))
            .or_else(|| self.attempt(|parser| parser.faces_that_count(draft)));
        if rule.is_some() {
            self.beyond_sums(start, msg!("dice-sum-no-comparison"))?;
        }
        Ok(rule.map(Piece::Rule))
    }

    fn count_of_faces(&mut self, draft: &Draft) -> Option<Rule> {
        draft.game().is_none().then_some(())?;
        let word = self.eat_any(&[
            Word::AtLeast,
            Word::AtMost,
            Word::Exactly,
            Word::Above,
            Word::Below,
            Word::Difficulty,
        ]);
        let is_bound = word.is_some_and(|word| word != Word::Difficulty);
        // In a roll, `no 1s` may be a reroll and `two 6s` a label.
        (is_bound || self.grammar() == Grammar::Question).then_some(())?;
        let names_dice = self.input.characters.iter().any(char::is_ascii_digit);
        let (many, (faces, is_plural)) = match names_dice
            .then(|| self.eat_any(&[Word::SnakeEyes, Word::Boxcars]))
            .flatten()
        {
            Some(pair) => {
                let face = if pair == Word::SnakeEyes { 1 } else { 6 };
                (Many::Bare(2), ((face, face), true))
            }
            None => (self.many(word)?, self.faces()?),
        };
        let is_last = self.next_is(|next| matches!(next.input.peek(), None | Some(';' | '?')));
        let is_linked = self.eat_any(&[Word::On, Word::Among]).is_some()
            || self.next_is(|next| {
                next.eat_any(&[Word::Advantage, Word::Disadvantage, Word::ElvenAccuracy])
                    .is_some()
            });
        let is_sure = match many {
            Many::Bound(Condition::Equal(0)) if word.is_none() => is_linked,
            _ => {
                let follows_verb = draft.has_roll()
                    && draft.clauses.last().is_some_and(|last| {
                        self.meaning_at(last.span.clone()) == Some(Word::ToRoll)
                    });
                is_plural
                    || is_linked
                    || (is_last
                        && (is_bound
                            || (follows_verb && many == Many::Article)
                            || (word.is_some() && faces.0 < faces.1)))
            }
        };
        is_sure.then_some(Rule::Count(many, faces))
    }

    /// The 7 of `7 on 2d6`, which says what `a 7` does.
    fn lone_total(&mut self, draft: &Draft) -> Option<Rule> {
        (self.grammar() == Grammar::Question
            && draft.terms().next().is_none()
            && draft.game().is_none())
        .then_some(())?;
        let total = self.short_number().ok()??;
        (self.eat_any(&[Word::On, Word::Among]).is_some() && self.at_dice())
            .then_some(Rule::Count(Many::Article, (total, total)))
    }

    /// `6s explode`, or `einsen einmal neu würfeln`.
    fn verb_after_faces(&mut self, draft: &Draft) -> Result<Option<Rule>, Error> {
        let start = self.input.position;
        if !draft.has_roll() || draft.game().is_some() || !self.path.is_empty() {
            return Ok(None);
        }
        self.skip_links();
        let Some(((lowest, highest), is_plural)) = self.faces() else {
            return Ok(None);
        };
        self.skip_links();
        let how_often = self.eat_any(&[Word::Once, Word::Always]);
        let verb = self.eat_any(&[Word::Explode, Word::Reroll]).filter(|_| {
            !self.next_is(|next| {
                next.eat(Word::On)
                    || next
                        .faces()
                        .is_some_and(|(_, is_other)| is_other || !is_plural)
            })
        });
        let how_often = how_often.or_else(|| self.eat_any(&[Word::Once, Word::Always]));
        match verb {
            Some(Word::Explode) if lowest > 1 => {
                Ok(Some(Rule::Explode(Some(Condition::AtLeast(lowest)))))
            }
            Some(Word::Reroll) if lowest == highest => self
                .rerolling(Condition::Equal(lowest), how_often, start)
                .map(Some),
            Some(Word::Reroll) if lowest <= 1 && highest < i64::MAX => self
                .rerolling(Condition::AtMost(highest), how_often, start)
                .map(Some),
            _ => Ok(None),
        }
    }

    fn many(&mut self, word: Option<Word>) -> Option<Many> {
        if word.is_none() {
            if let Some(FaceWord::Many(many)) = self
                .input
                .eat_phrase(&WORDS, |word| matches!(word, FaceWord::Many(_)))
            {
                return Some(many);
            }
            if self.eat(Word::Article) {
                return Some(Many::Article);
            }
        }
        self.input.skip_spaces();
        let number = self.short_number().ok()??;
        let is_open = self.input.eat("+ ");
        (is_open || self.input.sees(" ")).then_some(())?;
        let word = self
            .eat_any(&[Word::OrMore, Word::OrLess])
            .or(word)
            .or(is_open.then_some(Word::OrMore));
        Some(word.map_or(Many::Bare(number), |word| Many::Bound(bound(word, number))))
    }

    /// `count 5s and 6s`, `5s and 6s count`, `how many are 6`. A lone number after `count` is the least that does.
    fn faces_that_count(&mut self, draft: &Draft) -> Option<Rule> {
        if self.eat(Word::HowMany) {
            let is_said = self.eat(Word::Is);
            let (faces, is_plural) = self.faces()?;
            self.eat_any(&[Word::On, Word::Among]);
            return ((is_said || is_plural) && draft.game().is_none() && self.path.is_empty())
                .then_some(Rule::Count(Many::Unsaid, faces));
        }
        let leads = self.eat(Word::HitsOn);
        let ((lowest, highest), is_plural) = self.faces()?;
        if !leads && self.eat(Word::CountAs) {
            return self.raised((lowest, highest));
        }
        let has_lowest = || {
            draft
                .terms()
                .flat_map(|(_, term)| term.first.pools())
                .any(|pool| pool.die.low == lowest)
        };
        let is_sure = if leads {
            (lowest < highest && lowest > i64::MIN && highest < i64::MAX)
                || (is_plural && lowest == highest && has_lowest())
        } else {
            self.eat(Word::Is);
            is_plural
                && self
                    .eat_any(&[Word::HitsOn, Word::Successes, Word::Passing])
                    .is_some()
        };
        (is_sure && draft.game().is_none()).then_some(Rule::Count(Many::Unsaid, (lowest, highest)))
    }

    /// The 3 of `1s and 2s count as 3`.
    fn raised(&mut self, (lowest, highest): Faces) -> Option<Rule> {
        self.eat(Word::Article);
        let (least, _) = self.face()?;
        (lowest <= 1 && least - 1 == highest).then_some(Rule::Each(Modifier::Floor(least)))
    }

    /// `6`, `5s or 6s`, `8+`, `2s or less`, and whether the last is a plural.
    pub(super) fn faces(&mut self) -> Option<(Faces, bool)> {
        let (lowest, mut is_plural) = self.face()?;
        let mut highest = lowest;
        while let Some((face, plural)) = self.attempt(|parser| {
            let is_listed =
                parser.input.eat(",") | parser.eat_any(&[Word::And, Word::Or]).is_some();
            is_listed
                .then(|| parser.face())?
                .filter(|&(face, _)| face == highest + 1)
        }) {
            (highest, is_plural) = (face, plural);
        }
        let is_open = self.input.eat("+ ") || self.trailing_plus();
        let faces = match self.eat_any(&[Word::OrMore, Word::OrLess]) {
            Some(Word::OrLess) => (i64::MIN, highest),
            None if !is_open => (lowest, highest),
            _ => (lowest, i64::MAX),
        };
        Some((faces, is_plural))
    }

    /// A face, and whether it is a plural.
    fn face(&mut self) -> Option<(i64, bool)> {
        self.attempt(|parser| {
            parser.input.skip_spaces();
            if let Some(face) = parser.plural_face() {
                return Some((face, true));
            }
            if let Some(natural) = parser.eat_any(&[Word::Natural20, Word::Natural1]) {
                return Some((if natural == Word::Natural20 { 20 } else { 1 }, true));
            }
            let face = parser.short_number().ok()??;
            let end = parser.input.position;
            parser.input.eat_plural();
            let is_plural = parser.input.position > end;
            (!parser.input.peek().is_some_and(char::is_alphabetic)
                && !parser.next_is(|next| next.eat(Word::Dice) || next.eat(Word::Sided)))
            .then_some((face, is_plural))
        })
    }

    /// Takes a word such as `sixes`, unless a macro has that name.
    pub(super) fn plural_face(&mut self) -> Option<i64> {
        let is_plural = |word| matches!(word, FaceWord::Plural(_));
        match self
            .macro_here()
            .is_none()
            .then(|| self.input.eat_phrase(&WORDS, is_plural))??
        {
            FaceWord::Plural(face) => Some(face),
            FaceWord::Many(_) => None,
        }
    }

    /// Makes targets of each count of faces, now that the dice are known.
    pub(super) fn settle_counts(&self, draft: &mut Draft) -> Result<(), Error> {
        for index in (0..draft.clauses.len()).rev() {
            let Piece::Rule(Rule::Count(many, faces)) = draft.clauses[index].piece else {
                continue;
            };
            let span = draft.clauses[index].span.clone();
            let targets = self.targets_of(draft, many, faces, span.clone())?;
            let clauses = targets.into_iter().map(|rule| Clause {
                piece: Piece::Rule(rule),
                span: span.clone(),
            });
            draft.clauses.splice(index..=index, clauses);
        }
        Ok(())
    }

    fn targets_of(
        &self,
        draft: &Draft,
        many: Many,
        (lowest, highest): Faces,
        span: Span,
    ) -> Result<Vec<Rule>, Error> {
        let pools = draft
            .terms()
            .flat_map(|(_, term)| term.first.pools())
            .collect_vec();
        let dice = pools
            .iter()
            .fold(0i64, |sum, pool| sum.saturating_add(pool.kept()))
            .saturating_mul(draft.repeats());
        let all = |is_so: &dyn Fn(&Pool) -> bool| pools.iter().all(|pool| is_so(pool));
        let each = match (lowest, highest) {
            _ if lowest == highest => Condition::Equal(lowest),
            _ if lowest > i64::MIN && all(&|pool| highest >= pool.die.high) => {
                Condition::AtLeast(lowest)
            }
            _ if all(&|pool| lowest <= pool.die.low) => Condition::AtMost(highest),
            _ => return Err(self.not_supported(span)),
        };
        let typed = self.input.text(span.clone());
        let rest = typed.split_once(' ').map_or("", |(_, rest)| rest);

        let count = match many {
            Many::Unsaid => return Ok(vec![Rule::Target(each, Aim::EachDie)]),
            Many::Bound(count) => count,
            Many::All => Condition::AtLeast(dice),
            Many::Bare(count) if count >= dice => Condition::AtLeast(count),
            Many::Bare(count) => {
                let readings = [Condition::AtLeast(count), Condition::Equal(count)]
                    .map(|count| in_words(count, &format!(" {rest}")));
                return Err(self.input.ambiguous_at(span, readings));
            }
            // With a bonus or a d20, `a 15` is as likely to be the least that will do.
            Many::Article => {
                let is_d20 = pools.is_empty() || draft.has_d20();
                let is_exact =
                    draft.terms().count() <= 1 && (!is_d20 || lowest == 1 || lowest == 20);
                let is_total = dice == 1 || all(&|pool| pool.die.meeting(each) == 0);
                if is_total && (is_exact || lowest < highest) {
                    return Ok(vec![Rule::Target(each, Aim::Total)]);
                }

                let on_a_die = (
                    msg!("dice-reading-on-a-die"),
                    format!("at least one {rest}"),
                );
                let mut readings = Vec::from_iter((!is_total).then_some(on_a_die));
                readings.extend((lowest == highest).then(|| in_words(each, " with")));
                readings.extend(
                    (lowest > i64::MIN).then(|| in_words(Condition::AtLeast(lowest), " with")),
                );
                return Err(self.input.ambiguous_at(span, readings));
            }
        };
        // One die is only tested, so there is no count to compare.
        match (dice, count) {
            (0 | 1, Condition::AtLeast(1) | Condition::Equal(1)) if draft.terms().count() <= 1 => {
                Ok(vec![Rule::Target(each, Aim::Total)])
            }
            // A bonus would be added to the count.
            _ if draft.repeats() == 1
                && self.path.is_empty()
                && draft.terms().any(|(_, term)| !term.has_dice()) =>
            {
                Err(self.not_supported(span))
            }
            // No die shows the 7 of `no 7 on 2d6`.
            _ if draft.repeats() == 1
                && self.path.is_empty()
                && all(&|pool| pool.die.meeting(each) == 0) =>
            {
                match count {
                    Condition::Equal(0) => Ok(vec![Rule::Target(each, Aim::Total), Rule::Failing]),
                    _ => Err(self.not_supported(span)),
                }
            }
            _ => Ok(vec![
                Rule::Target(count, Aim::Total),
                Rule::Target(each, Aim::EachDie),
            ]),
        }
    }
}

pub(super) fn is_plural_face(text: &str) -> bool {
    matches!(WORDS.meaning_of(text), Some(FaceWord::Plural(_)))
}
