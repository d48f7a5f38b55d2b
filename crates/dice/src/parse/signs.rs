//! Dice that follow other dice or a bonus with no sign between them.

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::read::Span;

use super::draft::{Clause, Draft, Piece, Term, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{VOCABULARY, Word};
use crate::Error;
use crate::syntax::{Expr, Operator, Pool};

impl Parser<'_> {
    /// Every term but the first needs a sign. A d20 may follow its bonus, as in `+5 d20`.
    pub(super) fn require_signs(&self, draft: &mut Draft) -> Result<(), Error> {
        let terms: Vec<(usize, &Term)> = draft.terms().collect();
        let Some(place) = terms
            .iter()
            .skip(1)
            .position(|(_, term)| term.sign.is_none())
        else {
            return Ok(());
        };
        let (index, term) = terms[place + 1];
        let follows_bonus = terms[..=place].iter().all(|(_, earlier)| {
            (earlier.sign.is_some() || earlier.is_bonus) && !earlier.first.has_d20()
        });
        let is_blessing = term.is_d4()
            && draft
                .clauses
                .iter()
                .any(|clause| self.meaning_at(clause.span.clone()) == Some(Word::AddsD4));
        // `1d8 slashing 2d6 fire` is one blow.
        let is_type = |clause: &Clause| matches!(clause.piece, Piece::Word(Wording::DamageType));
        let is_typed = is_type(&draft.clauses[index - 1])
            && draft.clauses.get(index + 1).is_some_and(is_type)
            && !draft.is_check();
        let is_boost =
            draft.is_check() && place + 2 == terms.len() && self.says(draft, &[Word::Boost]);
        if (follows_bonus && term.first.has_d20()) || is_blessing || is_boost || is_typed {
            if let Piece::Term(term) = &mut draft.clauses[index].piece {
                term.sign = Some(Operator::Add);
            }
            return self.require_signs(draft);
        }
        let loose = terms[place + 1..]
            .iter()
            .filter(|(_, term)| term.sign.is_none())
            .map(|&(index, _)| draft.clauses[index].span.clone())
            .collect_vec();
        let could_be_attack = follows_bonus && self.grammar() != Grammar::Amount;
        // A lone d4 may be a blessing.
        let is_lone_d4 = term.is_d4() && place + 2 == terms.len() && !self.speaks_of_damage(draft);
        // In `dagger +5 1d4+3`, each roll has its bonus.
        let has_own_bonus = terms
            .get(place + 2)
            .is_some_and(|(_, next)| !next.has_dice());
        if could_be_attack
            && loose.len() == 1
            && !is_lone_d4
            && (has_own_bonus || self.is_attack(draft))
        {
            draft.make_attack();
            return Ok(());
        }
        Err(self.question_gaps(draft, &loose, could_be_attack))
    }

    /// Asks how the terms at these places join the roll. One answer settles them all.
    fn question_gaps(&self, draft: &Draft, loose: &[Span], could_be_attack: bool) -> Error {
        let span = loose[0].start..loose[loose.len() - 1].end;
        let typed = self.input.text(span.clone());
        let terms: Vec<(usize, &Term)> = draft.terms().collect();
        let place = terms
            .iter()
            .skip(1)
            .take_while(|(_, term)| term.sign.is_some())
            .count();
        let (_, term) = terms[place + 1];
        let marked = |mark: &str| {
            let ends = loose[1..].iter().map(|next| next.start).chain([span.end]);
            loose
                .iter()
                .zip(ends)
                .map(|(term, end)| format!("{mark} {}", self.input.text(term.start..end)))
                .join("")
        };
        // In `2d6 between 5 and 9 twice`, the span is the question, and no die.
        if self.grammar() == Grammar::Question
            && matches!(VOCABULARY.starting(typed), Some((Word::Between, _)))
        {
            return self.not_supported(span);
        }
        let mut readings = vec![
            (msg!("dice-reading-add-up"), marked("+")),
            (msg!("dice-reading-separate"), marked(";")),
        ];
        if could_be_attack {
            readings.insert(
                0,
                (msg!("dice-reading-attack"), ["to", "hit", typed].join(" ")),
            );
        }
        // In `2d20+5 d1`, the die is more likely Dice Maiden's way to drop one.
        if let Expr::Pool(Pool { count: 1, die, .. }) = &term.first
            && typed.starts_with('d')
            && terms[0]
                .1
                .first
                .pools()
                .iter()
                .any(|pool| pool.count > die.high)
        {
            readings.insert(
                0,
                (
                    msg!("dice-reading-drop", count = die.high),
                    format!("dl{}", die.high),
                ),
            );
        }
        if !terms[0].1.source.is_empty() && place == 0 {
            let whole = draft.clauses[terms[0].0].span.start..span.end;
            let (meaning, name) = self.as_label(draft.clauses[terms[0].0].span.clone());
            let between = self
                .input
                .text(draft.clauses[terms[0].0].span.end..span.end);
            readings = readings
                .into_iter()
                .map(|(meaning, after)| {
                    (
                        meaning,
                        format!("{}{after}", self.input.text(whole.start..span.start)),
                    )
                })
                .collect();
            readings.push((meaning, format!("{name}{between}")));
            return self.input.ambiguous_at(whole, readings);
        }
        self.input
            .ambiguous_at(span, readings)
            .reworded(msg!("dice-operator-missing"))
    }
}
