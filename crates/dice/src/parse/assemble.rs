//! The second step: putting the pieces of one roll together, in whatever order they came.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;

use super::draft::{Aim, Draft, Many, Piece, Rule, Scale, Term, Wording, sum_of};
use super::effects::Scope;
use super::game_terms::demote_game;
use super::parser::Parser;
use super::reader::Grammar;
use crate::bounds::Bounds;
use crate::notation::{Body, Notation, Part};
use crate::syntax::{Condition, Die, Expr, Operator, Pattern, Pool};
use crate::{Error, ErrorKind};

impl Parser<'_> {
    /// One roll, or more if it starts with a macro that has several.
    pub(super) fn assemble(&mut self, mut draft: Draft) -> Result<Vec<Part>, Error> {
        demote_game(&mut draft);
        if self.grammar() == Grammar::Question {
            ask_for_critical(&mut draft);
        }
        let outcomes = self.take_outcomes(&mut draft);
        imply_dice(&mut draft);
        self.require_terms(&draft)?;
        self.settle_counts(&mut draft)?;
        self.settle_numbers(&mut draft)?;
        self.settle_dice_said_twice(&mut draft)
            .or_else(|question| self.ask(question))?;
        self.settle_save(&mut draft);
        self.settle_reasons(&mut draft)
            .or_else(|question| self.ask(question))?;
        self.mark_to_hit(&mut draft);
        let to_hit = self.take_saved_to_hit(&mut draft)?;
        if draft.game().is_none() {
            self.require_signs(&mut draft)?;
            self.question_constant(&mut draft)?;
        }
        self.question_words(&draft)
            .or_else(|question| self.ask(question))?;
        let mut part = self.build(&draft, &Scope::All)?;
        part.outcomes = outcomes;
        part.last_target = self
            .last_target
            .filter(|(at, _)| draft.span().contains(at))
            .map(|(_, last)| last);
        self.keep_among_repeats(&draft, &mut part)?;
        self.question_roll(&draft, &part)
            .or_else(|question| self.ask(question))?;
        self.bonus = self.unsaid_d20(&draft, &part);
        self.let_faces_decide(&draft, &mut part);

        let mut parts = draft.source().to_vec();
        parts.pop();
        parts.splice(..usize::from(to_hit.is_some()), to_hit);
        for earlier in &mut parts {
            earlier.repeats = earlier.repeats.saturating_mul(draft.repeats());
            earlier.macros.clone_from(&part.macros);
        }
        let is_rival = draft.is_rival;
        parts.push(part);
        parts[0].is_rival |= is_rival;
        Ok(parts)
    }

    pub(super) fn build(&self, draft: &Draft, scope: &Scope) -> Result<Part, Error> {
        let (terms, label) = self.terms_and_label(draft);
        let body = match draft.game() {
            Some((_, game)) => {
                let mut game = game.clone();
                if let Some(kind) = draft.type_to_keep() {
                    game.damage = game.damage.map(|damage| damage.tagged(kind));
                }
                let (mut game, damage) = self.game_with_terms(game, draft, terms)?;
                if !damage.is_empty() {
                    game.damage = Some(self.with_effects(damage, draft, scope)?);
                }
                self.apply_to_game(&mut game, draft)?;
                self.require_complete(&game, draft)?;
                Body::Game(game)
            }
            None => {
                let terms =
                    self.with_d20(terms.into_iter().map(|(term, _)| term).collect(), draft)?;
                let mut expr = self.with_effects(terms, draft, scope)?;
                self.give_edge(&mut expr, draft)?;
                Body::Plain(expr)
            }
        };
        let mut part = draft.source().last().map_or_else(
            || Part::new(body.clone()),
            |inherited| Part {
                body: body.clone(),
                ..inherited.clone()
            },
        );
        self.check_size(&body, draft)?;
        let named = self
            .named
            .iter()
            .filter(|(position, ..)| draft.span().contains(position));
        part.macros = named.clone().map(|(_, name, _)| name.to_string()).collect();
        part.macros.dedup();
        part.label = match (label, part.label) {
            // A fight needs the macro's type of damage, whatever else is said.
            (Some(own), Some(inherited))
                if draft.inherited_type().is_some() && !draft.has_type() =>
            {
                Some(format!("{own}, {inherited}"))
            }
            (own, inherited) => own.or(inherited),
        };
        part.repeats = part.repeats.saturating_mul(draft.repeats());
        part.is_secret |= named.clone().any(|(_, _, is_secret)| *is_secret);
        for (rule, span) in draft.rules() {
            match (rule, part.plain()) {
                (Rule::Secret, _) => part.is_secret = true,
                (Rule::Total, _) => part.is_summed = true,
                (Rule::CriticalFrom(face), Some(expr)) if expr.has_d20() => {
                    part.critical_from = Some(face)
                }
                (Rule::CriticalFrom(_), Some(_)) => {
                    return Err(self.input.invalid_at(span, msg!("dice-critical-needs-d20")));
                }
                _ => {}
            }
        }
        self.aim(&mut part, draft)?;
        self.apply_question(part, draft)
    }

    /// Makes a roll with its target the event that the draft's words ask about.
    fn apply_question(&self, mut part: Part, draft: &Draft) -> Result<Part, Error> {
        for (rule, span) in draft.rules() {
            match rule {
                Rule::Pattern(pattern, test) => {
                    self.apply_pattern(&mut part, pattern, test, span)?
                }
                Rule::Failing => {
                    self.aim_at_failure(&mut part, span)?;
                }
                _ => {}
            }
        }
        for clause in &draft.clauses {
            if let Piece::Among(spans) = &clause.piece {
                self.aim_among(&mut part, spans, clause.span.clone())?;
            }
        }
        Ok(part)
    }

    fn check_size(&self, body: &Body, draft: &Draft) -> Result<(), Error> {
        let exprs = match body {
            Body::Plain(expr) => vec![expr.clone()],
            Body::Game(game) => [game.bonus_total()]
                .into_iter()
                .chain(game.damage.clone())
                .collect(),
        };
        for expr in exprs {
            let is_too_large = expr
                .pools()
                .iter()
                .any(|pool| pool.count > self.limits.expression_number);
            if is_too_large {
                return Err(self.input.locate_at(
                    Error::new(ErrorKind::Limit, msg!("dice-too-large")),
                    draft.span(),
                ));
            }
            Bounds::of(&expr).map_err(|error| self.input.locate_at(error, draft.span()))?;
        }
        Ok(())
    }

    /// Puts first the d20 that a bonus leaves unsaid, or that came after its bonus.
    fn with_d20(&self, mut terms: Vec<Term>, draft: &Draft) -> Result<Vec<Term>, Error> {
        if !self.leads_with_bonus(&terms, draft)? {
            return Ok(terms);
        }
        let d20 = match terms
            .iter()
            .position(|term| term.first.has_d20() && term.sign != Some(Operator::Subtract))
        {
            Some(index) => Term {
                sign: None,
                ..terms.remove(index)
            },
            None if terms.iter().any(|term| term.expr().has_d20()) => return Ok(terms),
            None => Term::of(Expr::Pool(Pool::plain(1, Die::D20))),
        };
        terms.insert(0, d20);
        Ok(terms)
    }

    fn leads_with_bonus(&self, terms: &[Term], draft: &Draft) -> Result<bool, Error> {
        let Some(first) = terms.first() else {
            return Ok(true);
        };
        let has_words = draft
            .clauses
            .iter()
            .any(|clause| matches!(clause.piece, Piece::Word(_)));
        match self.grammar() {
            Grammar::Amount => return Ok(false),
            Grammar::Sums if !has_words => return Ok(first.is_bonus),
            _ => {}
        }
        let is_one_die = |term: &Term| term.expr().lone_pool().is_some_and(|pool| pool.count == 1);
        Ok(match first.sign {
            None => first.is_bonus,
            Some(_) if draft.has_edge() && (!first.has_dice() || is_one_die(first)) => true,
            Some(Operator::Subtract) => {
                !first.has_dice()
                    && terms
                        .iter()
                        .all(|term| !term.has_dice() || is_one_die(term))
            }
            Some(_)
                if !first.has_dice()
                    || (is_one_die(first) && !draft.has_plain_words())
                    || first.first.has_d20() =>
            {
                true
            }
            Some(_) => {
                let span = draft
                    .terms()
                    .next()
                    .map_or(0..0, |(index, _)| draft.clauses[index].span.clone());
                let dice = first.expr();
                let readings = [
                    (msg!("dice-reading-only-dice"), dice.to_string()),
                    (msg!("dice-reading-with-d20"), format!("1d20+{dice}")),
                ];
                let question = self.input.ambiguous_at(span, readings);
                // In `fireball + 1d6`, the word may be a macro that is missing.
                let word = draft
                    .clauses
                    .first()
                    .filter(|first| matches!(first.piece, Piece::Word(Wording::Plain)));
                self.ask(match word {
                    Some(word) => question.reworded(msg!(
                        "dice-unknown-macro",
                        typed = Text::quoted(self.input.text(word.span.clone()))
                    )),
                    None => question,
                })?;
                true
            }
        })
    }

    /// The roll without its d20, if it is only a bonus.
    fn unsaid_d20(&self, draft: &Draft, part: &Part) -> Option<Expr> {
        let terms: Vec<Term> = self
            .terms_and_label(draft)
            .0
            .into_iter()
            .map(|(term, _)| term)
            .collect();
        let is_untouched = draft
            .rules()
            .all(|(rule, _)| matches!(rule, Rule::Secret | Rule::Target(..)));
        let bonus = sum_of(&terms);
        (is_untouched && !bonus.has_d20() && part.plain()?.has_d20()).then_some(bonus)
    }

    /// Asks which of several whole rolls the draft means.
    pub(super) fn question_parts(
        &self,
        draft: &Draft,
        cause: Span,
        parts: impl IntoIterator<Item = (Text, Part)>,
    ) -> Error {
        let written = |part: Part| {
            let text = Notation::from(Part {
                is_rival: false,
                ..part
            })
            .with_macros_as_labels()
            .to_string();
            // A label would take in the rolls that follow.
            if self.input.is_followed(draft.span()) {
                text + ";"
            } else {
                text
            }
        };
        let readings = parts
            .into_iter()
            .map(|(meaning, part)| (meaning, written(part)));
        let question = self.input.ambiguous_at(draft.span(), readings);
        self.input.locate_at(
            question.reworded(msg!(
                "ambiguous",
                typed = Text::quoted(self.input.text(cause.clone()))
            )),
            cause,
        )
    }
}

