//! Words that say why the dice change, with or without saying how: `crit so double dice`, `reliable talent`.

use super::Grammar;
use super::draft::{Draft, Piece, Rule, Scale, Wording};
use super::parser::Parser;
use super::words::Word;
use crate::Error;
use crate::syntax::{Condition, Die, Modifier};

impl Parser<'_> {
    /// Makes a rule of each reason that stands alone, and a remark of each whose rule is said too.
    pub(super) fn settle_reasons(&self, draft: &mut Draft) -> Result<(), Error> {
        for index in 0..draft.clauses.len() {
            let span = draft.clauses[index].span.clone();
            let modifier = match self.meaning_at(span.clone()) {
                _ if self.is_said_again(draft, index) => None,
                _ if !matches!(draft.clauses[index].piece, Piece::Word(Wording::Plain)) => continue,
                Some(Word::HalflingLuck) => Some(Modifier::RerollOnce(Condition::Equal(1))),
                Some(Word::ReliableTalent) => Some(Modifier::Floor(10)),
                _ => continue,
            };
            let rule = modifier
                .map(Rule::Each)
                .filter(|&rule| draft.rules().all(|(other, _)| other != rule));
            let is_lone_d20 = draft.is_check()
                && self.grammar() != Grammar::Sums
                && draft
                    .terms()
                    .flat_map(|(_, term)| term.first.pools())
                    .all(|pool| pool.die == Die::D20);
            if rule.is_some() && !is_lone_d20 {
                return Err(self.not_supported(span));
            }
            draft.clauses[index].piece = rule.map_or(Piece::Word(Wording::Remark), Piece::Rule);
        }
        Ok(())
    }

    /// Whether a later clause says what this one does to the damage. No hit is critical twice.
    fn is_said_again(&self, draft: &Draft, index: usize) -> bool {
        let Piece::Rule(Rule::Scale(scale)) = draft.clauses[index].piece else {
            return false;
        };
        let mut follows_so = false;
        draft.clauses[index + 1..].iter().any(|later| {
            follows_so |= self.meaning_at(later.span.clone()) == Some(Word::So);
            matches!(later.piece, Piece::Rule(Rule::Scale(other))
                if (scale, other) == (Scale::Critical, Scale::Critical) || (follows_so && other.enlarges() == scale.enlarges()))
        })
    }
}

impl Scale {
    fn enlarges(self) -> bool {
        matches!(self, Self::Critical | Self::Vulnerability)
    }
}
