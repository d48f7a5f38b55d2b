//! The first step: cutting text into pieces, and the pieces into rolls.

use itertools::Itertools;
use tablewright_text::i18n::msg;

use super::draft::{Break, Clause, Draft, Piece, Rule, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::Word;
use crate::notation::{Notation, Part};
use crate::syntax::Operator;
use crate::{Error, ErrorKind};

impl Parser<'_> {
    pub(super) fn notation(&mut self) -> Result<Notation, Error> {
        let mut parts: Vec<Part> = Vec::new();
        let mut is_in_label = false;
        loop {
            let start = self.input.position;
            match self.rolls_to_semicolon() {
                Ok((rolls, ends_in_label)) => {
                    if !parts.is_empty() && !rolls.is_empty() {
                        self.beyond_sums_at(start - 1..start, msg!("dice-sum-no-several"))?;
                    }
                    parts.extend(rolls);
                    is_in_label = ends_in_label;
                }
                // After a `#`, a semicolon with only words behind it is part of the label.
                Err(error) => {
                    self.input.position = start;
                    self.input.skip_while(|c| c != ';');
                    let words = self.input.typed(start);
                    match parts.last_mut().and_then(|part| part.label.as_mut()) {
                        Some(label) if is_in_label && !words.contains(char::is_numeric) => {
                            *label += &format!(";{}", words.trim_end())
                        }
                        _ => return Err(error),
                    }
                }
            }
            if !self.input.eat(";") {
                break;
            }
        }
        match parts.first_mut() {
            Some(first) => first.is_rival = false,
            None => {
                return Err(self
                    .input
                    .invalid(self.input.position, msg!("dice-term-must-follow")));
            }
        }
        Ok(Notation { parts })
    }

    /// The rolls, and whether they end in a `#` and its label.
    fn rolls_to_semicolon(&mut self) -> Result<(Vec<Part>, bool), Error> {
        let base = self
            .reader
            .base
            .filter(|_| self.input.position == 0 && self.path.is_empty());
        if base.is_none()
            && let Some(parts) = self.block()?
        {
            return Ok((parts, false));
        }
        let mut drafts = Vec::new();
        let mut draft = base.map_or_else(
            || Draft {
                is_rival: self.eat(Word::Versus),
                ..Draft::default()
            },
            Draft::after,
        );
        let mut asides = 0;
        let mut ends_in_label = false;
        while let Some(mut clause) = self.clause(&mut draft, &mut asides)? {
            ends_in_label = self.input.char_at(clause.span.start) == Some('#');
            if let Some(later) = split_before(&mut clause.piece, &mut draft) {
                self.close(std::mem::replace(&mut draft, later), &mut drafts)?;
            }
            let says_to_hit = matches!(clause.piece, Piece::Word(Wording::ToHit));
            if says_to_hit {
                self.open_attack(&mut draft);
            }
            let end = clause.span.end;
            draft.clauses.push(clause);
            // In `d20+6 to hit 1d12+4`, the damage is a roll of its own.
            if says_to_hit
                && draft.game().is_none()
                && draft.has_d20()
                && self.next_is(|next| next.input.sees("[[") || next.at_dice())
            {
                draft.push(Piece::Break(Break::Punctuation), end..end);
            }
        }
        if !draft.clauses.is_empty() {
            self.close(draft, &mut drafts)?;
        }
        let whole = drafts
            .first()
            .zip(drafts.last())
            .map_or(0..0, |(first, last)| first.span().start..last.span().end);
        let parts: Vec<Part> = drafts
            .into_iter()
            .map(|draft| self.assemble(draft))
            .flatten_ok()
            .try_collect()?;
        self.question_choice_among(&parts, whole)
            .or_else(|question| self.ask(question))?;
        Ok((parts, ends_in_label))
    }

    /// The next piece with its place, or `None` at a semicolon or the end.
    pub(super) fn clause(
        &mut self,
        draft: &mut Draft,
        asides: &mut usize,
    ) -> Result<Option<Clause>, Error> {
        loop {
            self.input.skip_spaces();
            let start = self.input.position;
            if matches!(self.input.peek(), None | Some(';')) {
                return Ok(None);
            }
            if let Some(piece) = self.piece(draft, asides)? {
                let piece = self.unless_denied(piece);
                return Ok(Some(Clause {
                    piece,
                    span: self.input.trimmed(start),
                }));
            }
        }
    }

    /// Reads the next piece. `None` if what stood there needs no piece of its own. `asides` counts
    /// the open brackets that are only punctuation.
    fn piece(&mut self, draft: &mut Draft, asides: &mut usize) -> Result<Option<Piece>, Error> {
        if !draft.has_roll()
            && draft.clauses.iter().all(|clause| !clause.is_word())
            && let Some(piece) = self.opening()?
        {
            return Ok(Some(piece).filter(|piece| matches!(piece, Piece::Rule(_))));
        }
        for read in [
            Self::game_piece,
            Self::spell_die,
            Self::marked_rule,
            Self::marked_label,
            Self::several_totals,
            Self::counted_dice,
            Self::pattern_rule,
            Self::denial,
            Self::remark,
            Self::choice,
        ] {
            if let Some(piece) = read(self, draft)? {
                return Ok(Some(piece));
            }
        }
        if self.more_for_last_term(draft)? {
            return Ok(None);
        }
        if let Some(rule) = self.rule(draft)? {
            return Ok(Some(Piece::Rule(rule)));
        }
        if self.input.sees("(") {
            return self.bracket(draft, asides);
        }
        if *asides > 0 && self.input.eat(")") {
            *asides -= 1;
            return Ok(None);
        }
        if let Some(piece) = self.term(draft)? {
            return Ok(Some(piece));
        }
        self.punctuation_or_word(draft)
    }

    /// Takes what people put before a roll: `roll`, or another bot's command.
    fn opening(&mut self) -> Result<Option<Piece>, Error> {
        self.try_attempt(|parser| {
            let has_prefix = ["!", "/", ".", "?", "$"]
                .iter()
                .any(|prefix| parser.input.eat(prefix));
            let start = parser.input.position;
            if parser.eat_private_flag() && parser.next_is(|next| next.at_term(false)) {
                return Ok(Some(Piece::Rule(Rule::Secret)));
            }
            parser.input.position = start;
            // German's `würfeln` is the verb too.
            if parser.eat(Word::Dice) && parser.next_is(|next| next.at_dice()) {
                return Ok(Some(Piece::Break(Break::Punctuation)));
            }
            parser.input.position = start;
            Ok(
                match parser.eat_any(&[Word::Filler, Word::Multiroll, Word::Secret]) {
                    Some(Word::Filler) => Some(Piece::Break(Break::Punctuation)),
                    Some(Word::Secret) => Some(Piece::Rule(Rule::Secret)),
                    Some(_) => {
                        parser.input.skip_spaces();
                        parser.beyond_sums(start, msg!("dice-sum-no-repeat"))?;
                        parser
                            .input
                            .number()?
                            .filter(|_| has_prefix)
                            .map(|count| Piece::Rule(Rule::Repeat(count)))
                    }
                    None => None,
                },
            )
        })
    }

    /// A bracket is part of a term if it can be, and otherwise holds an aside such as `(adv)`.
    fn bracket(&mut self, draft: &Draft, asides: &mut usize) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        let inside = self.input.in_bracket(start).unwrap_or_default();
        let is_bonus = inside.first() == Some(&'+');
        let has_word = inside
            .windows(2)
            .any(|pair| pair.iter().all(|c| c.is_alphabetic()));
        let is_remark = self.next_is(|next| {
            next.input.position += 1;
            next.input.at_digit() && matches!(next.remark(draft), Ok(Some(_)))
        });
        if !is_bonus && !is_remark {
            let (depth, brackets) = (self.depth, self.brackets);
            match self.term(draft) {
                Err(error)
                    if has_word
                        && matches!(error.kind, ErrorKind::Invalid | ErrorKind::UnknownName) =>
                {
                    (self.depth, self.brackets) = (depth, brackets);
                }
                term => return term,
            }
        }
        self.input.position = start + 1;
        *asides += 1;
        Ok(None)
    }

    /// Takes a word that compares two rolls, as in `d20+5 beats his d20+3` and `sword 2d6 or axe 1d12`.
    fn compares(&mut self, draft: &Draft, words: &[Word]) -> bool {
        let at_roll = |next: &mut Self| {
            next.at_dice() || (draft.is_check() && next.next_is(|next| next.input.sees("+")))
        };
        let is_before_dice = |next: &mut Self| {
            at_roll(next) || {
                next.input.skip_while(char::is_alphabetic);
                at_roll(next)
            }
        };
        self.attempt(|parser| {
            parser
                .eat_any(words)
                .filter(|_| parser.next_is(is_before_dice))
        })
        .is_some()
    }

    fn punctuation_or_word(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        let is_in_number = !self.input.after_space()
            && start > 0
            && self.input.behind().is_some_and(|c| c.is_ascii_digit());
        let digits_ahead = self
            .input
            .rest()
            .iter()
            .skip(1)
            .take_while(|c| c.is_ascii_digit())
            .count();
        let kind = match self.input.peek() {
            Some(',')
                if is_in_number
                    && digits_ahead > 0
                    && (digits_ahead == 3 || self.input.ahead(1 + digits_ahead) != Some('d')) =>
            {
                self.input.position += 1;
                return Err(self.input.invalid(start, msg!("dice-stray-comma")));
            }
            Some('.') if digits_ahead > 0 => {
                self.input.position += 1 + digits_ahead;
                return Err(self.input.invalid(start, msg!("dice-not-whole")));
            }
            Some(',' | '.' | '|' | '…' | '。') => Some(Break::Punctuation),
            Some('&') => Some(Break::And),
            Some(':' | '?' | '!' | '=' | '\'' | '؟' | '¿' | '¡') => None,
            // `2d6+3 or 1d12+3` asks which is better.
            _ if self.grammar() == Grammar::Question
                && draft.has_roll()
                && self.compares(draft, &[Word::Or]) =>
            {
                return Ok(Some(Piece::Break(Break::Punctuation)));
            }
            _ if self.grammar() == Grammar::Question
                && draft.has_roll()
                && self.compares(draft, &[Word::Over, Word::RollOver, Word::Above]) =>
            {
                return Ok(Some(Piece::Break(Break::Versus)));
            }
            _ => {
                return Ok(Some(
                    match self.eat_any(&[Word::And, Word::Then, Word::Versus]) {
                        Some(Word::And) => Piece::Break(Break::And),
                        Some(Word::Versus) => Piece::Break(Break::Versus),
                        Some(_) => Piece::Break(Break::Punctuation),
                        None => Piece::Word(self.word(draft)?),
                    },
                ));
            }
        };
        self.input.position += 1;
        Ok(kind.map(Piece::Break))
    }
}

