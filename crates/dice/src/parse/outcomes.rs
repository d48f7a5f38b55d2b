//! A question about one of a game's own outcomes: `blades 3 crit`, `pbta +1 miss`, `sw d8 raise`.

use itertools::Itertools;
use tablewright_text::{fold, length};

use super::Grammar;
use super::draft::{Clause, Draft, Piece, Rule, Scale, Wording};
use super::parser::Parser;
use super::words::Word;
use crate::systems::Outcome;

impl Parser<'_> {
    /// Takes the words that name outcomes out of the draft, and returns those that they all fit.
    pub(super) fn take_outcomes(&self, draft: &mut Draft) -> Vec<Outcome> {
        let game = draft.game().filter(|(_, game)| {
            self.grammar() == Grammar::Question
                && game.system.damage.is_none()
                && self.last_target.is_none()
        });
        let all = game
            .into_iter()
            .flat_map(|(_, game)| Outcome::all_of(game.system))
            .collect_vec();
        let is_name = |clause: &Clause| all.iter().any(|&outcome| self.names(clause, outcome));
        let said = draft
            .clauses
            .iter()
            .filter(|clause| is_name(clause))
            .collect_vec();
        let fits = |outcome: &Outcome| said.iter().all(|clause| self.names(clause, *outcome));
        let mut named = all.iter().copied().filter(fits).collect_vec();
        // By itself, a critical is a good one.
        let is_good = |outcome: &Outcome| outcome.is_success() == Some(true);
        if named.iter().any(is_good) && said.iter().all(|clause| self.is_critical(clause)) {
            named.retain(is_good);
        }
        let Some((worst, best)) = named.first().zip(named.last()).filter(|_| !said.is_empty())
        else {
            return Vec::new();
        };

        let onwards = |clause: &Clause| match self.meaning_at(clause.span.clone())? {
            Word::AtLeast | Word::OrMore => Some(&all[worst.index..]),
            Word::AtMost | Word::OrLess => Some(&all[..=best.index]),
            _ => None,
        };
        let asked = draft
            .clauses
            .iter()
            .find_map(onwards)
            .unwrap_or(&named)
            .to_vec();
        draft
            .clauses
            .retain(|clause| !is_name(clause) && onwards(clause).is_none());
        asked
    }

    fn is_critical(&self, clause: &Clause) -> bool {
        matches!(clause.piece, Piece::Rule(Rule::Scale(Scale::Critical)))
            || self.meaning_at(clause.span.clone()) == Some(Word::CriticalRange)
    }

    /// Whether a clause is a part of the outcome's name, in English or in the reply's language.
    fn names(&self, clause: &Clause, outcome: Outcome) -> bool {
        let system = outcome.system;
        let has_word = |word: &str| {
            let name = fold(&self.input.language.plain(&outcome.name()));
            let mut words = outcome.id().split('_').chain(name.split(' '));
            word != "with" && length(word) > 3 && words.contains(&word)
        };
        match (&clause.piece, self.meaning_at(clause.span.clone())) {
            _ if self.is_critical(clause) => has_word("critical"),
            (Piece::Rule(Rule::Failing), _) => outcome.is_success() == Some(false),
            (_, Some(Word::FullSuccess)) => {
                system.is_partial
                    && system
                        .success
                        .is_some_and(|partial| outcome.index > partial)
            }
            // A success is what the odds give anyway, and hits are what the game counts.
            (_, Some(Word::Successes)) => false,
            (Piece::Word(Wording::Plain), _) => {
                let typed = fold(self.input.text(clause.span.clone()));
                let is_unit = Outcome::all_of(system).any(|counted| {
                    counted.id() == <&str>::from(system.unit)
                        && [
                            counted.id(),
                            &fold(&self.input.language.plain(&counted.name())),
                        ]
                        .contains(&typed.as_str())
                });
                !is_unit && typed.split(' ').all(has_word)
            }
            _ => false,
        }
    }
}
