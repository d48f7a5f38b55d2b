//! Words and numbers that no sign ties to the roll. Each gets its place, or is asked about.

use tablewright_text::fold;
use tablewright_text::i18n::msg;

use super::draft::{Break, Clause, Draft, Piece, Rule, Term, Wording, sum_of};
use super::parser::Parser;
use super::reader::Grammar;
use super::targets::in_words;
use super::words::{Word, is_free_name};
use crate::Error;
use crate::syntax::{Condition, Die, Expr, Operator, Pool};

impl Parser<'_> {
    /// Refuses words that stand where a term must.
    pub(super) fn require_terms(&self, draft: &Draft) -> Result<(), Error> {
        let is_plain_word = |clause: &&Clause| matches!(clause.piece, Piece::Word(Wording::Plain));
        if let Some((index, _)) = draft.waiting_sign() {
            let word = draft
                .clauses
                .get(index + 1)
                .unwrap_or(&draft.clauses[index]);
            let mut error = self.unknown_name(word.span.clone());
            // It may be a rider that has no dice, as in `1d6+3 plus Sticky`.
            let rider = draft.clauses[index].span.start..word.span.end;
            if draft.has_roll()
                && self
                    .input
                    .char_at(rider.start)
                    .is_some_and(char::is_alphabetic)
            {
                error.readings.extend(
                    self.input
                        .ambiguous_at(rider.clone(), [self.as_label(rider)])
                        .readings,
                );
            }
            return Err(error);
        }
        let first_roll = draft
            .clauses
            .iter()
            .position(|clause| matches!(clause.piece, Piece::Term(_) | Piece::Game(..)));
        let leading = draft.clauses[..first_roll.unwrap_or(draft.clauses.len())]
            .iter()
            .filter(is_plain_word);
        // `attack` and its like could never be macros.
        let mut missing = leading.filter(|clause| {
            first_roll.is_none() || is_free_name(&fold(self.input.text(clause.span.clone())))
        });
        // `str+1d6` adds to a macro that is missing, unless it is a check.
        let is_added_to = self.grammar() == Grammar::Amount
            && draft
                .terms()
                .next()
                .is_some_and(|(_, term)| term.sign.is_some());
        if (first_roll.is_none() || self.is_strict() || is_added_to)
            && let Some(word) = missing.next()
        {
            let mut error = self.unknown_name(word.span.clone());
            if first_roll.is_none()
                && self.grammar() == Grammar::Whole
                && self.path.is_empty()
                && error.readings.is_empty()
            {
                let start = draft.span().start;
                error.readings = self
                    .input
                    .ambiguous_at(
                        start..start,
                        [(msg!("dice-reading-roll", dice = "1d20"), "1d20 ".into())],
                    )
                    .readings;
            }
            return Err(error);
        }
        if first_roll.is_none() && !draft.has_edge() {
            return Err(self
                .input
                .invalid_at(draft.span(), msg!("dice-nothing-to-roll")));
        }
        Ok(())
    }

    /// Decides of each bare number beside dice whether it is part of the label, as in `goblin 2`.
    pub(super) fn settle_numbers(&self, draft: &mut Draft) -> Result<(), Error> {
        let bare: Vec<usize> = draft
            .terms()
            .filter(|(_, term)| term.is_bare_number())
            .map(|(index, _)| index)
            .collect();
        for index in bare {
            let is_word = |index: Option<usize>| {
                index
                    .and_then(|index| draft.clauses.get(index))
                    .is_some_and(Clause::is_word)
            };
            let (after_word, before_word) =
                (is_word(index.checked_sub(1)), is_word(Some(index + 1)));
            let is_first = draft
                .terms()
                .next()
                .is_some_and(|(first, _)| first == index);
            let next = draft.terms().find(|(other, _)| *other > index);
            let is_in_sum = match next {
                // In `goblin 2 +3`, the space sets the bonus apart from the name.
                Some((at, next)) if next.sign.is_some() => {
                    !(after_word
                        && !next.has_dice()
                        && self.input.is_set_apart(draft.clauses[at].span.start))
                }
                next => next.is_none(),
            };
            let is_games_own = draft.game().is_some_and(|(at, _)| {
                let before = Draft {
                    clauses: draft.clauses[..index].to_vec(),
                    ..Draft::default()
                };
                at < index
                    && (is_first
                        || (before.awaits_damage()
                            && next.is_none_or(|(_, next)| next.sign.is_some())))
            });
            // In `3 pbta +1`, it is no bonus.
            let leads_game = draft.game().is_some_and(|(at, game)| {
                index == 0 && index < at && game.system.first().is_none()
            });
            if (is_first
                && !leads_game
                && (is_in_sum || self.grammar() == Grammar::Amount && before_word))
                || is_games_own
            {
                continue;
            }
            if leads_game || self.is_doubtful(draft, index, is_first) {
                self.ask(self.question_number(draft, index))?;
            }
            draft.clauses[index].piece = Piece::Word(Wording::Plain);
        }
        Ok(())
    }

    /// Whether a bare number that is in no sum may be more than part of a label.
    fn is_doubtful(&self, draft: &Draft, index: usize, is_first: bool) -> bool {
        let word = |index: usize| draft.clauses.get(index).filter(|clause| clause.is_word());
        let (before, after) = (word(index.wrapping_sub(1)), word(index + 1));
        let means = |clause: &Clause, words: &[Word]| {
            clause.is_word()
                && self
                    .meaning_at(clause.span.clone())
                    .is_some_and(|word| words.contains(&word))
        };
        let is_bare_d20 = draft.terms().all(|(other, term)| {
            other == index || term.expr() == Expr::Pool(Pool::plain(1, Die::D20))
        });
        // It may count rolls, or be the bonus of `d20 stealth 5`.
        let is_for_dice = draft.game().is_none() && (index == 0 || (is_bare_d20 && !is_first));
        // No goblin is numbered 14, and none follows `a`. A lower number may be a target in `vs zorp 5`,
        // and be added in `and zorp 3`.
        let lowest = match draft
            .clauses
            .get(index.wrapping_sub(2))
            .map(|clause| &clause.piece)
        {
            Some(Piece::Break(Break::And)) => 1,
            Some(Piece::Break(Break::Versus)) => 4,
            _ => 10,
        };
        let is_figure = before
            .filter(|_| {
                if is_first {
                    draft.is_rival
                } else {
                    after.is_none()
                }
            })
            .is_some_and(|before| {
                draft.clauses[index].term().is_some_and(
                    |term| matches!(term.first, Expr::Number(number) if number >= lowest),
                ) || means(before, &[Word::Article])
            });
        // In `revolver 3 shots`, it may count a saved roll. So it may in `3 darts 1d4+1 each`.
        let may_count = (before.is_none() && !draft.source().is_empty())
            || (after.is_some() && self.says(draft, &[Word::Each]));
        // As a plural, or beside `or` or `is`, it is no name's.
        let is_loaded = after.is_some_and(|after| self.input.text(after.span.clone()) == "s")
            || draft.clauses[index.saturating_sub(1)..]
                .iter()
                .take(3)
                .any(|clause| means(clause, &[Word::Or, Word::Is, Word::HowMany]));
        // In `d20+2 for those 4 skeletons` and `2d6 for each of 3 traps`, each may have a roll.
        let is_check = draft.is_check()
            || (is_first
                && draft
                    .terms()
                    .nth(1)
                    .is_some_and(|(_, bonus)| bonus.sign.is_some()));
        let is_plural = after.is_some_and(|noun| self.input.text(noun.span.clone()).ends_with('s'));
        let is_crowd = after.is_some()
            && draft.clauses[index]
                .term()
                .is_some_and(|term| matches!(term.first, Expr::Number(2..)))
            && (self.says(draft, &[Word::EachOf])
                || (is_check
                    && (is_plural
                        || before.is_some_and(|before| {
                            means(before, &[Word::The, Word::Of, Word::Event])
                        }))));
        // In `vtm dex 3 stealth 2`, both are dice.
        let is_second_trait = before.is_some()
            && draft.pool_game().is_some()
            && draft
                .terms()
                .next()
                .is_some_and(|(first, _)| word(first.wrapping_sub(1)).is_some());
        before.or(after).is_none()
            || is_for_dice
            || is_crowd
            || is_second_trait
            || is_figure
            || may_count
            || is_loaded
    }

    fn question_number(&self, draft: &Draft, index: usize) -> Error {
        let span = draft.clauses[index].span.clone();
        let typed = self.input.text(span.clone());
        let mut readings = Vec::new();
        if index == 0 && self.grammar() == Grammar::Question {
            readings.push((
                msg!("dice-reading-target", number = typed),
                format!("at least {typed}"),
            ));
        }
        if index > 0 {
            readings.push((
                msg!("dice-reading-add", number = typed),
                format!("+{typed}"),
            ));
            readings.push((
                msg!("dice-reading-target", number = typed),
                format!("dc {typed}"),
            ));
        }
        if draft.terms().all(|(_, term)| !term.first.has_d20()) {
            readings.push((
                msg!("dice-reading-bound"["exactly"], number = typed),
                format!("exactly {typed}"),
            ));
        }
        if let Some(Term {
            first: Expr::Number(count @ 2..),
            ..
        }) = draft.clauses[index].term()
            && *count <= self.limits.roll_repeats
        {
            readings.push((
                msg!("dice-reading-repeat", count = *count),
                format!("{count}x"),
            ));
        }
        readings.push(self.as_label(span.clone()));
        self.input.ambiguous_at(span, readings)
    }

    /// Nobody rolls `3 zorp` or `1-100` to learn 3 or -99.
    pub(super) fn question_constant(&self, draft: &mut Draft) -> Result<(), Error> {
        let terms: Vec<(usize, &Term)> = draft.terms().collect();
        let (Some(&(first, term)), Some(&(last, _))) = (terms.first(), terms.last()) else {
            return Ok(());
        };
        if !term.is_bare_number() || terms.iter().any(|(_, term)| term.has_dice()) {
            return Ok(());
        }
        let span = draft.clauses[first].span.start..draft.clauses[last].span.end;
        let typed = self.input.text(span.clone());
        if draft.has_edge() {
            // In `15 with advantage`, the number may be what is needed.
            if let Expr::Number(number) = term.first
                && self.grammar() == Grammar::Question
                && !draft
                    .rules()
                    .any(|(rule, _)| matches!(rule, Rule::Target(..)))
            {
                let as_bonus = (
                    msg!("dice-reading-add", number = typed),
                    format!("+{typed}"),
                );
                self.ask(
                    self.input
                        .ambiguous_at(span, [in_words(Condition::AtLeast(number), ""), as_bonus]),
                )?;
            }
            if let Piece::Term(term) = &mut draft.clauses[first].piece {
                term.sign = Some(Operator::Add);
            }
            return Ok(());
        }
        if self.input.char_at(span.start) == Some('(')
            || matches!(self.grammar(), Grammar::Sums | Grammar::Amount)
            || span.is_empty()
        {
            return Ok(());
        }
        let only_arithmetic = (msg!("dice-reading-arithmetic"), format!("({typed})"));
        let sum = sum_of(terms.iter().map(|(_, term)| *term));
        let has_words = draft
            .clauses
            .iter()
            .any(|clause| matches!(clause.piece, Piece::Word(_) | Piece::Rule(Rule::Target(..))));
        let rolling = |dice: String| (msg!("dice-reading-roll", dice = &dice), dice);
        let readings = match (sum.as_span(), &sum) {
            (Some((low, high)), _) => vec![
                (
                    msg!("dice-reading-span", low = low, high = high),
                    Expr::spanning(low, high).to_string(),
                ),
                only_arithmetic,
            ],
            (None, Expr::Number(number)) if has_words => {
                vec![
                    rolling(format!("1d20+{number}")),
                    rolling(format!("{number}d6")),
                    rolling(format!("1d{number}")),
                    only_arithmetic,
                ]
            }
            // `2 goblins +7` counts rolls.
            _ if draft.clauses[first + 1..]
                .first()
                .is_some_and(Clause::is_word)
                && last > first =>
            {
                let count = self.input.text(draft.clauses[first].span.clone());
                let rest = self.input.text(draft.clauses[first].span.end..span.end);
                vec![
                    (
                        msg!("dice-reading-repeat", count = count),
                        format!("{count}x{rest}"),
                    ),
                    only_arithmetic,
                ]
            }
            _ => return Ok(()),
        };
        self.ask(self.input.ambiguous_at(span, readings))
    }
}
