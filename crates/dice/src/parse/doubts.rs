//! Rolls that are valid as they stand, but that nobody is likely to mean.

use tablewright_text::fold;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::vocabulary::spoken_number;
use tablewright_text::i18n::{Text, msg};

use super::draft::{Aim, Draft, Piece, Rule, Wording};
use super::parser::Parser;
use super::words::{VOCABULARY, Word};
use crate::Error;
use crate::syntax::{Die, Operator};
use crate::systems::System;

/// Whether a label seems to say what the person wants the chance of: `doubles`, `6 or 8`, `risk`.
pub fn names_event(label: &str) -> bool {
    let label = fold(label);
    let letters: Vec<char> = label.chars().collect();
    let mut starts = (0..letters.len()).filter(|&at| at == 0 || letters[at - 1] == ' ');
    let is_game = |word| {
        System::all()
            .iter()
            .any(|system| system.is_battle && system.names.iter().any(|name| name == word))
    };
    label.split(' ').any(is_game)
        || starts.any(|at| {
            let word = VOCABULARY.at(&letters[at..]).map(|(word, _)| word);
            letters[at].is_ascii_digit()
                || spoken_number(&letters[at..]).is_some()
                || matches!(
                    word,
                    Some(Word::Event | Word::Ones | Word::Twos | Word::Sixes)
                )
        })
}

impl Parser<'_> {
    pub(super) fn question_unlikely(&self, draft: &Draft) -> Result<(), Error> {
        if self.is_in_macro() {
            return Ok(());
        }
        self.question_unsaid_die(draft)?;
        self.question_save_in_damage(draft)?;
        self.question_loss_by_outcome(draft)
    }

    /// `d20+5 bless` has no die for the spell.
    fn question_unsaid_die(&self, draft: &Draft) -> Result<(), Error> {
        let mut dice = draft.terms().flat_map(|(_, term)| term.first.pools());
        if !dice.all(|pool| pool.die == Die::D20) {
            return Ok(());
        }
        for clause in draft
            .clauses
            .iter()
            .filter(|clause| matches!(clause.piece, Piece::Word(_)))
        {
            let typed = self.input.text(clause.span.clone());
            let die = match VOCABULARY.meaning_of(typed) {
                Some(Word::AddsD4) => "+1d4",
                Some(Word::SubtractsD4) => "-1d4",
                _ => continue,
            };
            let readings = [
                (Text::from(die), format!("{die} {typed}")),
                self.as_label(clause.span.clone()),
            ];
            return Err(self.input.ambiguous_at(clause.span.clone(), readings));
        }
        Ok(())
    }

    /// In `8d6 fire dc 15`, it is the victim who must reach 15.
    fn question_save_in_damage(&self, draft: &Draft) -> Result<(), Error> {
        let save = draft.rules().find_map(|(rule, span)| match rule {
            Rule::Target(condition, Aim::Armour) => Some((condition.number(), span)),
            _ => None,
        });
        let Some((number, span)) = save else {
            return Ok(());
        };
        let is_damage = draft.terms().all(|(_, term)| !term.first.has_d20())
            && draft
                .terms()
                .next()
                .is_some_and(|(_, term)| term.sign.is_none() && !term.is_bonus)
            && self.speaks_of_damage(draft);
        if !is_damage {
            return Ok(());
        }
        let readings = [
            self.as_label(span.clone()),
            (
                msg!("dice-reading-test-total"),
                format!("at least {number}"),
            ),
        ];
        Err(self.input.ambiguous_at(span, readings))
    }

    fn speaks_of_damage(&self, draft: &Draft) -> bool {
        // Many games make their saves with these, and none with `8d6` or `3d8`.
        let could_be_save = draft
            .terms()
            .flat_map(|(_, term)| term.first.pools())
            .all(|pool| {
                matches!(
                    (pool.count, pool.die.high),
                    (1, _) | (2 | 3, 6) | (2, 10 | 12)
                )
            });
        draft.clauses.iter().any(|clause| {
            let typed = self.input.text(clause.span.clone());
            match clause.piece {
                Piece::Word(Wording::DamageType) => true,
                Piece::Word(Wording::Plain) => {
                    Keyword::Damage.is_in(typed) || (Keyword::Saved.is_in(typed) && !could_be_save)
                }
                Piece::Rule(Rule::Scale(_)) => !could_be_save,
                _ => false,
            }
        })
    }

    /// `sanity 1/1d6` gives what a success and a failure cost.
    fn question_loss_by_outcome(&self, draft: &Draft) -> Result<(), Error> {
        for (index, term) in draft.terms().filter(|_| draft.has_plain_words()) {
            if let [(Operator::Divide, divisor)] = &term.factors[..]
                && divisor.has_dice()
                && term.sign.is_none()
            {
                let span = draft.clauses[index].span.clone();
                let readings = [
                    (
                        msg!("dice-reading-roll", dice = divisor.to_string()),
                        divisor.to_string(),
                    ),
                    (
                        msg!("dice-reading-arithmetic"),
                        format!("({})", term.expr()),
                    ),
                ];
                return Err(self.input.ambiguous_at(span, readings));
            }
        }
        Ok(())
    }
}
