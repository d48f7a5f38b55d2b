//! Plain dice that may be a game's, and a game's number that may be a rival's dice.

use tablewright_text::i18n::{Text, msg};

use super::draft::{Clause, Draft, Piece, Rule, Term, Wording};
use super::game_terms::first_argument;
use super::game_words::longest;
use super::parser::Parser;
use super::reader::Grammar;
use super::targets::in_words;
use crate::Error;
use crate::syntax::Condition;
use crate::systems::{Game, System};

impl Parser<'_> {
    /// In `8 dice shadowrun` and `d8 with wild die`, the game decides what the dice mean.
    pub(super) fn question_late_game(&self, draft: &Draft) -> Result<(), Error> {
        let Some((at, dice)) = draft.terms().next().filter(|_| !draft.has_d20()) else {
            return Ok(());
        };
        let is_tested = self.grammar() == Grammar::Question
            || draft
                .rules()
                .any(|(rule, _)| matches!(rule, Rule::Target(..)));
        let hint = |clause: &Clause, system: &'static System| {
            let rest = &self.input.characters[clause.span.start..];
            let fits = self.grammar() != Grammar::Amount
                && draft.source().is_empty()
                && could_be_roll_of(system, dice);
            let follows_dice = draft
                .clauses
                .get(at + 1)
                .is_some_and(|next| next.span == clause.span);
            let name = if is_tested || (fits && follows_dice) {
                longest(&system.names, rest)
            } else {
                longest(system.sure_names(), rest).filter(|_| fits)
            };
            let length = name.or(longest(&system.telltales, rest).filter(|_| fits))?;
            Some((
                system,
                clause.span.start..clause.span.start + length,
                name.is_some(),
            ))
        };
        let words = draft
            .clauses
            .iter()
            .filter(|clause| matches!(clause.piece, Piece::Word(Wording::Plain | Wording::Remark)));
        let systems = || {
            System::all()
                .iter()
                .filter(|system| system.damage.is_none())
        };
        let mut hints =
            words.flat_map(|word| systems().filter_map(move |system| hint(word, system)));
        let Some((system, span, is_name)) = hints.next() else {
            return Ok(());
        };
        let whole = draft.span();
        let [before, name, after] = [whole.start..span.start, span.clone(), span.end..whole.end]
            .map(|span| self.input.text(span));
        let (as_label, quoted) = self.as_label(span.clone());
        let readings = [
            (
                Text::from(&system.game),
                if is_name {
                    format!("{name} {}{after}", before.trim_end())
                } else {
                    format!("{} {before}{name}{after}", system.id())
                },
            ),
            (as_label, format!("{before}{quoted}{after}")),
        ];
        Err(self.input.ambiguous_at(whole, readings))
    }

    /// In `sr 12 vs 8`, the 8 may be the other side's dice.
    pub(super) fn question_rival_pool(&self, draft: &Draft) -> Result<(), Error> {
        let Some(game) = draft.pool_game().filter(|game| game.target().is_none()) else {
            return Ok(());
        };
        for (rule, span) in draft.rules() {
            if let Rule::Target(Condition::AtLeast(number), _) = rule
                && self.is_bare_versus(span.clone())
            {
                let rival = format!("vs {} {number}", game.system.id());
                let readings = [
                    (msg!("dice-reading-versus"), rival),
                    in_words(Condition::AtLeast(number), ""),
                ];
                return Err(self.input.ambiguous_at(span, readings));
            }
        }
        Ok(())
    }
}

/// Whether a term is what follows the game's name in its rolls: its dice, or else a bonus.
fn could_be_roll_of(system: &'static System, term: &Term) -> bool {
    match system.first() {
        Some(_) => term.has_dice() && first_argument(&Game::new(system), term).is_some(),
        None => system.takes_bonus && term.sign.is_some() && !term.has_dice(),
    }
}
