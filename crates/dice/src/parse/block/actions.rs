//! Finds the actions among a stat block's tokens.

use itertools::Itertools;
use tablewright_text::read::Span;

use super::tokens::{Kind, Mark, Token};
use crate::parse::draft::Term;
use crate::parse::parser::Parser;
use crate::syntax::Expr;

/// Nothing shorter than `bite +5 (1d6+3)` is a stat block.
const SHORTEST: usize = 14;
const MOST_WORDS_IN_NAME: usize = 5;

#[derive(Default)]
pub(crate) struct Action {
    pub name: String,
    pub(super) attack: Option<Attack>,
    /// The DC and the ability of its saving throw, as they were written.
    pub(super) save: Option<String>,
    pub(super) is_halved_by_save: bool,
    /// It follows an `or`, and so is not rolled with the action before it.
    pub(super) is_alternative: bool,
    pub(super) blows: Vec<Blow>,
}

pub(super) struct Attack {
    /// The first attack's, and then those of any further ones in a round.
    pub bonuses: Vec<i64>,
    pub count: i64,
    /// Its criticals are those of D&D's fifth edition.
    pub is_fifth: bool,
    pub critical_from: Option<i64>,
}

/// Damage of one type.
pub(super) struct Blow {
    pub terms: Vec<Term>,
    pub kind: Option<Span>,
    /// It with its condition.
    pub words: Span,
    pub role: Role,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    First,
    /// It is always added to the first.
    Rider,
    /// It is added on a condition.
    Extra,
    /// It takes the first one's place on a condition.
    Instead,
    /// It happens at another time, or to someone else.
    Apart,
}

impl Parser<'_> {
    /// The actions at the cursor, if it is at a stat block, and the places after their last damage
    /// where its paster may have gone on. The cursor is left at its end.
    pub(crate) fn actions(&mut self) -> Option<(Vec<Action>, Vec<usize>)> {
        let rest = self.input.rest();
        if rest.len() < SHORTEST
            || !rest
                .windows(4)
                .any(|letters| letters.iter().all(char::is_ascii_alphabetic))
        {
            return None;
        }
        self.attempt(|parser| {
            let tokens = parser.block_tokens();
            let (actions, taken) = parser.actions_in(&tokens)?;
            // The save, and what it halves, are the block's own words.
            let is_own = |token: &Token| {
                [Mark::Failure, Mark::Ability, Mark::Basic, Mark::Hit]
                    .into_iter()
                    .any(|mark| token.is(mark))
            };
            let from = tokens
                .iter()
                .rposition(is_own)
                .unwrap_or(0)
                .max(taken.saturating_sub(1));
            let last = |signs| {
                tokens[from..]
                    .iter()
                    .rfind(|token| token.is_sign(signs) && token.depth == 0)
            };
            let places = [
                Some(&tokens[from]).filter(|token| token.depth == 0),
                last(")"),
                last("."),
                last(","),
            ];
            Some((
                actions,
                places
                    .into_iter()
                    .flatten()
                    .map(|token| token.span.end)
                    .sorted()
                    .collect(),
            ))
        })
    }

    /// The actions, and how many tokens there are up to the end of their last damage.
    fn actions_in(&self, tokens: &[Token]) -> Option<(Vec<Action>, usize)> {
        let mut actions: Vec<Action> = Vec::new();
        let (mut taken, mut at) = (0, 0);
        while at < tokens.len() {
            let lead = &tokens[taken..at];
            let Some((mut blow, length)) = blow_at(&tokens[at..], lead) else {
                // Dice that are no damage make it an ordinary roll, but a duration is description.
                let is_duration = tokens
                    .get(at + 1)
                    .is_some_and(|next| next.kind == Kind::Unit);
                // So is the `deadly d8` among a weapon's traits.
                let is_trait = tokens[at].depth > 0
                    && lead.last().is_some_and(|last| last.kind == Kind::Word)
                    && lead.iter().any(|token| token.is(Mark::Style));
                if tokens[at].kind == Kind::Dice
                    && !is_duration
                    && !is_trait
                    && actions.is_empty()
                    && attack_in(lead, None).is_none()
                {
                    return None;
                }
                at += 1;
                continue;
            };
            if let Some((attack, place)) = attack_in(lead, Some(&tokens[at..])) {
                let after_hit = lead
                    .iter()
                    .rposition(|token| token.is(Mark::Hit))
                    .map_or(lead, |hit| &lead[hit..]);
                if after_hit
                    .iter()
                    .any(|token| token.is(Mark::Difficulty) || token.is(Mark::Save))
                {
                    blow.role = Role::Apart;
                }
                let is_alternative = !attack.is_fifth
                    && !actions.is_empty()
                    && lead.iter().any(|token| token.is(Mark::Or));
                actions.push(Action {
                    name: self.name_in(&lead[..place], actions.is_empty()),
                    attack: Some(attack),
                    is_alternative,
                    ..Action::default()
                });
            } else if let Some(action) = actions.last() {
                blow.role = role_after(action, lead, &tokens[at..], length);
            } else {
                is_save(tokens, at).then_some(())?;
                let is_halved_by_save = tokens
                    .iter()
                    .any(|token| token.is(Mark::Half) || token.is(Mark::Basic));
                actions.push(Action {
                    name: self.name_in(lead, true),
                    save: self.save_in(tokens),
                    is_halved_by_save,
                    ..Action::default()
                });
            }
            actions.last_mut()?.blows.push(blow);
            at += length;
            taken = at;
        }
        let rest = &tokens[taken..];
        if let Some((attack, place)) = attack_in(rest, None).filter(|_| has_hit(rest)) {
            actions.push(Action {
                name: self.name_in(&rest[..place], actions.is_empty()),
                attack: Some(attack),
                ..Action::default()
            });
        }
        (!actions.is_empty()).then_some((actions, taken))
    }

    /// The few words that name an action, among those before its attack or its damage.
    fn name_in(&self, lead: &[Token], is_first: bool) -> String {
        let is_named = |token: &&Token| {
            token.depth == 0 && matches!(token.kind, Kind::Word | Kind::DamageType | Kind::Unit)
        };
        let mut phrases = lead
            .split(|token| token.is_sign(".:,;") && token.depth == 0)
            .filter_map(|phrase| {
                let words = phrase.iter().filter(is_named).collect_vec();
                let span = words.first()?.span.start..words.last()?.span.end;
                Some(
                    if phrase.iter().filter(|token| token.depth == 0).count()
                        > MOST_WORDS_IN_NAME + 2
                        || words.len() > MOST_WORDS_IN_NAME
                    {
                        ""
                    } else {
                        self.input.text(span)
                    },
                )
            });
        if is_first {
            phrases.next()
        } else {
            phrases.next_back()
        }
        .unwrap_or_default()
        .into()
    }

    fn save_in(&self, tokens: &[Token]) -> Option<String> {
        let (mark, number) = tokens.iter().tuple_windows().find(|(mark, number)| {
            mark.is(Mark::Difficulty) && matches!(number.kind, Kind::Number(_))
        })?;
        let ability = tokens
            .iter()
            .filter(|token| token.is(Mark::Ability))
            .min_by_key(|token| token.span.start.abs_diff(mark.span.start));
        let spans = std::iter::once(mark.span.start..number.span.end)
            .chain(ability.map(|token| token.span.clone()));
        Some(spans.map(|span| self.input.text(span)).join(" "))
    }
}