/// With no dice, `crit` or `crit on 19` is the question itself.
fn ask_for_critical(draft: &mut Draft) {
    let has_roll = draft.has_roll();
    for clause in draft.clauses.iter_mut().filter(|_| !has_roll) {
        let face = match clause.piece {
            Piece::Rule(Rule::CriticalFrom(face)) => face,
            Piece::Rule(Rule::Scale(Scale::Critical)) => 20,
            _ => continue,
        };
        clause.piece = Piece::Rule(Rule::Target(Condition::AtLeast(face), Aim::Natural));
    }
}

/// A natural 20 is on a d20, a hand of Yacht is five dice, and `double sixes` are two.
fn imply_dice(draft: &mut Draft) {
    let dice = draft.rules().find_map(|(rule, _)| match rule {
        Rule::Count(_, (20, 20)) => Some(Pool::plain(1, Die::D20)),
        _ if draft.repeats() > 1 => None,
        Rule::Target(_, Aim::Natural) => Some(Pool::plain(1, Die::D20)),
        Rule::Count(Many::Bare(2), (1..=6, 1..=6)) => Some(Pool::plain(2, Die::sided(6))),
        Rule::Pattern(Pattern::House, _)
        | Rule::Pattern(Pattern::Alike, None)
        | Rule::Pattern(Pattern::Run, Some(Condition::AtLeast(4 | 5))) => {
            Some(Pool::plain(5, Die::sided(6)))
        }
        _ => None,
    });
    if let Some(dice) = dice.filter(|_| draft.terms().next().is_none() && !draft.has_plain_words())
    {
        let end = draft.span().end;
        draft.push(Piece::Term(Term::of(Expr::Pool(dice))), end..end);
    }
}
