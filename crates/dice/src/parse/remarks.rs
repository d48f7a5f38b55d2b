//! Numbers that belong to a noun, and so stay in the label: `reach 10 ft`, `room 12`, `1/day`.

use itertools::Itertools;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::msg;
use tablewright_text::read::Common;

use super::Grammar;
use super::draft::{Aim, Clause, Draft, Piece, Rule, Scale, Wording};
use super::parser::Parser;
use super::words::Word;
use crate::Error;

/// The widest range of a weapon's criticals starts here.
const LOWEST_THREAT: i64 = 10;

impl Parser<'_> {
    pub(super) fn remark(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        if let Some(lowest) = self.threat_range() {
            let is_for_d20 = lowest < 20 && draft.has_d20();
            return Ok(Some(if is_for_d20 {
                Piece::Rule(Rule::CriticalFrom(lowest))
            } else {
                Piece::Word(Wording::Remark)
            }));
        }
        self.try_attempt(|parser| {
            let is_remark = if parser.input.at_digit() {
                parser.number_then_noun(draft)
            } else {
                parser.noun_then_number()?
            };
            let has_roll =
                draft.has_roll() && (!draft.awaits_number() || !draft.source().is_empty());
            Ok((is_remark && (has_roll || parser.leaves_a_roll()))
                .then_some(Piece::Word(Wording::Remark)))
        })
    }

    /// In `3d8 thunder con save dc 14 for half`, the save and its half are the victim's, and only a remark.
    pub(super) fn settle_save(&self, draft: &mut Draft) {
        let is_save = |clause: &Clause| {
            clause.is_word() && Keyword::Saved.is_in(self.input.text(clause.span.clone()))
        };
        let is_difficulty =
            |clause: &Clause| matches!(clause.piece, Piece::Rule(Rule::Target(_, Aim::Armour)));
        let is_damage = self.grammar() == Grammar::Whole
            && self.path.is_empty()
            && draft.game().is_none()
            && !draft.is_check()
            && draft.has_type();
        if !is_damage
            || !draft.clauses.iter().any(is_save)
            || !draft.clauses.iter().any(is_difficulty)
        {
            return;
        }
        let means = |index: usize, word| {
            draft
                .clauses
                .get(index)
                .is_some_and(|clause| self.meaning_at(clause.span.clone()) == Some(word))
        };
        let mut remarks = draft.clauses.iter().positions(is_difficulty).collect_vec();
        for half in draft
            .clauses
            .iter()
            .positions(|clause| matches!(clause.piece, Piece::Rule(Rule::Scale(Scale::Half))))
        {
            // With a bare `half`, the save may have been made.
            if !means(half.wrapping_sub(1), Word::For) && !means(half + 1, Word::On) {
                return;
            }
            remarks.push(half);
        }
        for index in remarks {
            draft.clauses[index].piece = Piece::Word(Wording::Remark);
        }
    }

    /// `60-foot`, `30/120 ft`, or the number in `goblin 2:`.
    fn number_then_noun(&mut self, draft: &Draft) -> bool {
        if draft.awaits_number() && matches!(draft.last(), Some(Piece::Game(..))) {
            return false;
        }
        let follows_word = matches!(draft.last(), Some(Piece::Word(Wording::Plain)));
        let start = self.input.position;
        self.measure();
        let is_span = self.input.typed(start).contains(['-', '–']);
        if follows_word && (self.input.sees(":") || (is_span && draft.has_roll())) {
            return true;
        }
        let is_joined = self.input.eat("-") && self.input.peek().is_some_and(char::is_alphabetic);
        if is_joined && !self.at_term(true) && !self.next_is(|next| next.eat(Word::Sided)) {
            self.input.skip_while(|c| c.is_alphabetic() || c == '-');
            return true;
        }
        self.input.eat("/");
        self.input.eat("' ") || self.eat_unit()
    }

    /// `level 3`, `range 80/320 ft`.
    fn noun_then_number(&mut self) -> Result<bool, Error> {
        if self.macro_here().is_some() || !self.input.eat_common(&[Common::Numbered, Common::Unit])
        {
            return Ok(false);
        }
        self.input
            .skip_while(|c| matches!(c, ' ' | ':' | '.' | '#'));
        let start = self.input.position;
        if !self.input.at_digit() {
            return Ok(false);
        }
        self.measure();
        let number = self.input.typed(start);
        if self.at_die()
            || self.input.sees("x")
            || self.next_is(|next| next.eat_any(&[Word::Times, Word::Dice]).is_some())
        {
            return Ok(false);
        }
        if self.next_is(|next| next.at_die()) {
            self.input.skip_spaces();
            let readings = [
                (msg!("dice-reading-label"), format!("{number}: ")),
                (
                    msg!("dice-reading-count", count = number),
                    number.to_owned(),
                ),
            ];
            self.ask(self.input.ambiguous(start, readings))?;
            return Ok(false);
        }
        self.eat_unit();
        Ok(true)
    }

    /// Takes `10`, `1.5`, `5-6`, `80/320` or `20x20`.
    fn measure(&mut self) {
        self.input.skip_while(|c| c.is_ascii_digit());
        let more = |parser: &mut Self| {
            parser.input.peek().filter(|c| ".,-/x".contains(*c))?;
            parser.input.position += 1;
            (parser.input.at_digit() && !parser.at_dice())
                .then(|| parser.input.skip_while(|c| c.is_ascii_digit()))
        };
        while self.attempt(more).is_some() {}
    }

    pub(super) fn eat_unit(&mut self) -> bool {
        !self.next_is(|next| next.macro_here().is_some()) && self.input.eat_common(&[Common::Unit])
    }

    /// Whether a roll can still follow. In `30 ft + 1d6` and `100 gp / 3`, the number starts it.
    fn leaves_a_roll(&mut self) -> bool {
        let goes_on = self.next_is(|next| match next.input.peek() {
            Some('+' | '-') => !next.input.is_set_apart(next.input.position),
            other => other.is_some_and(|c| "*/×÷".contains(c)),
        });
        let has_macro = self.next_is(|next| {
            next.input.skip_while(|c| !c.is_alphanumeric());
            next.macro_here().is_some()
        });
        !goes_on && (has_macro || self.input.rest().iter().any(char::is_ascii_digit))
    }

    /// Takes a weapon's `/19-20`, `/x3` or both, and returns the lowest face that threatens a critical.
    pub(super) fn threat_range(&mut self) -> Option<i64> {
        if !self.input.sees("/") {
            return None;
        }
        self.attempt(|parser| {
            let lowest = parser.attempt(|parser| {
                parser.input.position += 1;
                let lowest = parser.input.number().ok()??;
                let is_range = (LOWEST_THREAT..20).contains(&lowest)
                    && parser.input.eat("-20")
                    && !parser.input.at_digit();
                (is_range || lowest == 20).then_some(lowest)
            });
            let multiplies = (parser.input.eat("/x") || parser.input.eat("/×"))
                && matches!(parser.input.number(), Ok(Some(_)));
            let lowest = lowest.unwrap_or(20);
            ((multiplies || lowest < 20) && !parser.input.is_only_arithmetic()).then_some(lowest)
        })
    }
}
