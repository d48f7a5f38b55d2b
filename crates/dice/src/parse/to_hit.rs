//! Which terms are for an attack's roll to hit, as the die is in `attack +7 2d6+4 +1d4 to hit`.

use tablewright_text::i18n::keyword::Keyword;
use tablewright_text::read::Span;

use super::draft::{Aim, Clause, Draft, Piece, Rule, Wording};
use super::effects::Scope;
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{VOCABULARY, Word};
use crate::bounds::Bounds;
use crate::syntax::{Condition, Die, End, Expr, Modifier, Operator, Pool};
use crate::systems::{Game, Outcome, Role, System};
use crate::{Body, Error, Part};

impl Parser<'_> {
    /// Makes an attack of `+6 to hit ac 16 2d6+4`, with the cursor after its `to hit`. With a comma
    /// and no AC, the bonus and the damage are two rolls.
    pub(super) fn open_attack(&mut self, draft: &mut Draft) {
        let is_bonus = draft
            .terms()
            .next()
            .is_some_and(|(_, term)| term.sign.is_some())
            && !draft.has_d20();
        if draft.game().is_some() || !is_bonus {
            return;
        }
        let (mut has_armour, mut has_break, mut has_damage) = (false, false, false);
        self.next_is(|next| {
            while let Some(c) = next.input.peek().filter(|c| !matches!(c, ';' | '#')) {
                if next.attempt(|next| next.spell(draft)).is_some() {
                    continue;
                }
                has_armour |= next.next_is(|next| {
                    next.eat_any(&[Word::Target, Word::Versus]).is_some() && !next.at_dice()
                });
                has_break |= !has_damage
                    && (matches!(c, ',' | '.')
                        || next.next_is(|next| {
                            next.eat_any(&[Word::And, Word::Then, Word::Versus])
                                .is_some()
                        }));
                let is_signed = next
                    .input
                    .text(0..next.input.position)
                    .trim_end()
                    .ends_with(['+', '-']);
                has_damage |= c != ' '
                    && !is_signed
                    && next.next_is(|next| {
                        next.dice()
                            .is_ok_and(|dice| dice.is_some_and(|dice| !dice.has_d20()))
                    });
                next.input.position += 1;
                next.input
                    .skip_while(|more| c.is_alphanumeric() && more.is_alphanumeric());
            }
            false
        });
        if has_damage && (has_armour || !has_break) {
            draft.make_attack();
        }
    }

    /// Whether the dice after a bonus are an attack's damage, as in `atk +4 dmg 1d6+2` and `+5 ac 15 1d8`.
    pub(super) fn is_attack(&self, draft: &Draft) -> bool {
        let names_armour = draft.rules().any(|(rule, span)| {
            matches!(rule, Rule::Target(_, Aim::Armour))
                && matches!(
                    VOCABULARY.starting(self.input.text(span)),
                    Some((Word::Target, _))
                )
        });
        let counts_attacks = draft.rules().any(|(_, span)| {
            self.input
                .text(span)
                .rsplit(' ')
                .next()
                .and_then(|word| VOCABULARY.meaning_of(word))
                == Some(Word::Attacks)
        });
        names_armour
            || counts_attacks
            || self.says(draft, &[Word::ToHit])
            || self.speaks_of_damage(draft)
    }

    /// Makes an attack of a d20 against an AC, if a natural 1 could reach that or a critical fall short.
    pub(super) fn let_faces_decide(&self, draft: &Draft, part: &mut Part) {
        let is_about_miss = draft.rules().any(|(rule, _)| rule == Rule::Failing);
        let test = if is_about_miss {
            part.test.and_then(Condition::opposite)
        } else {
            part.test
        };
        if let Some(Condition::AtLeast(armour)) = test
            && let Some(attack) = self.as_attack(draft, part, armour)
        {
            part.outcomes = Outcome::all_of(attack.system)
                .filter(|outcome| is_about_miss && outcome.is_success() == Some(false))
                .collect();
            (part.body, part.test, part.critical_from) = (Body::Game(attack), None, None);
            let mut named = draft.clone();
            named.clauses.retain(|clause| {
                !matches!(clause.piece, Piece::Word(Wording::Game(_) | Wording::ToHit))
            });
            part.label = self
                .terms_and_label(&named)
                .1
                .or_else(|| draft.source().last()?.label.clone());
        }
    }

    fn as_attack(&self, draft: &Draft, part: &Part, armour: i64) -> Option<Game> {
        let is_asked =
            self.path.is_empty() && matches!(self.grammar(), Grammar::Whole | Grammar::Question);
        (is_asked && !part.is_summed).then_some(())?;
        let is_armour = |(rule, span): (Rule, Span)| {
            matches!(rule, Rule::Target(..)) && Keyword::Armour.is_in(self.input.text(span))
        };
        (draft.rules().any(is_armour) || self.says(draft, &[Word::ToHit])).then_some(())?;

        let (d20, added) = match part.plain()? {
            Expr::Chain(first, rest) => (&**first, &rest[..]),
            alone => (alone, &[][..]),
        };
        let Expr::Pool(
            pool @ Pool {
                die: Die::D20,
                tally: None,
                ..
            },
        ) = d20
        else {
            return None;
        };
        let edge = match pool.modifiers[..] {
            [] if pool.count == 1 => 0,
            [Modifier::Keep(End::Highest, 1)] => pool.count - 1,
            [Modifier::Keep(End::Lowest, 1)] => 1 - pool.count,
            _ => return None,
        };
        let mut attack = Game::new(System::attack());
        for (sign, term) in added {
            matches!(sign, Operator::Add | Operator::Subtract)
                .then(|| attack.bonus.push(*sign, term.clone()))?;
        }
        for (role, value) in [
            (Role::Target, Some(armour)),
            (Role::Edge, Some(edge)),
            (Role::Critical, part.critical_from),
        ] {
            if let Some(value) = value {
                attack.set(attack.system.with_role(role)?, value).ok()?;
            }
        }
        let bonus = Bounds::of(&attack.bonus_total()).ok()?;
        let hardest = part.last_target.unwrap_or(armour);
        (1 + bonus.max? >= armour || part.critical_from.unwrap_or(20) + bonus.min? < hardest)
            .then_some(attack)
    }

    /// The first roll of a saved attack that has two, with the draft's clauses that are for it.
    pub(super) fn take_saved_to_hit(&self, draft: &mut Draft) -> Result<Option<Part>, Error> {
        let Some(mut own) = draft.saved_to_hit().map(Draft::after) else {
            return Ok(None);
        };
        self.question_distant_denial(draft)
            .or_else(|question| self.ask(question))?;
        own.clauses.extend(
            draft
                .clauses
                .extract_if(.., |clause| match &clause.piece {
                    Piece::Term(term) => term.is_to_hit,
                    Piece::Argument(..)
                    | Piece::Word(Wording::ToHit)
                    | Piece::Rule(
                        Rule::Edge(_) | Rule::CriticalFrom(_) | Rule::Target(_, Aim::Armour),
                    ) => true,
                    _ => false,
                })
                .filter(|clause| !clause.is_word()),
        );
        (own.clauses.len() > 1)
            .then(|| self.build(&own, &Scope::All))
            .transpose()
    }

    /// Marks the terms that `to hit` follows, back to a sign after a space, and the die of a blessing.
    pub(super) fn mark_to_hit(&self, draft: &mut Draft) {
        let is_spell = |word| matches!(word, Some(Word::AddsD4 | Word::SubtractsD4));
        for index in 0..draft.clauses.len() {
            let next = draft.clauses.get(index + 1);
            let is_said =
                next.is_some_and(|next| matches!(next.piece, Piece::Word(Wording::ToHit)));
            let span = draft.clauses[index].span.clone();
            let names_spell = is_spell(next.and_then(|next| self.meaning_at(next.span.clone())))
                || self.named.iter().any(|(at, name, _)| {
                    span.contains(at) && is_spell(VOCABULARY.meaning_of(name))
                });
            let is_d4 = draft.clauses[index].term().is_some_and(|term| term.is_d4());
            if !(is_said || (names_spell && is_d4)) {
                continue;
            }
            let mut signed = draft.clauses[..=index]
                .iter()
                .rev()
                .take_while(|clause| clause.term().is_some_and(|term| term.sign.is_some()));
            let apart = signed.position(|clause| {
                !is_said || self.input.char_at(clause.span.start.wrapping_sub(1)) == Some(' ')
            });
            for clause in apart.map_or(&mut [][..], |more| &mut draft.clauses[index - more..=index])
            {
                if let Piece::Term(term) = &mut clause.piece {
                    term.is_to_hit = true;
                }
            }
        }
    }
}

impl Draft {
    pub(super) fn make_attack(&mut self) {
        let start = self.span().start;
        self.clauses.insert(
            0,
            Clause {
                piece: Piece::Game(Game::new(System::attack()), Vec::new()),
                span: start..start,
            },
        );
    }
}
