//! What the rules do to the dice, always in one order: each die, keeping, a critical, halving or
//! doubling, rounding, and advantage.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;
use tablewright_text::{fold, length};

use super::draft::{Draft, Piece, Rule, Scale, Selection, Term, Wording, sum_of};
use super::parser::Parser;
use super::words::Word;
use crate::notation::Part;
use crate::syntax::{Condition, Die, End, Expr, Modifier, Operator, Pool};
use crate::systems::{Critical, Game, Role, System};
use crate::{Error, ErrorKind};

/// The terms that halving and doubling apply to.
pub(super) enum Scope {
    All,
    /// By their indices.
    Terms(Vec<usize>),
}

impl Parser<'_> {
    /// The sum of the terms, with the draft's rules for dice and damage.
    pub(super) fn with_effects(
        &self,
        mut terms: Vec<Term>,
        draft: &Draft,
        scope: &Scope,
    ) -> Result<Expr, Error> {
        self.reroll_ends(&mut terms, draft)?;
        let is_selection = |(rule, _): &(Rule, Span)| matches!(rule, Rule::Select(_));
        let ordered = draft
            .rules()
            .sorted_by_key(|entry| (is_selection(entry), matches!(entry.0, Rule::Explode(_))));
        for (rule, span) in ordered {
            self.apply_to_pools(
                rule,
                span,
                terms
                    .iter_mut()
                    .flat_map(|term| term.first.pools_mut())
                    .collect(),
            )?;
        }
        if let Some((_, span)) = draft.rules().find(|&(rule, _)| rule == Rule::BestOfTwo) {
            self.beyond_sums_at(span.clone(), msg!("dice-sum-no-extreme"))?;
            let weapon = terms
                .iter_mut()
                .find(|term| term.has_dice())
                .filter(|term| !term.first.has_d20())
                .ok_or_else(|| self.not_for_this_roll(span))?;
            weapon.first = weapon.first.with_first_pool_twice();
        }
        let (inside, outside): (Vec<_>, Vec<_>) =
            terms
                .into_iter()
                .enumerate()
                .partition(|(index, _)| match scope {
                    Scope::All => true,
                    Scope::Terms(indices) => indices.contains(index),
                });
        let mut expr = sum_of(inside.iter().map(|(_, term)| term));
        let mut others: Vec<(Operator, Expr)> = outside
            .iter()
            .map(|(_, term)| (term.sign.unwrap_or(Operator::Add), term.expr()))
            .collect();
        for (scale, span) in scales(draft).sorted_by_key(|(scale, _)| *scale) {
            self.beyond_sums_at(
                span.clone(),
                match scale {
                    Scale::Critical => msg!("dice-sum-no-critical"),
                    Scale::Vulnerability => msg!("dice-sum-no-multiply"),
                    Scale::Half | Scale::Resistance => msg!("dice-sum-no-divide"),
                },
            )?;
            expr = match scale {
                Scale::Critical if !expr.has_dice() && others.is_empty() => {
                    return Err(self.not_for_this_roll(span));
                }
                Scale::Critical if let Some(style) = self.critical_style(draft) => match style {
                    Critical::DoubleTotal => expr.then(Operator::Multiply, Expr::Number(2)),
                    Critical::AddMaximum => {
                        let most = expr.pools().iter().fold(0i64, |sum, pool| {
                            sum.saturating_add(pool.kept().saturating_mul(pool.die.high))
                        });
                        expr.then(Operator::Add, Expr::Number(most))
                    }
                },
                Scale::Critical => {
                    for (_, other) in &mut others {
                        *other = other.with_dice_doubled();
                    }
                    expr.with_dice_doubled()
                }
                Scale::Half | Scale::Resistance => expr.then(Operator::Divide, Expr::Number(2)),
                Scale::Vulnerability => expr.then(Operator::Multiply, Expr::Number(2)),
            };
            if length(&expr.to_string()) > self.limits.expression_length {
                return Err(self
                    .input
                    .locate_at(Error::new(ErrorKind::Limit, msg!("dice-too-large")), span));
            }
        }
        let expr = others
            .into_iter()
            .fold(expr, |sum, (sign, term)| sum.then(sign, term));
        self.with_rounding(expr, draft)
    }

    /// To reroll the lowest die is to drop it and roll another.
    fn reroll_ends(&self, terms: &mut [Term], draft: &Draft) -> Result<(), Error> {
        for (rule, span) in draft.rules() {
            let Rule::RerollEnd(end, count) = rule else {
                continue;
            };
            let dice = terms
                .iter_mut()
                .filter(|term| term.has_dice())
                .exactly_one()
                .map(|term| &mut term.first);
            let Ok(expr @ Expr::Pool(_)) = dice else {
                return Err(self.input.invalid_at(span, msg!("dice-which-dice")));
            };
            let Some(pool) = expr.pools_mut().pop().filter(|pool| pool.is_bare()) else {
                return Err(self.not_for_this_roll(span));
            };
            let fresh = Expr::Pool(Pool::plain(count, pool.die.clone()));
            self.select(Selection::Drop(end, count), pool, span)?;
            *expr = expr.clone().then(Operator::Add, fresh);
        }
        Ok(())
    }

    fn with_rounding(&self, expr: Expr, draft: &Draft) -> Result<Expr, Error> {
        match draft
            .rules()
            .filter(|(rule, _)| matches!(rule, Rule::RoundUp | Rule::RoundDown))
            .dedup_by(|a, b| a.0 == b.0)
            .collect_vec()
            .as_slice()
        {
            [] => Ok(expr),
            [(rule, _)] if expr.uses(Operator::Divide) => Ok(if *rule == Rule::RoundUp {
                expr.rounded_up()
            } else {
                expr
            }),
            [.., (_, span)] => Err(self.not_for_this_roll(span.clone())),
        }
    }

    /// How the game that the roll names deals critical damage, unless it rolls the dice twice.
    fn critical_style(&self, draft: &Draft) -> Option<Critical> {
        let words = draft
            .clauses
            .iter()
            .filter(|clause| matches!(clause.piece, Piece::Word(_)));
        words
            .filter_map(|word| System::named(&fold(self.input.text(word.span.clone()))))
            .find_map(|system| system.critical)
    }

    fn apply_to_pools(
        &self,
        rule: Rule,
        span: Span,
        mut pools: Vec<&mut Pool>,
    ) -> Result<(), Error> {
        // Beside other dice, a d20 is the roll to hit.
        if matches!(rule, Rule::Each(_) | Rule::Explode(_))
            && pools.iter().any(|pool| pool.die != Die::D20)
            && pools.iter().any(|pool| pool.die == Die::D20)
        {
            return Err(self.input.invalid_at(span, msg!("dice-which-dice")));
        }
        match (rule, &mut pools[..]) {
            (Rule::Each(_) | Rule::Explode(_) | Rule::Select(_) | Rule::Sort(_), []) => {
                Err(self.not_for_this_roll(span))
            }
            (Rule::Select(selection), [pool]) => self.select(selection, pool, span),
            (Rule::Select(_), _) => Err(self.input.invalid_at(span, msg!("dice-which-dice"))),
            (Rule::Sort(end), pools) => {
                for pool in pools {
                    pool.sort = Some(end);
                }
                Ok(())
            }
            (Rule::Each(_) | Rule::Explode(_), pools) => pools.iter_mut().try_for_each(|pool| {
                let (modifier, reason) = match rule {
                    Rule::Each(modifier) => (modifier, msg!("dice-sum-no-reroll")),
                    Rule::Explode(Some(from)) if from.number() != pool.die.high => {
                        (Modifier::Explode(from), msg!("dice-sum-no-explode"))
                    }
                    _ => (
                        Modifier::Explode(Condition::Equal(pool.die.high)),
                        msg!("dice-sum-no-explode"),
                    ),
                };
                self.beyond_sums_at(span.clone(), reason)?;
                // In words, it comes before any keeping, wherever it was typed.
                let kept = pool
                    .modifiers
                    .iter()
                    .position(|modifier| modifier.selects())
                    .unwrap_or(pool.modifiers.len());
                self.add_modifier(modifier, pool, span.clone())?;
                pool.modifiers[kept..].rotate_right(1);
                Ok(())
            }),
            _ => Ok(()),
        }
    }

    /// Advantage and disadvantage cancel, however many there are of each.
    fn edge(&self, draft: &Draft, before: i64) -> Result<Option<(i64, Span)>, Error> {
        let edges = draft.rules().filter_map(|(rule, span)| match rule {
            Rule::Edge(edge) => Some((edge, span)),
            _ => None,
        });
        let (edges, spans): (Vec<i64>, Vec<Span>) = edges.unzip();
        let Some(span) = spans.into_iter().next() else {
            return Ok(None);
        };
        self.beyond_sums_at(span.clone(), msg!("dice-sum-no-edge"))?;
        let (least, most) = edges
            .into_iter()
            .fold((before.min(0), before.max(0)), |(least, most), edge| {
                (least.min(edge), most.max(edge))
            });
        Ok(Some((
            if least < 0 && most > 0 {
                0
            } else {
                least + most
            },
            span,
        )))
    }

    pub(super) fn give_edge(&self, expr: &mut Expr, draft: &Draft) -> Result<(), Error> {
        let mut d20s = expr.pools_mut();
        d20s.retain(|pool| pool.die == Die::D20);
        let before = match d20s.first().map(|pool| (pool.count, pool.modifiers.last())) {
            Some((count @ 2..=3, Some(Modifier::Keep(End::Highest, 1)))) => count - 1,
            Some((2, Some(Modifier::Keep(End::Lowest, 1)))) => -1,
            _ => 0,
        };
        let Some((edge, span)) = self.edge(draft, before)? else {
            return Ok(());
        };
        match &mut d20s[..] {
            // `2d20 adv` has its second die already.
            [pool] if before != 0 || pool.count == 1 || pool.count == 1 + edge.abs() => {
                pool.modifiers
                    .truncate(pool.modifiers.len() - usize::from(before != 0));
                pool.count = 1 + edge.abs();
                if edge == 0 {
                    return Ok(());
                }
                self.add_modifier(
                    Modifier::Keep(if edge > 0 { End::Highest } else { End::Lowest }, 1),
                    pool,
                    span,
                )
            }
            _ => Err(self.input.invalid_at(span, msg!("dice-edge-needs-one-d20"))),
        }
    }

    /// Gives a game the common rules that it has a parameter for, and refuses the rest.
    pub(super) fn apply_to_game(&self, game: &mut Game, draft: &Draft) -> Result<(), Error> {
        let mut set = |role, value: &dyn Fn(i64) -> Result<i64, Error>, span: Span| {
            let index = game
                .system
                .with_role(role)
                .ok_or_else(|| self.not_for_this_roll(span.clone()))?;
            game.set(index, value(game.arguments[index].unwrap_or(0))?)
                .map_err(|_| self.not_for_this_roll(span))
        };
        if let Some((_, span)) = self.edge(draft, 0)? {
            set(
                Role::Edge,
                &|before| Ok(self.edge(draft, before)?.map_or(0, |(edge, _)| edge)),
                span,
            )?;
        }
        for (rule, span) in draft.rules() {
            if let Rule::CriticalFrom(face) = rule {
                set(Role::Critical, &|_| Ok(face), span)?;
            }
        }
        let is_for_dice = |rule| {
            matches!(
                rule,
                Rule::Each(_)
                    | Rule::Explode(_)
                    | Rule::Select(_)
                    | Rule::BestOfTwo
                    | Rule::RerollEnd(..)
                    | Rule::Sort(_)
                    | Rule::Scale(_)
                    | Rule::RoundUp
                    | Rule::RoundDown
            )
        };
        let mut rules = draft.rules();
        match rules.find(|&(rule, _)| {
            rule == Rule::Scale(Scale::Critical)
                || matches!(rule, Rule::Failure(_))
                || (game.damage.is_none() && is_for_dice(rule))
        }) {
            Some((_, span)) => Err(self.not_for_this_roll(span)),
            None => Ok(()),
        }
    }

    pub(super) fn not_for_this_roll(&self, span: Span) -> Error {
        let problem = msg!(
            "dice-not-for-this-roll",
            word = Text::quoted(self.input.text(span.clone()))
        );
        self.input
            .ambiguous_at(span.clone(), [self.as_label(span)])
            .reworded(problem)
    }

    /// Asks if halving or doubling could be for only some of the roll, or for none of it.
    pub(super) fn question_scope(&self, draft: &Draft, whole: &Part) -> Result<(), Error> {
        let Some(expr) = whole.plain() else {
            return Ok(());
        };
        let Some((_, span)) = scales(draft).next() else {
            return Ok(());
        };
        let mut readings = vec![(msg!("dice-reading-whole-roll"), whole.clone())];
        let terms = draft.terms().map(|(index, _)| index).collect_vec();

        // A lone d20 or d100 with words is a check or a table, as in `d100 critical hit effects`.
        let is_check = matches!(expr.pools()[..], [pool] if matches!(pool.die.high, 20 | 100))
            && draft
                .terms()
                .all(|(_, term)| term.first.pools().iter().all(|pool| pool.count == 1));
        let is_for_damage = scales(draft).any(|(scale, _)| scale != Scale::Half);
        // In `10d6, half for the rogue`, the others take it all.
        let is_for_some = draft.clauses.iter().tuple_windows().any(|(half, link, _)| {
            matches!(half.piece, Piece::Rule(Rule::Scale(Scale::Half)))
                && self.meaning_at(link.span.clone()) == Some(Word::For)
        });
        if is_for_some
            || (is_check && (draft.has_plain_words() || (is_for_damage && expr.has_d20())))
        {
            let mut labelled = draft.clone();
            for clause in labelled
                .clauses
                .iter_mut()
                .filter(|clause| matches!(clause.piece, Piece::Rule(Rule::Scale(_))))
            {
                clause.piece = Piece::Word(Wording::Plain);
            }
            readings.push((
                msg!("dice-reading-label"),
                self.build(&labelled, &Scope::All)?,
            ));
        }
        let scaling = draft.clauses.iter().position(|clause| matches!(clause.piece, Piece::Rule(Rule::Scale(scale)) if scale != Scale::Critical));
        if let Some(at) = scaling.filter(|_| !expr.has_d20()) {
            let before = terms.iter().take_while(|&&index| index < at).count();
            let types = self.terms_by_damage_type(draft);
            if types.len() > 1 && scales(draft).any(|(scale, _)| scale > Scale::Half) {
                for (name, indices) in types {
                    readings.push((
                        msg!("dice-reading-only-type", name = name),
                        self.build(draft, &Scope::Terms(indices))?,
                    ));
                }
            } else if (1..terms.len()).contains(&before) {
                readings.push((
                    msg!("dice-reading-only-before"),
                    self.build(draft, &Scope::Terms((0..before).collect()))?,
                ));
            }
        }
        if readings.len() > 1 {
            Err(self.question_parts(draft, span, readings))
        } else {
            Ok(())
        }
    }

    /// Each damage type, with the indices of the terms since the type before it.
    fn terms_by_damage_type(&self, draft: &Draft) -> Vec<(String, Vec<usize>)> {
        let mut types: Vec<(String, Vec<usize>)> = Vec::new();
        let mut untyped = 0..0;
        for clause in &draft.clauses {
            match clause.piece {
                Piece::Term(_) => untyped.end += 1,
                Piece::Word(Wording::DamageType) if !untyped.is_empty() => {
                    let name = fold(self.input.text(clause.span.clone()));
                    match types.iter_mut().find(|(earlier, _)| *earlier == name) {
                        Some((_, indices)) => indices.extend(untyped.clone()),
                        None => types.push((name, untyped.clone().collect())),
                    }
                    untyped.start = untyped.end;
                }
                _ => {}
            }
        }
        types
    }
}

fn scales(draft: &Draft) -> impl Iterator<Item = (Scale, Span)> {
    draft.rules().filter_map(|(rule, span)| match rule {
        Rule::Scale(scale) => Some((scale, span)),
        _ => None,
    })
}