fn has_hit(tokens: &[Token]) -> bool {
    tokens
        .iter()
        .tuple_windows()
        .any(|(hit, colon)| hit.is(Mark::Hit) && colon.is_sign(":"))
}

/// The damage that the tokens start with, and how many of them it takes.
fn blow_at(tokens: &[Token], lead: &[Token]) -> Option<(Blow, usize)> {
    let first = tokens.first()?;
    let is_part = |token: &&Token| {
        matches!(
            token.kind,
            Kind::Threat(_) | Kind::DamageType | Kind::Mark(Mark::Damage | Mark::Later)
        )
    };
    let after = tokens[1..].iter().take_while(is_part).collect_vec();
    let kind = after
        .iter()
        .find(|token| token.kind == Kind::DamageType)
        .map(|token| token.span.clone());
    let is_announced = match lead {
        [.., mark, colon] if colon.is_sign(":") => {
            mark.is(Mark::Hit) || mark.is(Mark::Failure) || mark.is(Mark::Damage)
        }
        [.., last] => {
            last.is(Mark::Damage)
                || (first.kind == Kind::Dice && (last.is_sign("(") || last.is(Mark::Plus)))
        }
        [] => false,
    };
    let is_duration = tokens.get(1).is_some_and(|next| next.kind == Kind::Unit);
    let terms = match first.kind {
        _ if is_duration => return None,
        Kind::Average => first.terms.clone(),
        Kind::Dice if is_announced || !after.is_empty() => first.terms.clone(),
        Kind::Number(number)
            if after.iter().any(|token| token.is(Mark::Damage))
                || (kind.is_some()
                    && (is_announced || lead.last().is_some_and(|last| last.is(Mark::Plus)))) =>
        {
            vec![Term::of(Expr::Number(number))]
        }
        _ => return None,
    };
    let clause = tokens
        .iter()
        .take_while(|token| token.depth >= first.depth && !token.is_sign(".,;"));
    let words = first.span.start..clause.last()?.span.end;
    Some((
        Blow {
            terms,
            kind,
            words,
            role: Role::First,
        },
        1 + after.len(),
    ))
}

fn bonus_of(token: &Token) -> Option<i64> {
    if let Kind::Bonus(bonus) = token.kind {
        Some(bonus)
    } else {
        None
    }
}

