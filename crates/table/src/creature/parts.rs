//! What one line says of a creature.

use std::fmt::{self, Display};

use tablewright_text::i18n::{Text, msg};

use crate::profile::Profile;

pub const LONGEST_NAME: usize = 40;
pub const MOST_OF_A_KIND: usize = 50;

/// It displays as a line that has only this reading.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Creature {
    /// The line as it was typed.
    pub line: String,
    /// Empty if the line has none.
    pub name: String,
    pub count: Option<usize>,
    /// Dice that are rolled for its count.
    pub count_dice: Option<String>,
    /// An initiative that is not rolled.
    pub initiative: Option<i64>,
    /// The decimals of that initiative, in millionths.
    pub tiebreak: u32,
    /// What is added to its roll, or rolled instead: `+2`, `+3 adv`, `2d6` or a macro.
    pub modifier: String,
    /// A number or dice.
    pub hit_points: Option<String>,
    pub most_hit_points: Option<i64>,
    pub armour: Option<i64>,
    pub is_hidden: Option<bool>,
    pub profile: Profile,
    /// The profile's actions as they were typed, each after a space.
    pub actions: String,
    /// It takes what its line leaves out from D&D's open creature of that name.
    pub is_open: bool,
    pub doubt: Option<Doubt>,
}

/// A part of a line that has several readings.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    /// The number in `Goblin 15`.
    Number(i64),
    /// The number in `Orc-1`.
    Hyphen(i64),
    /// The bonus in `hp 2d6 +2`.
    Bonus(String),
}

/// Why a line cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    NotUnderstood(String),
    /// The part that gives again what the line has given already.
    Repeated(String),
    /// It is a stat block that gives hit points more than once.
    SeveralBlocks,
    NameTooLong,
    Count,
}

impl Creature {
    pub fn has_initiative(&self) -> bool {
        self.initiative.is_some() || !self.modifier.is_empty()
    }

    /// Settles the doubt: a number is part of the name, and a bonus part of the hit points.
    pub fn joined(mut self) -> Self {
        match self.doubt.take() {
            Some(Doubt::Number(number)) => self.name = format!("{} {number}", self.name),
            Some(Doubt::Hyphen(number)) => self.name = format!("{}-{number}", self.name),
            Some(Doubt::Bonus(bonus)) => {
                self.hit_points = self.hit_points.map(|dice| dice + &bonus)
            }
            None => {}
        }
        self
    }

    /// Settles the doubt: it is the modifier.
    pub(crate) fn with_doubt_as_modifier(mut self) -> Self {
        let bonus = match self.doubt.take() {
            Some(Doubt::Number(number)) => format!("+{number}"),
            Some(Doubt::Hyphen(number)) => format!("-{number}"),
            Some(Doubt::Bonus(bonus)) => bonus,
            None => return self,
        };
        self.modifier = format!("{bonus} {}", self.modifier).trim_end().into();
        self
    }

    /// Settles the doubt: a bare number is given to the roll as it is, like a skill.
    pub fn with_doubt_as_number(mut self) -> Self {
        if let Some(Doubt::Number(number)) = self.doubt {
            self.modifier = format!("{number} {}", self.modifier).trim_end().into();
            self.doubt = None;
        }
        self.joined()
    }

    /// Each meaning of the doubt, with the creature that it gives.
    pub fn readings(&self) -> Vec<(Text, Self)> {
        let as_modifier = self.clone().with_doubt_as_modifier();
        let as_modifier = (
            msg!(
                "creature-reading-modifier",
                modifier = &as_modifier.modifier
            ),
            as_modifier,
        );
        let joined = self.clone().joined();
        let Some(Doubt::Number(number)) = self.doubt else {
            let dice = joined.hit_points.clone().unwrap_or_default();
            return vec![
                as_modifier,
                (msg!("creature-reading-hit-points", amount = dice), joined),
            ];
        };

        let plain = Self {
            doubt: None,
            ..self.clone()
        };
        let mut readings = vec![
            (
                msg!("creature-reading-initiative", number = number),
                Self {
                    initiative: Some(number),
                    ..plain.clone()
                },
            ),
            as_modifier,
        ];
        if self.initiative.is_some() || self.modifier.contains(|c: char| c.is_ascii_digit()) {
            readings.clear();
        }
        if self.hit_points.is_none() {
            readings.push((
                msg!("creature-reading-hit-points", amount = number),
                Self {
                    hit_points: Some(number.to_string()),
                    ..plain.clone()
                },
            ));
        }
        if let (None, Ok(count @ 2..=MOST_OF_A_KIND)) = (self.count, usize::try_from(number)) {
            readings.push((
                msg!("creature-reading-count", count = count),
                Self {
                    count: Some(count),
                    ..plain
                },
            ));
        }
        if !self.name.is_empty() {
            readings.push((msg!("creature-reading-name", name = &joined.name), joined));
        }
        readings
    }
}

impl Display for Creature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(count) = self.count {
            write!(f, "{count} ")?;
        }
        if !self.name.is_empty() {
            write!(f, "\"{}\"", self.name)?;
        }
        if !self.modifier.is_empty() {
            write!(f, ": {}", self.modifier)?;
        }
        if let Some(hit_points) = &self.hit_points {
            write!(f, " hp {hit_points}")?;
        }
        if let Some(most) = self.most_hit_points {
            write!(f, "/{most}")?;
        }
        if let Some(armour) = self.armour {
            write!(f, " ac {armour}")?;
        }
        write!(
            f,
            "{}{}",
            self.profile,
            if self.is_open { " srd" } else { "" }
        )?;
        match self.initiative {
            Some(total @ ..0) => write!(f, " init ={total}")?,
            Some(total) => write!(f, " init {}", with_decimals(total, self.tiebreak))?,
            None => {}
        }
        f.write_str(&self.actions)?;
        match self.is_hidden {
            Some(true) => f.write_str(" hidden"),
            Some(false) => f.write_str(" visible"),
            None => Ok(()),
        }
    }
}

/// An initiative as it was typed, such as `16.15`.
pub fn with_decimals(total: i64, millionths: u32) -> String {
    format!("{total}.{millionths:06}")
        .trim_end_matches('0')
        .trim_end_matches('.')
        .into()
}
