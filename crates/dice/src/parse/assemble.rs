//! The second step: putting the pieces of one roll together, in whatever order they came.

use tablewright_text::fold;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;

use super::draft::{Aim, Clause, Draft, Piece, Rule, Term, Wording, sum_of};
use super::effects::Scope;
use super::game_terms::demote_game;
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{Word, is_free_name};
use crate::bounds::Bounds;
use crate::notation::{Body, Notation, Part};
use crate::syntax::{Condition, Die, Expr, Operator, Pattern, Pool};
use crate::{Error, ErrorKind};

impl Parser<'_> {
    /// One roll, or more if it starts with a macro that has several.
    pub(super) fn assemble(&mut self, mut draft: Draft) -> Result<Vec<Part>, Error> {
        demote_game(&mut draft);
        imply_dice(&mut draft);
        self.require_terms(&draft)?;
        self.settle_numbers(&mut draft)?;
        self.mark_to_hit(&mut draft);
        if draft.game().is_none() {
            self.require_signs(&mut draft)?;
            self.question_constant(&mut draft)?;
        }
        self.question_words(&draft)
            .or_else(|question| self.ask(question))?;
        let mut part = self.build(&draft, &Scope::All)?;
        part.last_target = self.last_target.take_if(|_| {
            draft
                .rules()
                .any(|(rule, _)| matches!(rule, Rule::Target(..)))
        });
        self.question_roll(&draft, &part)
            .or_else(|question| self.ask(question))?;
        self.bonus = self.unsaid_d20(&draft, &part);

        let mut parts = draft.source().to_vec();
        parts.pop();
        for earlier in &mut parts {
            earlier.repeats = earlier.repeats.saturating_mul(repeats(&draft));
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
        part.repeats = part.repeats.saturating_mul(repeats(draft));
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
        for (rule, span) in draft.rules() {
            if let Rule::Pattern(pattern, test) = rule {
                self.apply_pattern(&mut part, pattern, test, span)?;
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

    /// Refuses words that stand where a term must.
    fn require_terms(&self, draft: &Draft) -> Result<(), Error> {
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
        if first_roll.is_none() && !has_edge(draft) {
            return Err(self
                .input
                .invalid_at(draft.span(), msg!("dice-nothing-to-roll")));
        }
        Ok(())
    }

    /// Decides of each bare number beside dice whether it is part of the label, as in `goblin 2`.
    fn settle_numbers(&self, draft: &mut Draft) -> Result<(), Error> {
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
                    is_rival: false,
                };
                at < index
                    && (is_first
                        || (before.awaits_damage()
                            && next.is_none_or(|(_, next)| next.sign.is_some())))
            });
            if (is_first && (is_in_sum || self.grammar() == Grammar::Amount && before_word))
                || is_games_own
            {
                continue;
            }
            let is_bare_d20 = draft.terms().all(|(other, term)| {
                other == index || term.expr() == Expr::Pool(Pool::plain(1, Die::D20))
            }) && draft.game().is_none();
            let may_count_rolls = index == 0 && draft.game().is_none();
            // No goblin is numbered 14, and none follows `a`.
            let follows_roll = !is_first && !before_word && after_word;
            let is_figure = follows_roll
                && (draft.clauses[index]
                    .term()
                    .is_some_and(|term| matches!(term.first, Expr::Number(10..)))
                    || self.meaning_at(draft.clauses[index - 1].span.clone())
                        == Some(Word::Article));
            if !(after_word || before_word)
                || is_figure
                || may_count_rolls
                || (is_bare_d20 && !is_first)
            {
                self.ask(self.question_number(draft, index))?;
            }
            draft.clauses[index].piece = Piece::Word(Wording::Plain);
        }
        Ok(())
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

    /// Every term but the first needs a sign. A d20 may follow its bonus, as in `+5 d20`.
    fn require_signs(&self, draft: &mut Draft) -> Result<(), Error> {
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
        if follows_bonus && term.first.has_d20() {
            if let Piece::Term(term) = &mut draft.clauses[index].piece {
                term.sign = Some(Operator::Add);
            }
            return self.require_signs(draft);
        }
        let span = draft.clauses[index].span.clone();
        let typed = self.input.text(span.clone());
        let mut readings = vec![
            (msg!("dice-reading-add-up"), format!("+ {typed}")),
            (msg!("dice-reading-separate"), format!("; {typed}")),
        ];
        if follows_bonus && draft.game().is_none() && self.grammar() != Grammar::Amount {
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
            return Err(self.input.ambiguous_at(whole, readings));
        }
        Err(self
            .input
            .ambiguous_at(span, readings)
            .reworded(msg!("dice-operator-missing")))
    }

    /// Nobody rolls `3 zorp` or `1-100` to learn 3 or -99.
    fn question_constant(&self, draft: &mut Draft) -> Result<(), Error> {
        let terms: Vec<(usize, &Term)> = draft.terms().collect();
        let (Some(&(first, term)), Some(&(last, _))) = (terms.first(), terms.last()) else {
            return Ok(());
        };
        if !term.is_bare_number() || terms.iter().any(|(_, term)| term.has_dice()) {
            return Ok(());
        }
        let span = draft.clauses[first].span.start..draft.clauses[last].span.end;
        let typed = self.input.text(span.clone());
        if has_edge(draft) {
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
            // `2 attacks +7` counts rolls.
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
            Some(_) if has_edge(draft) => true,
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

/// A natural 20 is on a d20, and a hand of Yacht is five dice.
fn imply_dice(draft: &mut Draft) {
    let dice = draft.rules().find_map(|(rule, _)| match rule {
        Rule::Target(_, Aim::Natural) => Some(Pool::plain(1, Die::D20)),
        Rule::Pattern(Pattern::House, _)
        | Rule::Pattern(Pattern::Alike, None)
        | Rule::Pattern(Pattern::Run, Some(Condition::AtLeast(4 | 5))) => {
            Some(Pool::plain(5, Die::sided(6)))
        }
        _ => None,
    });
    if let Some(dice) = dice.filter(|_| {
        draft.terms().next().is_none() && !draft.has_plain_words() && repeats(draft) == 1
    }) {
        let end = draft.span().end;
        draft.push(Piece::Term(Term::of(Expr::Pool(dice))), end..end);
    }
}

fn repeats(draft: &Draft) -> i64 {
    draft.rules().fold(1, |product, (rule, _)| match rule {
        Rule::Repeat(count) => product.saturating_mul(count),
        _ => product,
    })
}

fn has_edge(draft: &Draft) -> bool {
    draft.rules().any(|(rule, _)| matches!(rule, Rule::Edge(_)))
}
