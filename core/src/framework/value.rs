//! The values that options take, and how typed text becomes one.

use std::ops::RangeInclusive;

use tablewright_text::i18n::{Language, Text, msg};
use tablewright_text::read::number;
use tablewright_text::{fold, name_key};

use super::refusal::{Code, Refusal};

/// As far as Discord's integers go.
pub(crate) const ANY_INTEGER: RangeInclusive<i64> = 1 - (1 << 53)..=(1 << 53) - 1;

/// The value of an option.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// Text as typed. It is read according to the option's kind.
    Text(String),
    /// A whole number.
    Integer(i64),
    /// True or false.
    Boolean(bool),
    /// A person's id.
    User(u64),
    /// An attachment.
    File {
        /// Its file name.
        name: String,
        /// Where to fetch it.
        source: String,
    },
}

impl Value {
    pub(crate) fn as_text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The value as it would be typed.
    pub(crate) fn typed(&self) -> String {
        match self {
            Self::Text(text) | Self::File { name: text, .. } => text.clone(),
            Self::Integer(number) => number.to_string(),
            Self::Boolean(flag) => flag.to_string(),
            Self::User(user) => user.to_string(),
        }
    }
}

/// What an option takes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ValueKind {
    /// Any text.
    Text,
    /// A whole number.
    Integer {
        /// The lowest that it can be.
        least: i64,
        /// The highest that it can be.
        most: i64,
    },
    /// One of these ids.
    Choice(&'static [&'static str]),
    /// True or false.
    Boolean,
    /// A person.
    User,
    /// An attachment, or in the console a path.
    File,
}

impl ValueKind {
    /// Checks a value that was given to the option `option`, and converts it to this kind.
    pub(crate) fn read(self, option: &str, value: Value) -> Result<Value, Refusal> {
        let typed = value.typed();
        let quoted = || Text::quoted(&typed);
        let read = match self {
            Self::Text => Ok(Value::Text(typed.trim().into())),
            Self::Choice(ids) => match ids.iter().find(|id| name_key(id) == name_key(&typed)) {
                Some(&id) => Ok(Value::Text(id.into())),
                None => Err(msg!(
                    "option-not-a-choice",
                    option = option,
                    choices = Text::or(ids.iter().copied()),
                    typed = quoted()
                )),
            },
            // Text is never a path here: only the console's own lines are made into files, before
            // this.
            Self::File if matches!(value, Value::File { .. }) => Ok(value),
            Self::File => Err(msg!("option-file-as-text", option = option)),
            Self::Boolean => match fold(&typed).trim() {
                "true" | "yes" | "on" | "y" | "1" => Ok(Value::Boolean(true)),
                "false" | "no" | "off" | "n" | "0" => Ok(Value::Boolean(false)),
                _ => Err(msg!(
                    "option-not-a-boolean",
                    option = option,
                    typed = quoted()
                )),
            },
            Self::User => match fold(&typed).trim_matches([' ', '<', '@', '!', '>']).parse() {
                Ok(id @ 1..) => Ok(Value::User(id)),
                _ => Err(msg!("option-not-a-user", option = option, typed = quoted())),
            },
            Self::Integer { least, most } => match signed_number(&typed) {
                Some(number) if (least..=most).contains(&number) => Ok(Value::Integer(number)),
                _ => Err(msg!(
                    "option-not-in-range",
                    option = option,
                    least = least,
                    most = most,
                    typed = quoted()
                )),
            },
        };
        read.map_err(|problem| Refusal::of(Code::Usage, problem))
    }
}

fn signed_number(typed: &str) -> Option<i64> {
    let folded = fold(typed);
    let number = folded.trim().trim_start_matches('+');
    let (sign, digits) = number
        .strip_prefix('-')
        .map_or((1, number), |digits| (-1, digits));
    Some(sign * number::alone(digits, Language::ENGLISH)?)
}