/// The attack among the tokens before some damage, and the place where its name has ended.
fn attack_in(lead: &[Token], damage: Option<&[Token]>) -> Option<(Attack, usize)> {
    let is_average = damage.is_some_and(|damage| damage[0].kind == Kind::Average);
    let opening = |at: usize| {
        lead[at.saturating_sub(3)..at]
            .iter()
            .position(|token| token.is(Mark::Attack))
            .map(|found| at.saturating_sub(3) + found)
    };
    let fifth = (0..lead.len()).find(|&at| {
        let is_to_hit = lead.get(at + 1).is_some_and(|next| next.is(Mark::ToHit));
        let is_opened = opening(at).is_some() && (is_to_hit || lead[at - 1].is_sign(":"));
        bonus_of(&lead[at]).is_some() && (is_opened || (is_to_hit && (is_average || has_hit(lead))))
    });
    if let Some(at) = fifth {
        let attack = Attack {
            bonuses: vec![bonus_of(&lead[at])?],
            count: 1,
            is_fifth: true,
            critical_from: None,
        };
        return Some((attack, opening(at).unwrap_or(at)));
    }

    older_attack_in(lead, damage.filter(|_| !is_average)?)
}

/// The same for the stat blocks of D&D 3.5 and Pathfinder.
fn older_attack_in(lead: &[Token], damage: &[Token]) -> Option<(Attack, usize)> {
    let last = lead
        .iter()
        .rposition(|token| token.depth == 0 && bonus_of(token).is_some())?;
    let first = (0..=last)
        .rev()
        .step_by(2)
        .take_while(|&at| {
            bonus_of(&lead[at]).is_some() && (at == last || lead[at + 1].is_sign("/"))
        })
        .last()?;
    let critical_from = damage.get(1).and_then(|token| {
        if let Kind::Threat(lowest) = token.kind {
            Some(lowest)
        } else {
            None
        }
    });
    let has_style = lead.iter().any(|token| token.is(Mark::Style));
    let is_attack = match &lead[last + 1..] {
        // `attack +5 (1d8+3)` is the game's own spelling, and `stealth +5 (1d4)` is no attack.
        [open]
            if open.is_sign("(")
                && first > 0
                && lead[first - 1].is(Mark::Style)
                && first == last =>
        {
            false
        }
        [styles @ .., open]
            if open.is_sign("(") && styles.iter().all(|token| token.is(Mark::Style)) =>
        {
            has_style
                || first < last
                || critical_from.is_some()
                || damage[0].terms.len() > 1
                || damage.get(1).is_some_and(|next| next.is(Mark::Plus))
        }
        [.., mark] if mark.is(Mark::Damage) => has_style,
        [.., mark, colon] => has_style && mark.is(Mark::Damage) && colon.is_sign(":"),
        _ => false,
    };
    // Pathfinder 2 has the later attacks in square brackets.
    let later = lead[last + 1..]
        .iter()
        .skip_while(|token| !token.is_sign("["))
        .take_while(|token| !token.is_sign("]"));
    let bonuses = lead[first..=last]
        .iter()
        .chain(later)
        .filter_map(bonus_of)
        .collect();
    let count = lead[..first]
        .iter()
        .tuple_windows()
        .find_map(|(count, name)| match (count.kind, name.kind) {
            (Kind::Number(count), Kind::Word) if name.depth == 0 => Some(count),
            _ => None,
        });
    is_attack.then(|| {
        (
            Attack {
                bonuses,
                count: count.unwrap_or(1).max(1),
                is_fifth: false,
                critical_from: critical_from.filter(|&lowest| lowest < 20),
            },
            first,
        )
    })
}

/// Whether the tokens, whose first damage is at an index, are a stat block although they have no attack.
fn is_save(tokens: &[Token], damage: usize) -> bool {
    let has = |mark| tokens.iter().any(|token| token.is(mark));
    let is_typed = tokens[..damage]
        .iter()
        .any(|token| matches!(token.kind, Kind::Bonus(_)))
        || tokens[damage].terms.iter().any(|term| term.first.has_d20());
    let has_prose = damage > 3
        || has(Mark::If)
        || has(Mark::Or)
        || has(Mark::Difficulty)
        || tokens[damage..]
            .iter()
            .rev()
            .skip(1)
            .any(|token| token.is_sign("."));
    let has_save = has(Mark::Failure)
        || has_hit(tokens)
        || ((has(Mark::Difficulty) || has(Mark::Save)) && (has(Mark::Ability) || has(Mark::Basic)));
    !is_typed && (has_save || (tokens[damage].kind == Kind::Average && has_prose))
}

/// What a further blow is to its action. It is the first `length` of `tokens`.
fn role_after(action: &Action, lead: &[Token], tokens: &[Token], length: usize) -> Role {
    let is_apart = lead.iter().any(|token| token.is_sign("."))
        || action.blows.iter().any(|blow| blow.role == Role::Apart);
    let is_later = tokens
        .iter()
        .take(length)
        .any(|token| token.is(Mark::Later));
    let has_condition = tokens.get(length).is_some_and(|next| next.is(Mark::If));
    match lead.last() {
        _ if is_apart || is_later => Role::Apart,
        Some(last) if last.is(Mark::Or) => Role::Instead,
        Some(last) if last.is(Mark::Plus) && has_condition => Role::Extra,
        Some(last) if last.is(Mark::Plus) => Role::Rider,
        _ => Role::Apart,
    }
}
