//! Dice that words add to a roll, with no sign: `with bless`, `and a d4`, `and 3d6 sneak`.

use itertools::Itertools;
use tablewright_text::msg;
use tablewright_text::read::Span;

use super::Grammar;
use super::draft::{Draft, Piece, Rule, Term};
use super::parser::Parser;
use super::words::Word;
use crate::error::Error;
use crate::notation::{Body, Notation, Part};
use crate::syntax::{Condition, Die, Expr, Modifier, Operator, Pool};

impl Parser<'_> {
    /// The die of `bless 1d4`, or the one that `with guidance` leaves unsaid.
    pub(super) fn spell_die(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let follows_die = matches!(draft.last(), Some(Piece::Term(term)) if term.is_d4());
        Ok(self
            .attempt(|parser| (draft.has_roll() && !follows_die).then(|| parser.spell(draft))?)
            .map(Piece::Term))
    }

    pub(super) fn spell(&mut self, draft: &Draft) -> Option<Term> {
        let has_and = self.eat(Word::And);
        let is_linked =
            self.input.eat("+") || self.eat_any(&[Word::Among, Word::Plus]).is_some() || has_and;
        self.input.skip_spaces();
        let start = self.input.position;
        let sign = match self.eat_any(&[Word::AddsD4, Word::SubtractsD4])? {
            Word::AddsD4 => Operator::Add,
            _ => Operator::Subtract,
        };
        let name = self.input.typed(start);
        let d4 = Expr::Pool(Pool::plain(1, Die::sided(4)));
        let said = self.attempt(|parser| {
            let sign = parser.sign().unwrap_or(sign);
            parser.input.skip_spaces();
            (parser.dice().ok()?? == d4).then_some(sign)
        });
        let ends_check = sign == Operator::Add
            && matches!(draft.last(), Some(Piece::Term(_)))
            && self.next_is(|next| next.input.peek().is_none() || next.word_here().is_some());
        // A stored macro goes on rolling what it rolled.
        let is_implied = (is_linked || ends_check)
            && !self.is_strict()
            && (draft.is_check()
                || draft.saved_to_hit().is_some()
                || draft
                    .game()
                    .is_some_and(|(_, game)| game.system.damage.is_some()))
            && !self
                .input
                .characters
                .windows(2)
                .any(|pair| matches!(pair, ['d' | 'w', '4']));
        Some(Term {
            sign: Some(said.or(is_implied.then_some(sign))?),
            is_to_hit: true,
            ..Term::of(d4.tagged(name))
        })
    }

    /// Puts a draft after those before it, or into the last if its dice are more of that roll.
    pub(super) fn close(&self, mut draft: Draft, drafts: &mut Vec<Draft>) -> Result<(), Error> {
        let Some(earlier) = drafts.last_mut() else {
            drafts.push(draft);
            return Ok(());
        };
        let first = draft.terms().next().map(|(index, _)| index);
        if self.is_more_of(earlier, &draft)?
            && let Some(Piece::Term(term)) = first.map(|index| &mut draft.clauses[index].piece)
        {
            term.sign = Some(Operator::Add);
            earlier.clauses.append(&mut draft.clauses);
        } else {
            self.beyond_sums_at(draft.span(), msg!("dice-sum-no-several"))?;
            drafts.push(draft);
        }
        Ok(())
    }

    fn is_more_of(&self, earlier: &Draft, later: &Draft) -> Result<bool, Error> {
        let is_dice = |draft: &Draft| draft.game().is_none() && !draft.is_check();
        let Some(and) = later
            .and
            .clone()
            .filter(|_| is_dice(later) && later.source().is_empty())
        else {
            return Ok(false);
        };
        let (is_added, may_be) = if earlier.is_check() {
            let is_d4 =
                later.terms().all(|(_, term)| term.is_d4()) && !self.speaks_of_damage(later);
            let is_said = self.says(later, &[Word::Also, Word::AddsD4])
                || self.grammar() == Grammar::Question;
            (
                self.says(later, &[Word::Boost]) || (is_d4 && is_said),
                is_d4 && !later.has_plain_words(),
            )
        } else if is_dice(earlier) {
            // A critical or a resistance at the end may be for both.
            (
                self.says(later, &[Word::ExtraDamage, Word::Also]),
                later
                    .rules()
                    .any(|(rule, _)| matches!(rule, Rule::Scale(_))),
            )
        } else {
            (false, false)
        };
        if may_be && !is_added {
            let readings = [
                (msg!("dice-reading-add-up"), "+".into()),
                (msg!("dice-reading-separate"), ";".into()),
            ];
            self.ask(self.input.ambiguous_at(and, readings))?;
        }
        Ok(is_added)
    }

    /// In `d8 and d6 keep highest`, the last roll has only one die to keep, so the choice is among them all.
    pub(super) fn question_choice_among(&self, parts: &[Part], span: Span) -> Result<(), Error> {
        let [_, .., last] = parts else { return Ok(()) };
        let lone_die = last
            .plain()
            .and_then(|expr| expr.pools().first().copied())
            .filter(|pool| pool.count == 1);
        let kept =
            lone_die
                .iter()
                .flat_map(|die| &die.modifiers)
                .find_map(|modifier| match modifier {
                    Modifier::Keep(end, 1) => Some(*end),
                    _ => None,
                });
        let rolls: Option<Vec<Expr>> = parts.iter().map(|part| part.plain().cloned()).collect();
        let (Some(end), Some(mut rolls)) = (kept, rolls) else {
            return Ok(());
        };

        let explodes = lone_die.is_some_and(|die| {
            die.modifiers
                .iter()
                .any(|modifier| matches!(modifier, Modifier::Explode(_)))
        });
        for pool in rolls.iter_mut().flat_map(Expr::pools_mut) {
            pool.modifiers
                .retain(|modifier| pool.count > 1 || !modifier.selects());
            if explodes && pool.is_bare() {
                pool.modifiers
                    .push(Modifier::Explode(Condition::Equal(pool.die.high)));
            }
        }
        let separate = rolls.iter().join("; ");
        let best = Part {
            body: Body::Plain(Expr::best(end, 1, rolls)),
            ..last.clone()
        };
        let readings = [
            (
                msg!("dice-reading-among-rolls"),
                Notation::from(best).to_string(),
            ),
            (msg!("dice-reading-separate"), separate),
        ];
        Err(self.input.ambiguous_at(span, readings))
    }

    /// Whether one of the draft's words has one of these meanings.
    pub(super) fn says(&self, draft: &Draft, meanings: &[Word]) -> bool {
        let words = draft
            .clauses
            .iter()
            .filter(|clause| matches!(clause.piece, Piece::Word(_)));
        words
            .filter_map(|word| self.meaning_at(word.span.clone()))
            .any(|word| meanings.contains(&word))
    }
}
