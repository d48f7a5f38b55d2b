//! A roll in a game system, with what the player gave it.

use std::fmt::{self, Display, Formatter};

use tablewright_text::i18n::msg;

use super::file::{Form, Kind, Parameter, Role, Unit};
use super::risk::Armies;
use super::system::System;
use crate::bounds::Bounds;
use crate::syntax::{Bonus, Condition, End, Expr};
use crate::{Error, ErrorKind};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Game {
    pub system: &'static System,
    /// One for each parameter.
    pub arguments: Vec<Option<i64>>,
    pub bonus: Bonus,
    pub damage: Option<Expr>,
}

impl Game {
    pub fn new(system: &'static System) -> Self {
        Self {
            system,
            arguments: vec![None; system.parameters.len()],
            bonus: Bonus::default(),
            damage: None,
        }
    }

    /// Gives a parameter its value, if that is within its range.
    pub fn set(&mut self, index: usize, value: i64) -> Result<(), Error> {
        let parameter = &self.system.parameters[index];
        let is_a_die = parameter.first != Some(Form::Die) || value % 2 == 0;
        if !(parameter.min..=parameter.max).contains(&value) || !is_a_die {
            let problem = msg!(
                "dice-parameter-range",
                name = self.system.parameter_name(index),
                least = parameter.min,
                most = parameter.max,
                example = &self.system.example
            );
            return Err(Error::new(ErrorKind::Invalid, problem));
        }
        self.arguments[index] =
            Some(value).filter(|&value| parameter.kind == Kind::Number || value != 0);
        Ok(())
    }

    /// Whether it has all that it needs to be rolled.
    pub fn is_complete(&self) -> bool {
        let has_arguments = self
            .parameters()
            .all(|(parameter, argument)| argument.is_some() || !parameter.required);
        let values = self.start();
        let has_dice = self.system.is_battle
            || self
                .system
                .groups
                .iter()
                .any(|group| group.count(&values) > 0);
        let has_result = self.damage.is_some() == self.system.damage.is_some() || self.has_target();
        has_arguments && has_dice && has_result
    }

    /// What its total counts. An attack with no damage has only its roll to hit.
    pub fn unit(&self) -> Unit {
        if self.system.damage.is_some() && self.damage.is_none() {
            Unit::Total
        } else {
            self.system.unit
        }
    }

    pub fn require_complete(&self) -> Result<(), Error> {
        let problem = || {
            Error::new(
                ErrorKind::Invalid,
                msg!(
                    "dice-game-incomplete",
                    game = &self.system.game,
                    example = &self.system.example
                ),
            )
        };
        if self.is_complete() {
            Ok(())
        } else {
            Err(problem())
        }
    }

    /// The parameter that a common word such as `dc` sets. An attack's is its AC.
    pub fn target(&self) -> Option<usize> {
        self.system.with_role(Role::Target)
    }

    pub(crate) fn has_target(&self) -> bool {
        self.target()
            .is_some_and(|index| self.arguments[index].is_some())
    }

    /// The armies, if the game is a battle.
    pub(crate) fn armies(&self) -> Option<Armies> {
        match self.arguments[..] {
            [Some(attackers), Some(defenders)] if self.system.is_battle => Some(Armies {
                attackers,
                defenders,
            }),
            _ => None,
        }
    }

    /// The system's variables before any die is rolled.
    pub fn start(&self) -> Vec<Option<i64>> {
        self.system.start(
            self.parameters()
                .map(|(parameter, argument)| match parameter.kind {
                    Kind::Number => argument.or(parameter.default),
                    Kind::Count | Kind::Flag => argument.or(Some(0)),
                }),
        )
    }

    /// Fills in what the odds assume, and returns those words with their numbers.
    pub(crate) fn assume(&mut self) -> Vec<String> {
        let mut assumed = Vec::new();
        for (parameter, argument) in self.system.parameters.iter().zip(&mut self.arguments) {
            if let (None, Some(value)) = (*argument, parameter.assumed) {
                *argument = Some(value);
                assumed.push(format!("{} {value}", parameter.words[0]));
            }
        }
        assumed
    }

    pub(crate) fn bonus_total(&self) -> Expr {
        self.bonus.added_to(Expr::Number(0))
    }

    /// The damage, if its dice count this many times. It is never negative.
    pub(crate) fn damage_dice(&self, times: i64) -> Option<Expr> {
        let dice = self.damage.as_ref().filter(|_| times > 0)?;
        let dice = if times > 1 {
            dice.with_dice_doubled()
        } else {
            dice.clone()
        };
        Some(match Bounds::of(&dice) {
            Ok(bounds) if bounds.guarantees(Condition::AtLeast(0)) => dice,
            _ => Expr::Extreme(End::Highest, vec![dice, Expr::Number(0)]),
        })
    }

    fn parameters(&self) -> impl Iterator<Item = (&'static Parameter, Option<i64>)> {
        self.system
            .parameters
            .iter()
            .zip(self.arguments.iter().copied())
    }

    fn write_arguments(
        &self,
        f: &mut Formatter<'_>,
        wanted: impl Fn(&Parameter) -> bool,
    ) -> fmt::Result {
        for (parameter, argument) in self.parameters().filter(|(parameter, _)| wanted(parameter)) {
            let Some(value) = argument else { continue };
            let word = || {
                if value < 0 {
                    &parameter.opposite[0]
                } else {
                    &parameter.words[0]
                }
            };
            match (parameter.first, parameter.kind, value.abs()) {
                (Some(Form::Die), ..) => write!(f, " d{value}"),
                (Some(_), ..) => write!(f, " {value}"),
                (None, Kind::Number, _) => write!(f, " {} {value}", parameter.words[0]),
                (None, _, 1) => write!(f, " {}", word()),
                (None, Kind::Count, count) => write!(f, " {} {count}", word()),
                (None, Kind::Flag, _) => f.write_str(" elven accuracy"),
            }?;
        }
        Ok(())
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(self.system.id())?;
        self.write_arguments(f, |parameter| parameter.first.is_some())?;
        write!(f, "{}", self.bonus)?;
        self.write_arguments(f, |parameter| {
            parameter.first.is_none() && parameter.kind != Kind::Flag
        })?;
        match self.damage.as_ref().map(Expr::to_string) {
            Some(signed) if signed.starts_with('-') => write!(f, " ({signed})")?,
            Some(damage) => write!(f, " {damage}")?,
            None => {}
        }
        self.write_arguments(f, |parameter| parameter.kind == Kind::Flag)
    }
}
