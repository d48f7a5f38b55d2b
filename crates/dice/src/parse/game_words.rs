//! A game's name, its other spellings, and the words for its parameters.

use tablewright_text::i18n::msg;
use tablewright_text::i18n::vocabulary::phrase_length;

use super::draft::{Aim, Draft, Piece, Rule};
use super::parser::Parser;
use super::words::is_in_name;
use crate::Error;
use crate::syntax::Condition;
use crate::systems::{Game, Kind, Role, System};

impl Parser<'_> {
    pub(super) fn game_piece(&mut self, draft: &Draft) -> Result<Option<Piece>, Error> {
        let start = self.input.position;
        if let Some((_, game)) = draft.game()
            && let Some(piece) = self.parameter(game, draft)?
        {
            return Ok(Some(piece));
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
        let (system, length) = found.max_by_key(|&(_, length)| length)?;
        self.input.position += length;
        Some(system)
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
    fn parameter(&mut self, game: &Game, draft: &Draft) -> Result<Option<Piece>, Error> {
        let system = game.system;
        let awaits_number = draft.terms().next().is_none()
            && system
                .first()
                .map_or(system.takes_bonus, |first| game.arguments[first].is_none());
        self.try_attempt(|parser| {
            let before = if awaits_number {
                None
            } else {
                parser.input.number()?
            };
            if before.is_some() {
                parser.input.skip_while(|c| matches!(c, ' ' | '-'));
            }
            let Some((index, sign)) = parser.parameter_word(system) else {
                return Ok(None);
            };
            let parameter = &system.parameters[index];
            let value = match (parameter.kind, before) {
                (Kind::Flag, Some(_)) => None,
                (Kind::Flag, None) => Some(1),
                // In `2 boost 1 setback`, every number stands before its word.
                (_, Some(number)) => Some(number),
                (Kind::Count, None) => parser.argument()?.or(Some(1)),
                (Kind::Number, None) => parser.argument()?,
            };
            Ok(value.map(|value| match (parameter.role, parameter.kind) {
                (Some(Role::Target), _) => {
                    Piece::Rule(Rule::Target(Condition::AtLeast(value), Aim::Armour))
                }
                (Some(Role::Edge), Kind::Flag) => Piece::Rule(Rule::Edge(sign)),
                _ => Piece::Argument(index, sign * value),
            }))
        })
    }

    /// The index of the parameter that the next word sets, and which way it counts.
    fn parameter_word(&mut self, system: &System) -> Option<(usize, i64)> {
        let mut found = Vec::new();
        for (index, parameter) in system
            .parameters
            .iter()
            .enumerate()
            .filter(|(_, parameter)| parameter.role != Some(Role::Critical))
        {
            for (words, sign) in [(&parameter.words, 1), (&parameter.opposite, -1)] {
                found.extend(words.iter().filter_map(|word| {
                    Some((phrase_length(word.chars(), self.input.rest())?, index, sign))
                }));
            }
        }
        let (length, index, sign) = found.into_iter().max()?;
        if self.word_here().is_some_and(|(_, longer)| longer > length) {
            return None;
        }
        self.input.position += length;
        Some((index, sign))
    }
}
