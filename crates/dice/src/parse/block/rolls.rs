//! Makes rolls of a stat block's actions, with what its paster typed before and after it.

use itertools::Itertools;
use tablewright_text::read::Span;

use super::actions::{Action, Blow, Role};
use crate::parse::draft::{Break, Clause, Draft, Piece, Rule, Scale, Term, Wording};
use crate::parse::labels::tidy;
use crate::parse::parser::Parser;
use crate::syntax::{Expr, Operator};
use crate::systems::{Game, System};
use crate::{Error, Notation, Offer, Part};

/// With Roll again, they fill one row of buttons.
const MOST_OFFERS: usize = 4;

impl Parser<'_> {
    /// The rolls of the stat block at the cursor, if there is one.
    pub(crate) fn block(&mut self) -> Result<Option<Vec<Part>>, Error> {
        let start = self.input.position;
        let mut own = self.rules_before_block();
        let Some((actions, places)) = self.actions() else {
            self.input.position = start;
            return Ok(None);
        };
        let is_save = actions.iter().any(|action| action.is_halved_by_save);
        if let Some(place) = places
            .into_iter()
            .find(|&place| self.is_pasters(place, is_save))
        {
            self.input.position = place;
        }
        own.extend(self.clauses_after_block()?);
        own.push(Clause {
            piece: Piece::Break(Break::Punctuation),
            span: self.input.since(start),
        });

        let (mut parts, mut offers) = (Vec::new(), Vec::new());
        for action in &actions {
            let rolls = self.rolls_of(action, 0, &blows(action, None), &own)?;
            if action.is_alternative {
                offers.push(Offer::Roll(action.name.clone(), Notation { parts: rolls }));
            } else {
                parts.extend(rolls);
                offers.extend(self.offers_of(action, &own)?);
            }
        }
        if let Some(first) = parts.first_mut() {
            first.offers = offers.into_iter().take(MOST_OFFERS).collect();
        }
        Ok(Some(parts))
    }

    /// Few rules count here, because an action may be called Critical Strike.
    fn rules_before_block(&mut self) -> Vec<Clause> {
        let rule = |parser: &mut Self| {
            parser.input.skip_while(|c| matches!(c, ' ' | ','));
            let start = parser.input.position;
            let rule = parser.rule(&Draft::default()).ok()??;
            let is_name = parser.input.typed(start).starts_with(char::is_uppercase)
                && rule == Rule::Secret
                && !parser.input.sees(",");
            let is_own = matches!(rule, Rule::Edge(_) | Rule::Repeat(_) | Rule::Secret) && !is_name;
            is_own.then(|| Clause {
                piece: Piece::Rule(rule),
                span: parser.input.since(start),
            })
        };
        std::iter::from_fn(|| self.attempt(rule)).collect()
    }

    /// Whether the words from a place on are not the book's. Its sentences start with a capital.
    fn is_pasters(&mut self, place: usize, is_save: bool) -> bool {
        let end = std::mem::replace(&mut self.input.position, place);
        let follows_sentence = self.input.behind() == Some('.');
        self.input.skip_while(|c| matches!(c, ' ' | ','));
        let start = self.input.position;
        let ends_in_stop = self.input.text(start..end).trim_end().ends_with('.');
        let is_lower = self
            .input
            .text(start..end)
            .starts_with(|c: char| c.is_lowercase() || c.is_numeric());
        let is_pasters = match self.rule(&Draft::default()) {
            _ if start >= end || ends_in_stop => false,
            Ok(Some(Rule::Scale(Scale::Half))) => follows_sentence || !is_save,
            Ok(None) => {
                self.input.sees("+") || self.input.sees("-") || (follows_sentence && is_lower)
            }
            _ => true,
        };
        self.input.position = end;
        is_pasters
    }

    fn clauses_after_block(&mut self) -> Result<Vec<Clause>, Error> {
        // Any dice will do, so that what follows is read as it is after a roll.
        let mut draft = Draft::default();
        draft.push(
            Piece::Term(Term {
                sign: Some(Operator::Add),
                ..Term::of(Expr::spanning(1, 2))
            }),
            0..0,
        );
        let mut asides = 0;
        while let Some(clause) = self.clause(&mut draft, &mut asides)? {
            draft.clauses.push(clause);
        }
        Ok(draft.clauses.split_off(1))
    }

    fn offers_of(&mut self, action: &Action, own: &[Clause]) -> Result<Vec<Offer>, Error> {
        let mut offers = Vec::from_iter(action.is_halved_by_save.then_some(Offer::Half));
        for blow in action
            .blows
            .iter()
            .filter(|blow| !matches!(blow.role, Role::First | Role::Rider))
            .take(MOST_OFFERS)
        {
            let parts = match blow.role {
                Role::Apart => self.rolls_of(
                    &Action {
                        name: action.name.clone(),
                        ..Action::default()
                    },
                    0,
                    &[blow],
                    &[],
                )?,
                _ => self.rolls_of(action, 0, &blows(action, Some(blow)), own)?,
            };
            offers.push(Offer::Roll(
                self.input.text(blow.words.clone()).into(),
                Notation { parts },
            ));
        }
        for (index, bonus) in action
            .attack
            .iter()
            .flat_map(|attack| attack.bonuses.iter().enumerate().skip(1))
            .take(MOST_OFFERS)
        {
            let parts = self.rolls_of(action, index, &blows(action, None), own)?;
            offers.push(Offer::Roll(
                format!("{} {bonus:+}", action.name),
                Notation { parts },
            ));
        }
        Ok(offers)
    }

    /// An action with the bonus at an index, these blows, and the paster's own clauses.
    fn rolls_of(
        &mut self,
        action: &Action,
        bonus: usize,
        blows: &[&Blow],
        own: &[Clause],
    ) -> Result<Vec<Part>, Error> {
        let here = own
            .last()
            .map_or(0..0, |whole| whole.span.start..whole.span.start);
        let (mut to_hit, mut damage) = (Draft::default(), damage_of(blows, &here));
        if let Some(attack) = &action.attack {
            let bonus = attack.bonuses[bonus];
            let sign = Some(if bonus < 0 {
                Operator::Subtract
            } else {
                Operator::Add
            });
            to_hit.push(
                Piece::Term(Term {
                    sign,
                    is_bonus: true,
                    ..Term::of(Expr::Number(bonus.abs()))
                }),
                here.clone(),
            );
            for draft in [&mut to_hit, &mut damage]
                .into_iter()
                .filter(|draft| !draft.clauses.is_empty())
            {
                draft.push(Piece::Rule(Rule::Repeat(attack.count)), here.clone());
            }
            if let Some(lowest) = attack.critical_from {
                to_hit.push(Piece::Rule(Rule::CriticalFrom(lowest)), here.clone());
            }
            if attack.is_fifth && !blows.is_empty() {
                to_hit.clauses.insert(
                    0,
                    Clause {
                        piece: Piece::Game(Game::new(System::attack()), Vec::new()),
                        span: here,
                    },
                );
                to_hit.clauses.append(&mut damage.clauses);
            }
        }

        let mut drafts = [to_hit, damage]
            .into_iter()
            .filter(|draft| !draft.clauses.is_empty())
            .collect_vec();
        let last = drafts.len().saturating_sub(1);
        let mut parts = Vec::new();
        for (index, mut draft) in drafts.drain(..).enumerate() {
            let is_for = |clause: &&Clause| match clause.piece {
                Piece::Rule(Rule::Edge(_) | Rule::Target(..) | Rule::CriticalFrom(_)) => index == 0,
                Piece::Rule(Rule::Repeat(_) | Rule::Secret) | Piece::Break(_) => true,
                _ => index == last,
            };
            draft.clauses.extend(own.iter().filter(is_for).cloned());
            for mut part in self.assemble(draft)? {
                let words = [
                    Some(action.name.clone()),
                    action.save.clone(),
                    part.label.take(),
                ];
                part.label = tidy(
                    &words
                        .into_iter()
                        .flatten()
                        .filter(|words| !words.is_empty())
                        .join(", "),
                );
                parts.push(part);
            }
        }
        Ok(parts)
    }
}

/// The blows that an action always deals, with one of those that it may.
fn blows<'a>(action: &'a Action, chosen: Option<&'a Blow>) -> Vec<&'a Blow> {
    let with = |role| action.blows.iter().filter(move |blow| blow.role == role);
    let first = chosen
        .filter(|blow| blow.role == Role::Instead)
        .or(with(Role::First).next());
    first
        .into_iter()
        .chain(with(Role::Rider))
        .chain(chosen.filter(|blow| blow.role == Role::Extra))
        .collect()
}

fn damage_of(blows: &[&Blow], here: &Span) -> Draft {
    let mut damage = Draft::default();
    for (index, blow) in blows.iter().enumerate() {
        for term in &blow.terms {
            damage.push(
                Piece::Term(Term {
                    sign: term.sign.or((index > 0).then_some(Operator::Add)),
                    ..term.clone()
                }),
                here.clone(),
            );
        }
        damage.clauses.extend(blow.kind.clone().map(|span| Clause {
            piece: Piece::Word(Wording::DamageType),
            span,
        }));
    }
    damage
}
