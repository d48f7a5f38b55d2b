//! Rolls that are valid as they stand, but that nobody is likely to mean.

use itertools::Itertools;
use tablewright_text::fold;
use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::{Common, Scanner, Span, number};

use super::counts::is_plural_face;
use super::draft::{Aim, Clause, Draft, Piece, Rule, Selection, Term, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::suspects::keep_or_drop;
use super::words::{VOCABULARY, Word};
use crate::bounds::Bounds;
use crate::syntax::{Condition, Die, Expr, Modifier, Operator, Pool};
use crate::systems::System;
use crate::{Body, Error, Part};

/// No check with a d20 has a lower target.
const EASIEST_CHECK: i64 = 5;

impl Parser<'_> {
    /// Asks about words that may have been meant as more than a label.
    pub(super) fn question_words(&self, draft: &Draft) -> Result<(), Error> {
        self.question_distant_denial(draft)?;
        self.question_event(draft)?;
        self.question_unsaid_die(draft)?;
        self.question_unknown_verb(draft)?;
        self.question_bonus_to_attack(draft)?;
        self.question_rival_pool(draft)?;
        if draft.game().is_none() {
            self.question_bonus_said_twice(draft)?;
            self.question_late_game(draft)?;
            self.question_save_in_damage(draft)?;
            self.question_loss_by_outcome(draft)?;
            self.question_bonus_in_damage(draft)?;
        }
        Ok(())
    }

    /// Asks about a roll that is not likely to be all that its words mean.
    pub(super) fn question_roll(&self, draft: &Draft, part: &Part) -> Result<(), Error> {
        self.question_scope(draft, part)?;
        self.question_counted_rivals(draft, part)
    }

    /// In a question about chances, `doubles`, `6 or 8` and `but` are the question.
    fn question_event(&self, draft: &Draft) -> Result<(), Error> {
        if self.grammar() != Grammar::Question {
            return Ok(());
        }
        let is_attacks = draft.repeats() > 1
            && draft
                .game()
                .is_some_and(|(_, game)| game.system.damage.is_some());
        let is_event = |clause: &Clause| {
            let typed = self.input.text(clause.span.clone());
            let is_battle = System::all()
                .iter()
                .any(|system| system.is_battle && system.names.contains(&fold(typed)));
            let is_number = typed.starts_with(char::is_numeric)
                || is_plural_face(typed)
                || number::alone(typed, self.input.language).is_some_and(|number| number > 1);
            // Before dice, `no` is Portuguese for `on the`.
            let leads_dice = draft.terms().any(|(index, term)| {
                term.has_dice() && draft.clauses[index].span.start == clause.span.end + 1
            });
            let is_denial = !leads_dice
                && Scanner::new(typed, self.input.language).eat_common(&[
                    Common::Not,
                    Common::Without,
                    Common::NotAfter,
                ]);
            matches!(
                clause.piece,
                Piece::Word(Wording::Plain | Wording::Game(_) | Wording::Denial)
            ) && (is_battle
                || is_number
                || is_denial
                || (self.meaning_at(clause.span.clone()) == Some(Word::Each) && !is_attacks)
                || matches!(
                    self.meaning_at(clause.span.clone()),
                    Some(
                        Word::Event
                            | Word::EachOf
                            | Word::PlusBeforeTerm
                            | Word::SnakeEyes
                            | Word::Boxcars
                            | Word::Alike
                            | Word::InARow
                            | Word::Doubles
                            | Word::Triples
                            | Word::Straight
                    )
                ))
        };
        let mut runs = draft
            .clauses
            .split(|clause| !matches!(clause.piece, Piece::Word(_)));
        let Some(words @ [first, ..]) = runs.find(|words| words.iter().any(is_event)) else {
            return Ok(());
        };
        let span = first.span.start..words.last().unwrap_or(first).span.end;
        let problem = msg!(
            "odds-label-unread",
            label = Text::quoted(self.input.text(span.clone()))
        );
        Err(self
            .input
            .ambiguous_at(span.clone(), [self.as_label(span)])
            .reworded(problem))
    }

    /// In `4d6 and chuck the lowest`, the word that is not known may be a `drop`.
    fn question_unknown_verb(&self, draft: &Draft) -> Result<(), Error> {
        let starts_with = |clause: &Clause| {
            VOCABULARY
                .starting(self.input.text(clause.span.clone()))
                .map(|(word, _)| word)
        };
        for (index, place) in draft.clauses.iter().enumerate() {
            if !matches!(place.piece, Piece::Rule(Rule::Select(Selection::Keep(..))))
                || self
                    .input
                    .text(place.span.clone())
                    .split(' ')
                    .any(|word| VOCABULARY.meaning_of(word) == Some(Word::Keep))
                || starts_with(place) == Some(Word::Keep)
            {
                continue;
            }
            let verb = draft.clauses[..index]
                .iter()
                .rfind(|clause| starts_with(clause) != Some(Word::The));
            if let Some(verb) = verb.filter(|verb| {
                matches!(verb.piece, Piece::Word(Wording::Plain))
                    && matches!(starts_with(verb), None | Some(Word::Drop))
            }) && draft.terms().any(|(term, _)| term < index)
            {
                let readings = keep_or_drop(self.input.text(place.span.clone()));
                return Err(self
                    .input
                    .ambiguous_at(verb.span.start..place.span.end, readings));
            }
        }
        Ok(())
    }

    /// After a saved attack, a loose `+2` or `+1d4` is as likely to be for the roll to hit.
    fn question_bonus_to_attack(&self, draft: &Draft) -> Result<(), Error> {
        let is_attack = draft.game().is_some_and(|(_, game)| game.damage.is_some())
            || draft.saved_to_hit().is_some();
        for (index, term) in draft.terms().filter(|_| is_attack) {
            let span = draft.clauses[index].span.clone();
            let is_bonus = matches!(term.first, Expr::Number(_)) || term.is_d4();
            let is_named = draft.clauses.get(index + 1).is_some_and(Clause::is_word)
                || self.named.iter().any(|(at, ..)| span.contains(at));
            if is_bonus
                && term.sign.is_some()
                && !term.is_to_hit
                && !is_named
                && self.input.char_at(span.start.wrapping_sub(1)) == Some(' ')
            {
                let typed = self.input.text(span.clone());
                let readings = [
                    (
                        msg!("dice-to-hit", roll = typed),
                        [typed, "to", "hit"].join(" "),
                    ),
                    (msg!("dice-damage", roll = typed), format!("{typed} damage")),
                ];
                return Err(self.input.ambiguous_at(span, readings));
            }
        }
        Ok(())
    }

    /// Whether a target is only a `vs` and its number.
    pub(super) fn is_bare_versus(&self, target: Span) -> bool {
        self.input
            .text(target)
            .split(' ')
            .dropping_back(1)
            .exactly_one()
            .is_ok_and(|word| VOCABULARY.meaning_of(word) == Some(Word::Versus))
    }

    /// `stealth +5`, from someone whose Stealth is +5, may only say so.
    fn question_bonus_said_twice(&self, draft: &Draft) -> Result<(), Error> {
        let Some(((at, saved), (index, added))) = draft.terms().collect_tuple() else {
            return Ok(());
        };
        let (name, bonus) = (
            draft.clauses[at].span.clone(),
            draft.clauses[index].span.clone(),
        );
        let value = |term: &Term| {
            Bounds::of(&term.leading())
                .ok()?
                .min
                .filter(|_| !term.has_dice())
        };
        let is_typed = added.sign.is_some()
            && self.input.is_set_apart(bonus.start)
            && !self.input.text(bonus.clone()).contains(char::is_alphabetic);
        if !saved.is_bonus || !is_typed || value(saved).is_none() || value(saved) != value(added) {
            return Ok(());
        }
        let [name_typed, bonus_typed] =
            [name.clone(), bonus.clone()].map(|span| self.input.text(span));
        let between = self.input.text(name.end..bonus.start).trim_end();
        let readings = [
            (
                msg!("dice-reading-macro", name = name_typed),
                format!("{name_typed}{between}"),
            ),
            (
                msg!("dice-reading-add", number = bonus_typed),
                format!("{name_typed}{bonus_typed}{between}"),
            ),
        ];
        Err(self.input.ambiguous_at(name.start..bonus.end, readings))
    }

    /// In `d20+5, 1d8+3 +1d4 to hit`, the die stands in the wrong roll.
    fn question_bonus_in_damage(&self, draft: &Draft) -> Result<(), Error> {
        let is_damage = !draft.has_d20()
            && draft
                .terms()
                .next()
                .is_some_and(|(_, term)| term.sign.is_none() && !term.is_bonus);
        let stray = draft.terms().find(|(_, term)| {
            term.is_to_hit && is_damage && (draft.span().start > 0 || self.speaks_of_damage(draft))
        });
        let said = stray.and_then(|(index, _)| {
            draft.clauses[index..]
                .iter()
                .find(|clause| matches!(clause.piece, Piece::Word(Wording::ToHit)))
                .map(|words| draft.clauses[index].span.start..words.span.end)
        });
        said.map_or(Ok(()), |span| Err(self.not_for_this_roll(span)))
    }

    /// In `8d6 vs 3 goblins`, the number is no target.
    fn question_counted_rivals(&self, draft: &Draft, part: &Part) -> Result<(), Error> {
        let Some((expr, test @ Condition::AtLeast(number))) = part.plain().zip(part.test) else {
            return Ok(());
        };
        for (target, noun) in draft.clauses.iter().tuple_windows() {
            let is_versus = matches!(target.piece, Piece::Rule(Rule::Target(..)))
                && self.is_bare_versus(target.span.clone());
            if is_versus
                && matches!(noun.piece, Piece::Word(Wording::Plain))
                && (Bounds::of(expr)?.guarantees(test)
                    || (expr.has_d20() && number < EASIEST_CHECK))
            {
                let span = target.span.start..noun.span.end;
                let as_target = format!("at least {number} {}", self.input.text(noun.span.clone()));
                return Err(self.input.ambiguous_at(
                    span.clone(),
                    [
                        self.as_label(span),
                        (msg!("dice-reading-target", number = number), as_target),
                    ],
                ));
            }
        }
        Ok(())
    }

    /// In `3x d20+5 take the highest`, each roll has only one die to take, so the choice is among the
    /// rolls. In `3x 4d6kh3 take the highest`, it could be either.
    pub(super) fn keep_among_repeats(&self, draft: &Draft, part: &mut Part) -> Result<(), Error> {
        let Some(mut expr) = part
            .plain()
            .filter(|_| {
                (2..=self.limits.roll_repeats).contains(&part.repeats) && self.path.is_empty()
            })
            .cloned()
        else {
            return Ok(());
        };
        let is_in_words = self
            .input
            .text(draft.span())
            .split([' ', ',', '.'])
            .any(|word| {
                matches!(
                    VOCABULARY.meaning_of(word),
                    Some(Word::Highest | Word::Lowest | Word::Greater | Word::Lesser)
                )
            });
        let Some(pool) = expr
            .pools_mut()
            .into_iter()
            .exactly_one()
            .ok()
            .filter(|_| is_in_words)
        else {
            return Ok(());
        };
        let Some(Modifier::Keep(end, count)) = pool.modifiers.pop() else {
            return Ok(());
        };
        let is_one_die = pool.count == 1 && count == 1 && pool.is_bare();
        if pool.count > count && !pool.modifiers.iter().any(|modifier| modifier.selects()) {
            return Ok(());
        }
        if is_one_die {
            (pool.count, pool.modifiers) = (part.repeats, vec![Modifier::Keep(end, 1)]);
            (part.repeats, part.body) = (1, Body::Plain(expr));
            return Ok(());
        }
        let best = Expr::best(end, count as usize, vec![expr; part.repeats as usize]);
        let readings = [
            (
                msg!("dice-reading-among-rolls"),
                Part {
                    repeats: 1,
                    body: Body::Plain(best),
                    ..part.clone()
                },
            ),
            (msg!("dice-reading-in-each-roll"), part.clone()),
        ];
        Err(self.question_parts(draft, draft.span(), readings))
    }

    /// `d20+5 bless` has no die for the spell.
    fn question_unsaid_die(&self, draft: &Draft) -> Result<(), Error> {
        let mut dice = draft.terms().flat_map(|(_, term)| term.first.pools());
        let is_missing = match draft.game() {
            Some((_, game)) => {
                game.system.damage.is_some()
                    && !draft.terms().any(|(_, term)| term.is_to_hit)
                    && !dice.any(|pool| *pool == Pool::plain(1, Die::sided(4)))
            }
            None => dice.all(|pool| pool.die == Die::D20),
        };
        if !is_missing {
            return Ok(());
        }
        for clause in draft
            .clauses
            .iter()
            .filter(|clause| matches!(clause.piece, Piece::Word(Wording::Plain)))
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

    pub(super) fn speaks_of_damage(&self, draft: &Draft) -> bool {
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