/// If the piece starts another roll, takes from the draft the clauses that belong to that one. A
/// term that goes on with this roll gets any sign that was waiting for it.
fn split_before(piece: &mut Piece, draft: &mut Draft) -> Option<Draft> {
    if let Piece::Term(term) = piece
        && term.sign.is_none()
        && let Some((index, sign)) = draft.waiting_sign()
    {
        draft.clauses.remove(index);
        term.sign = Some(sign);
        return None;
    }
    let (index, kind) = draft.open_break()?;
    let starts_roll = match piece {
        Piece::Game(..) => true,
        Piece::Term(_) if draft.awaits_damage() && kind != Break::Versus => false,
        Piece::Term(term) if term.sign.is_some() => {
            let has_words_between = draft.clauses[index + 1..].iter().any(Clause::is_word);
            let has_bonus =
                draft.game().is_none() && draft.terms().any(|(_, term)| term.sign.is_some());
            let is_only_bonus = has_bonus && draft.terms().all(|(_, term)| !term.has_dice());
            if has_words_between {
                has_bonus
            } else {
                is_only_bonus || kind == Break::Versus
            }
        }
        // `2d6 slashing and 1d6 fire` is one blow.
        Piece::Term(term)
            if kind == Break::And
                && matches!(
                    draft.clauses[index - 1].piece,
                    Piece::Word(Wording::DamageType)
                ) =>
        {
            term.sign = Some(Operator::Add);
            false
        }
        Piece::Term(term) => {
            !term.is_bare_number() || (kind == Break::Versus && index + 1 == draft.clauses.len())
        }
        _ => false,
    };
    starts_roll.then(|| {
        let clauses = draft.clauses.split_off(index + 1);
        let and = draft
            .clauses
            .pop()
            .filter(|_| kind == Break::And)
            .map(|and| and.span);
        Draft {
            clauses,
            is_rival: kind == Break::Versus,
            and,
        }
    })
}
