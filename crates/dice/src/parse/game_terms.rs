//! Gives a game its numbers, its bonus and its damage.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::read::Span;

use super::draft::{Clause, Draft, Piece, Term, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::Word;
use crate::Error;
use crate::bounds::Bounds;
use crate::syntax::{Expr, Operator};
use crate::systems::{Form, Game, Kind};

/// Makes a game's name a plain word if the rest is not that game, as in `sneak attack 3d6`.
pub(super) fn demote_game(draft: &mut Draft) {
    let Some((index, game)) = draft.game() else {
        return;
    };
    let is_only_named = *game == Game::new(game.system)
        && !draft
            .clauses
            .iter()
            .any(|clause| matches!(clause.piece, Piece::Argument(..)));
    let Some((_, first)) = draft.terms().next().filter(|_| is_only_named) else {
        return;
    };
    let is_other = if game.system.damage.is_some() {
        first.first.has_d20() || draft.terms().skip(1).all(|(_, term)| term.sign.is_some())
    } else if first.sign.is_none() && first.has_dice() {
        let is_damage = draft
            .clauses
            .iter()
            .any(|clause| matches!(clause.piece, Piece::Word(Wording::DamageType)));
        !first.is_bonus && (is_damage || first_argument(game, first).is_none())
    } else {
        first.sign.is_some()
            && game.system.first().is_some()
            && draft.clauses.get(index + 1).is_some_and(Clause::is_word)
    };
    if is_other {
        draft.clauses[index].piece = Piece::Word(Wording::Game(game.system));
    }
}

fn constant(term: &Term) -> Option<i64> {
    Bounds::of(&term.leading())
        .ok()?
        .min
        .filter(|_| !term.has_dice())
}

/// Whether a parameter is a word that puts one more die in the game's pool.
fn adds_a_die(game: &Game, index: usize) -> bool {
    let dice = |value| {
        let mut game = game.clone();
        game.arguments[game.system.first()?] = Some(1);
        game.arguments[index] = value;
        Some(game.system.groups.first()?.count(&game.start()))
    };
    game.system.parameters[index].kind == Kind::Flag && dice(Some(1)) > dice(None)
}

/// The term as the number that follows the game's name.
pub(super) fn first_argument(game: &Game, term: &Term) -> Option<i64> {
    let form = game.system.parameters[game.system.first()?].first?;
    match (form, term.expr()) {
        (Form::Die, Expr::Pool(pool)) if pool.count == 1 && pool.is_bare() => Some(pool.die.high),
        (Form::Pool, Expr::Pool(pool))
            if pool.is_bare()
                && game
                    .system
                    .groups
                    .first()
                    .is_some_and(|group| group.pool_of(1, &game.start()).die == pool.die) =>
        {
            Some(pool.count)
        }
        _ => constant(term),
    }
}

impl Parser<'_> {
    /// In `blades 2 +1 push`, the 1 is the die that pushing gives. After the word, it may be another.
    pub(super) fn settle_dice_said_twice(&self, draft: &mut Draft) -> Result<(), Error> {
        let Some(game) = draft.pool_game().cloned() else {
            return Ok(());
        };
        let is_one = |clause: &Clause| {
            clause
                .term()
                .is_some_and(|term| term.sign.is_some() && constant(term) == Some(1))
        };
        let gives_die = |clause: &Clause| matches!(clause.piece, Piece::Argument(index, 1) if adds_a_die(&game, index));
        let mut index = 0;
        while let [first, second, rest @ ..] = &draft.clauses[index..] {
            let is_for = self.meaning_at(second.span.clone()) == Some(Word::For);
            if is_one(first)
                && (gives_die(second) || (is_for && rest.first().is_some_and(gives_die)))
            {
                draft.clauses.drain(index..=index + usize::from(is_for));
            } else if gives_die(first)
                && is_one(second)
                && !rest
                    .first()
                    .is_some_and(|next| gives_die(next) || next.is_word())
            {
                let (word, one) = (
                    self.input.text(first.span.clone()),
                    self.input.text(second.span.clone()),
                );
                let readings = [
                    (Text::from(word), word.into()),
                    (
                        msg!("dice-reading-add", number = "1"),
                        format!("{word}, {one}"),
                    ),
                ];
                return Err(self
                    .input
                    .ambiguous_at(first.span.start..second.span.end, readings));
            }
            index += 1;
        }
        Ok(())
    }

    /// The game with its arguments and its bonus, and the terms that are its damage.
    pub(super) fn game_with_terms(
        &self,
        mut game: Game,
        draft: &Draft,
        terms: Vec<(Term, Span)>,
    ) -> Result<(Game, Vec<Term>), Error> {
        let system = game.system;
        let example = &system.example;
        let mut first = system
            .first()
            .map(|index| (index, game.arguments[index], draft.span()));
        let mut damage: Vec<Term> = game.damage.take().map(Term::of).into_iter().collect();
        let mut has_number = !game.bonus.0.is_empty();
        let mut added = Vec::new();
        let is_beside_first = |span: &Span| {
            !draft.clauses.iter().any(|clause| {
                matches!(clause.piece, Piece::Argument(..)) && clause.span.start < span.start
            })
        };
        for (term, span) in terms {
            let misplaced = || {
                self.input.invalid_at(
                    span.clone(),
                    msg!("dice-not-in-game", game = &system.game, example = example),
                )
            };
            let is_signed = term.sign.is_some() || !has_number;
            match &mut first {
                _ if system.damage.is_some()
                    && !term.is_to_hit
                    && (!is_signed || !damage.is_empty()) =>
                {
                    if term.sign.is_none() && !damage.is_empty() {
                        return Err(misplaced());
                    }
                    damage.push(term);
                }
                Some((_, value @ None, place)) => {
                    *value = Some(first_argument(&game, &term).ok_or_else(misplaced)?);
                    *place = span;
                }
                _ if !is_signed => return Err(misplaced()),
                _ if system.takes_bonus => game
                    .bonus
                    .push(term.sign.unwrap_or(Operator::Add), term.expr()),
                // Among the other numbers of such a game, it could be for any of them.
                _ if system.bonus_to.is_some()
                    && term.sign.is_some()
                    && !is_beside_first(&span) =>
                {
                    let index = system.bonus_to.flatten().ok_or_else(misplaced)?;
                    added.push((index, constant(&term).ok_or_else(misplaced)?, span));
                }
                Some((_, Some(value), _)) if term.sign.is_some() => {
                    *value = value.saturating_add(constant(&term).ok_or_else(misplaced)?)
                }
                _ => return Err(misplaced()),
            }
            has_number = true;
        }
        if let Some((index, Some(value), span)) = first {
            game.set(index, value)
                .map_err(|error| self.input.locate_at(error, span))?;
        }
        self.set_arguments(&mut game, draft)?;
        for (index, number, span) in added {
            let value = game.arguments[index].unwrap_or(0).saturating_add(number);
            game.set(index, value)
                .map_err(|error| self.input.locate_at(error, span))?;
        }
        Ok((game, damage))
    }

    fn set_arguments(&self, game: &mut Game, draft: &Draft) -> Result<(), Error> {
        let mut given = vec![None; game.arguments.len()];
        for clause in &draft.clauses {
            let Piece::Argument(index, value) = clause.piece else {
                continue;
            };
            let value = match (game.system.parameters[index].kind, &given[index]) {
                (Kind::Count, Some((earlier, _))) => earlier + value,
                (Kind::Count, None) => game.arguments[index].unwrap_or(0) + value,
                (_, Some((earlier, _))) if *earlier != value => {
                    return Err(self.input.invalid_at(
                        clause.span.clone(),
                        msg!("dice-given-twice", name = game.system.parameter_name(index)),
                    ));
                }
                _ => value,
            };
            given[index] = Some((value, clause.span.clone()));
        }
        for (index, (value, span)) in given
            .into_iter()
            .enumerate()
            .filter_map(|(index, given)| Some((index, given?)))
        {
            game.set(index, value)
                .map_err(|error| self.input.locate_at(error, span))?;
        }
        Ok(())
    }

    pub(super) fn require_complete(&self, game: &Game, draft: &Draft) -> Result<(), Error> {
        self.beyond_sums_at(draft.span(), msg!("dice-sum-no-games"))?;
        if self.reader.grammar == Grammar::Template {
            return Ok(());
        }
        game.require_complete()
            .map_err(|error| self.input.locate_at(error, draft.span()))
    }
}
