//! A game's name, its other spellings, and the words for its parameters.

use std::cmp::Reverse;

use itertools::Itertools;
use tablewright_text::i18n::msg;
use tablewright_text::i18n::vocabulary::phrase_length;
use tablewright_text::read::Span;
use tablewright_text::{fold, fold_char};

use super::draft::{Aim, Clause, Draft, Piece, Rule, Term, Wording};
use super::parser::Parser;
use super::reader::Grammar;
use super::words::{Word, is_in_name};
use crate::Error;
use crate::syntax::{Condition, Expr};
use crate::systems::{Game, Kind, Parameter, Role, System};

impl Parser<'_> {
    pub(super) fn game_piece(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        if let Some(game) = draft.speaking_game() {
            if let Some(piece) = self
                .linked_parameter(game, draft)?
                .or_else(|| self.attempt(|parser| parser.name_of_bonus(game.system, draft)))
            {
                return Ok(Some(piece));
            }
            self.question_unsupported(game.system, draft)?;
        } else if !draft.has_roll()
            && self.grammar() != Grammar::Sums
            && let Some(piece) = self.parameter_before_game()
        {
            return Ok(Some(piece));
        }
        if draft.awaits_number()
            && draft
                .game()
                .is_some_and(|(_, game)| game.system.first().is_some())
            && let Some(count) = self.attempt(Self::size_of_pool)
        {
            return Ok(Some(Piece::Term(Term::of(Expr::Number(count)))));
        }
        if !draft.awaits_number()
            && draft.pool_game().is_some()
            && let Some(term) = self.attempt(Self::change_of_pool)
        {
            return Ok(Some(Piece::Term(term)));
        }
        // After dice, a game's name is only a word, as in `d20+5 attack`.
        if (draft.has_roll() && draft.open_break().is_none()) || !self.may_name_game() {
            return Ok(None);
        }
        let game = match self.spelling()? {
            None => self.game_name().map(Game::new),
            spelt => spelt,
        };
        if game
            .as_ref()
            .is_some_and(|game| game.system.damage.is_none())
        {
            self.beyond_sums(start, msg!("dice-sum-no-games"))?;
        }
        Ok(game.map(|game| Piece::Game(game, Vec::new())))
    }

    /// The 6 of `vtm 6 dice`, `blades 6d` or `vtm pool of six`, whose dice are the game's own.
    fn size_of_pool(&mut self) -> Option<i64> {
        let is_named = self.eat(Word::Pool);
        self.input.skip_spaces();
        let count = self.short_number().ok()??;
        if self
            .attempt(|next| {
                (next.input.eat("d")
                    && matches!(next.input.peek(), None | Some(' ' | ','))
                    && !next.next_is(|next| next.input.at_digit()))
                .then_some(())
            })
            .is_some()
        {
            return Some(count);
        }
        ((self.eat(Word::Dice) && !self.next_is(|next| next.eat(Word::Of)))
            || (is_named && !self.at_die()))
        .then_some(count)
    }

    /// The `-1d` of `blades 3 -1d`.
    fn change_of_pool(&mut self) -> Option<Term> {
        let sign = Some(self.sign()?);
        Some(Term {
            sign,
            ..Term::of(Expr::Number(self.size_of_pool()?))
        })
    }

    /// A parameter with the small words before it: `with a bonus die`, `against a 4+ save`.
    fn linked_parameter(&mut self, game: &Game, draft: &Draft) -> Result<Option<Piece>, Error> {
        if let Some(piece) = self.parameter(game, draft)? {
            return Ok(Some(piece));
        }
        self.try_attempt(|parser| {
            let link = if parser.input.eat("+") {
                Some(Word::Plus)
            } else {
                parser.eat_any(&[Word::Plus, Word::Among, Word::Versus])
            };
            let has_article = parser.eat(Word::Article);
            parser.input.skip_spaces();
            let is_least = parser
                .next_is(|next| matches!(next.input.number(), Ok(Some(_))) && next.input.eat("+ "));
            let is_linked = match link {
                Some(Word::Versus) => is_least,
                Some(Word::Plus) => !parser.at_term(true),
                _ => link.is_some() || has_article,
            };
            if is_linked && parser.macro_here().is_none() {
                parser.parameter(game, draft)
            } else {
                Ok(None)
            }
        })
    }

    /// The `hard` of `hard library use`, if a roll of its game follows.
    fn parameter_before_game(&mut self) -> Option<Piece> {
        (self.input.peek()?.is_alphabetic() && self.may_name_game()).then_some(())?;
        System::all().iter().find_map(|system| {
            (!self.parameter_words(system).is_empty()).then_some(())?;
            let (game, draft) = (Game::new(system), Draft::default());
            self.attempt(|parser| {
                let piece = parser.parameter(&game, &draft).ok()??;
                let named = parser.named.len();
                let follows = parser.next_is(|next| {
                    while next.macro_here().is_none()
                        && matches!(next.parameter(&game, &draft), Ok(Some(_)))
                    {
                        next.input.skip_spaces();
                    }
                    if next.macro_here().is_none() {
                        next.eat_any(&[Word::On, Word::Among, Word::Of]);
                        next.input.skip_spaces();
                    }
                    let saved = next
                        .resolve()
                        .ok()
                        .and_then(|(parts, _)| Some(parts.first()?.game()?.system));
                    saved.or_else(|| next.game_name()) == Some(system)
                });
                parser.named.truncate(named);
                (follows && matches!(piece, Piece::Argument(..))).then_some(piece)
            })
        })
    }

    /// Takes the `map` of `map -5`, which only says what the number is for.
    fn name_of_bonus(&mut self, system: &System, draft: &Draft) -> Option<Piece> {
        self.input.position += longest(&system.bonus_names, self.input.rest())
            .filter(|_| self.macro_here().is_none())?;
        let last = draft
            .clauses
            .iter()
            .rfind(|clause| self.meaning_at(clause.span.clone()) != Some(Word::For));
        let follows_bonus = draft.terms().count() > 1
            && last
                .and_then(Clause::term)
                .is_some_and(|term| term.sign.is_some());
        (follows_bonus
            || self.next_is(|next| {
                next.sign().is_some() && next.next_is(|next| next.input.at_digit())
            }))
        .then_some(Piece::Word(Wording::Remark))
    }

    /// Plain dice are the usual case, and need not wait for the systems to be loaded.
    fn may_name_game(&self) -> bool {
        let rest = self.input.rest();
        let letters = rest
            .iter()
            .skip_while(|c| c.is_ascii_digit() || matches!(c, '+' | '-'));
        let is_forty_k = self.input.sees("40k");
        (is_forty_k
            || letters.take_while(|c| c.is_alphabetic()).count() > 1
            || self.input.sees("v"))
            && self.macro_here().is_none()
    }

    fn game_name(&mut self) -> Option<&'static System> {
        let names = System::all()
            .iter()
            .flat_map(|system| system.names.iter().map(move |name| (system, name)));
        let found = names.filter_map(|(system, name)| {
            Some((system, phrase_length(name.chars(), self.input.rest())?))
        });
        let Some((system, length)) = found.max_by_key(|&(_, length)| length) else {
            return System::all()
                .iter()
                .find(|system| self.attempt(|parser| parser.plain_name(system)).is_some());
        };
        self.input.position += length;
        Some(system)
    }

    /// Takes a name that is also a creature's, if only the game's own roll can follow it.
    fn plain_name(&mut self, system: &System) -> Option<()> {
        self.input.position += longest(&system.plain_names, self.input.rest())?;
        let is_roll = self.next_is(|next| {
            matches!(next.input.number(), Ok(Some(_)))
                && next.next_is(|next| {
                    matches!(next.input.peek(), None | Some(';'))
                        || !next.parameter_words(system).is_empty()
                        || next
                            .eat_any(&[Word::Target, Word::Difficulty, Word::Dice])
                            .is_some()
                })
        });
        is_roll.then_some(())
    }

    /// The length of the phrase at the cursor, if it changes the game's roll in a way that the bot does not.
    pub(super) fn unsupported_length(&self, system: &System) -> Option<usize> {
        longest(&system.unsupported, self.input.rest()).filter(|_| self.macro_here().is_none())
    }

    /// Asks about such a phrase. One that starts with `N` in the file has a number there.
    fn question_unsupported(&mut self, system: &System, draft: &Draft) -> Result<(), Error> {
        let start = self.input.position;
        let number = |parser: &mut Self| {
            parser.input.skip_while(|c| matches!(c, ' ' | '+' | '-'));
            parser
                .input
                .number()
                .ok()?
                .filter(|_| !parser.at_die())
                .map(drop)
        };
        let length = if !draft.awaits_number() && self.attempt(number).is_some() {
            self.input.skip_spaces();
            let counted = system
                .unsupported
                .iter()
                .filter_map(|phrase| phrase.strip_prefix("N "));
            counted
                .filter_map(|phrase| phrase_length(phrase.chars(), self.input.rest()))
                .max()
        } else {
            self.unsupported_length(system)
        };
        let question = length.map(|length| {
            self.input.position += length;
            self.attempt(number);
            self.question_named_number(system, self.input.since(start))
        });
        self.input.position = start;
        question.map_or(Ok(()), |question| self.ask(question))
    }

    /// The 1 of `frightened 1` may be in the bonus already, or be still to add or take off.
    fn question_named_number(&self, system: &System, span: Span) -> Error {
        let mut question = self.not_supported(span.clone());
        let typed = self.input.text(span.clone());
        let name = typed.trim_matches(|c: char| !c.is_alphabetic());
        let number = typed.replacen(name, "", 1);
        if let Ok(number) = number.trim().parse::<i32>()
            && system.bonus_names.contains(&fold(name))
        {
            let readings = [-number.saturating_abs(), number.saturating_abs()].map(|number| {
                (
                    format!("{number:+}").into(),
                    format!("{number:+} \"{name}\""),
                )
            });
            question
                .readings
                .splice(..0, self.input.ambiguous_at(span, readings).readings);
        }
        question
    }

    /// What a denial sets, with the cursor after the denial, as in `no wild die`.
    pub(super) fn denied_parameter(&mut self, system: &System) -> Option<Piece> {
        let found = system
            .parameters
            .iter()
            .enumerate()
            .filter_map(|(index, parameter)| {
                Some((longest(&parameter.denies, self.input.rest())?, index))
            });
        let (length, index) = found.max()?;
        self.input.position += length;
        Some(Piece::Argument(index, 1))
    }

    /// One of the glued forms of other bots, such as `4cod8`.
    fn spelling(&mut self) -> Result<Option<Game>, Error> {
        let start = self.input.position;
        for system in System::all() {
            for (pattern, added) in &system.spellings {
                let Some(numbers) = self.attempt(|parser| parser.pattern(pattern)) else {
                    continue;
                };
                let mut game = Game::new(system);
                for (name, number) in numbers
                    .into_iter()
                    .chain(added.iter().map(|(name, &number)| (name.as_str(), number)))
                {
                    let Some(index) = system.parameter_named(name) else {
                        continue;
                    };
                    game.set(index, game.arguments[index].unwrap_or(0) + number)
                        .map_err(|error| self.input.locate(error, start))?;
                }
                return Ok(Some(game));
            }
        }
        Ok(None)
    }

    /// The numbers that stand in a pattern's `{names}`.
    fn pattern(&mut self, pattern: &'static str) -> Option<Vec<(&'static str, i64)>> {
        let mut numbers = Vec::new();
        for (index, part) in pattern.split(['{', '}']).enumerate() {
            if index % 2 == 1 {
                numbers.push((part, self.input.number().ok()??));
            } else if !self.input.eat(part) {
                return None;
            }
        }
        (!self.input.peek().is_some_and(is_in_name)).then_some(numbers)
    }

    /// `hunger 2`, `2 hunger`, `rote`.
    pub(super) fn parameter(&mut self, game: &Game, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        self.try_attempt(|parser| {
            let before = if draft.awaits_number() || draft.waiting_sign().is_some() {
                None
            } else {
                parser.short_number()?
            };
            if before.is_some() {
                parser.input.eat("+ ");
                parser.input.skip_while(|c| matches!(c, ' ' | '-'));
            }
            for (length, index, sign) in parser.parameter_words(game.system) {
                let parameter = &game.system.parameters[index];
                let value = parser.try_attempt(|parser| {
                    parser.input.position += length;
                    parser.value_of(parameter, before)
                })?;
                let Some(value) = value else { continue };
                return Ok(Some(match (parameter.role, parameter.kind) {
                    (Some(Role::Target), _) => Piece::Rule(Rule::Target(
                        parser.with_sum(Condition::AtLeast(value), start)?,
                        Aim::Armour,
                    )),
                    (Some(Role::Edge), Kind::Flag) => Piece::Rule(Rule::Edge(sign)),
                    _ if parser.input.behind().is_some_and(char::is_numeric)
                        && (parser.input.sees("+") || parser.input.sees("-")) =>
                    {
                        // In `hit 3+1`, the 1 may be for that number or for the roll.
                        parser.ask(parser.input.invalid(
                            start,
                            msg!(
                                "dice-not-in-game",
                                game = &game.system.game,
                                example = &game.system.example
                            ),
                        ))?;
                        Piece::Argument(index, sign * value)
                    }
                    _ => Piece::Argument(index, sign * value),
                }));
            }
            Ok(None)
        })
    }

    /// A parameter's value, with the cursor after its word.
    fn value_of(
        &mut self,
        parameter: &Parameter,
        before: Option<i64>,
    ) -> Result<Option<i64>, Error> {
        if parameter.is_unsigned {
            self.input.skip_while(|c| matches!(c, ' ' | '-'));
        }
        Ok(match (parameter.kind, before) {
            (Kind::Flag, Some(_)) => None,
            (Kind::Flag, None) => Some(1),
            // In `2 boost 1 setback`, every number stands before its word.
            (_, Some(number)) => Some(number),
            (Kind::Count, None) => self.argument()?.or(Some(1)),
            (Kind::Number, None) => self.argument()?.inspect(|_| self.input.eat_plural()),
        })
    }

    /// The parameters that the next words may set, the likeliest first: the words' length, its index,
    /// and which way it counts.
    fn parameter_words(&self, system: &System) -> Vec<(usize, usize, i64)> {
        // Standing apart, a `!` opens a label.
        if self.input.sees("! ") && self.input.after_space() {
            return Vec::new();
        }
        let shortest = self
            .word_here()
            .map(|(_, length)| length)
            .max(self.unsupported_length(system))
            .unwrap_or(0);
        let parameters = system
            .parameters
            .iter()
            .enumerate()
            .filter(|(_, parameter)| parameter.role != Some(Role::Critical));
        let words = parameters.flat_map(|(index, parameter)| {
            [
                (&parameter.words, index, 1),
                (&parameter.opposite, index, -1),
            ]
        });
        let found = words.filter_map(|(words, index, sign)| {
            Some((longest(words, self.input.rest())?, index, sign))
        });
        found
            .filter(|&(length, ..)| length >= shortest)
            .sorted_by_key(|&(length, ..)| Reverse(length))
            .collect()
    }
}

/// The length of the longest of the phrases that a folded text starts with.
pub(super) fn longest<'a>(
    phrases: impl IntoIterator<Item = &'a String>,
    text: &[char],
) -> Option<usize> {
    phrases
        .into_iter()
        .filter_map(|phrase| phrase_length(phrase.chars().filter_map(fold_char), text))
        .max()
}
