//! A question about one of a game's own outcomes: `blades 3 crit`, `pbta +1 miss`, `sw d8 raise`.

use itertools::Itertools;
use tablewright_text::fold;

use super::Grammar;
use super::draft::{Clause, Draft, Piece, Rule, Scale, Wording};
use super::parser::Parser;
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
        let has_word = |outcome: &Outcome, word: &str| {
            outcome
                .id()
                .split('_')
                .any(|own| own == word && own != "with" && own.len() > 3)
        };
        let names = |clause: &Clause, outcome: &Outcome| match clause.piece {
            Piece::Rule(Rule::Failing) => outcome.is_success() == Some(false),
            Piece::Rule(Rule::Scale(Scale::Critical)) => has_word(outcome, "critical"),
            Piece::Word(Wording::Plain) => {
                let typed = fold(self.input.text(clause.span.clone()));
                // A success is what the odds give anyway.
                !typed.starts_with("success")
                    && typed.split(' ').all(|word| {
                        has_word(
                            outcome,
                            match word {
                                "crit" => "critical",
                                "fail" => "failure",
                                word => word,
                            },
                        )
                    })
            }
            _ => false,
        };
        let is_name = |clause: &Clause| all.iter().any(|outcome| names(clause, outcome));
        let said = draft
            .clauses
            .iter()
            .filter(|clause| is_name(clause))
            .collect_vec();
        let mut named = all
            .iter()
            .copied()
            .filter(|outcome| !said.is_empty() && said.iter().all(|clause| names(clause, outcome)))
            .collect_vec();
        // By itself, a critical is a good one.
        if named
            .iter()
            .any(|outcome| outcome.is_success() == Some(true))
            && said.iter().all(|clause| !clause.is_word())
        {
            named.retain(|outcome| outcome.is_success() == Some(true));
        }
        if !named.is_empty() {
            draft.clauses.retain(|clause| !is_name(clause));
        }
        named
    }
}
