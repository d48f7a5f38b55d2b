//! The values given to a command's options.

use super::{Kind, Opt, Refusal};
use crate::text::{fold, grouped, listed, name_key, quoted, whole_number};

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

#[derive(Debug, Clone, Default)]
pub struct Args(Vec<(&'static str, Value)>);

impl Args {
    /// The name under which a menu's choice reaches its control.
    pub const CHOICE: &str = "choice";

    pub fn set(&mut self, option: &Opt, value: Value) -> Result<(), Refusal> {
        if matches!(&value, Value::Text(text) if fold(text).trim().is_empty()) {
            return Ok(());
        }
        if self.has(option.name) {
            return Err(Refusal::new("usage", format!("{}: is given twice. Keep one of them.", option.name)));
        }
        self.0.push((option.name, read(option, value)?));
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn get(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    pub fn optional_text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    /// The option's text, which is empty if it was not given.
    pub fn text(&self, name: &str) -> &str {
        self.optional_text(name).unwrap_or_default()
    }

    pub fn flag(&self, name: &str) -> bool {
        self.get(name) == Some(&Value::Boolean(true))
    }

    /// The name of the command's one file, and where to fetch it.
    pub fn file(&self) -> Option<(&str, &str)> {
        self.0.iter().find_map(|(_, value)| {
            if let Value::File { name, source } = value { Some((name.as_str(), source.as_str())) } else { None }
        })
    }

    pub fn user(&self, name: &str) -> Option<u64> {
        match self.get(name)? {
            Value::User(user) => Some(*user),
            _ => None,
        }
    }

    pub fn integer(&self, name: &str) -> Option<i64> {
        match self.get(name)? {
            Value::Integer(number) => Some(*number),
            _ => None,
        }
    }
}

fn read(option: &Opt, value: Value) -> Result<Value, Refusal> {
    let typed = match &value {
        Value::Text(text) => text.clone(),
        Value::Integer(number) => number.to_string(),
        Value::Boolean(flag) => flag.to_string(),
        Value::User(user) => user.to_string(),
        Value::File { name, .. } => name.clone(),
    };
    let wrong =
        |wanted: String| Refusal::new("usage", format!("{}: takes {wanted}, not {}.", option.name, quoted(&typed)));
    match option.kind {
        Kind::Text => Ok(Value::Text(typed.trim().into())),
        Kind::Choice(choices) => {
            let chosen = choices.iter().find(|(value, _)| name_key(value) == name_key(&typed));
            chosen
                .map(|(value, _)| Value::Text((*value).into()))
                .ok_or_else(|| wrong(listed(choices.iter().map(|(value, _)| value), "or")))
        }
        // Text is never a path here: only the console's own lines are made into files, before this.
        Kind::File if matches!(value, Value::File { .. }) => Ok(value),
        Kind::File => Err(Refusal::new(
            "usage",
            format!("{}: cannot be typed as text. Attach it in the command's options.", option.name),
        )),
        Kind::Boolean => match fold(&typed).trim() {
            "true" | "yes" | "on" | "y" | "1" => Ok(Value::Boolean(true)),
            "false" | "no" | "off" | "n" | "0" => Ok(Value::Boolean(false)),
            _ => Err(wrong("true or false".into())),
        },
        Kind::User => {
            let id = fold(&typed).trim_matches([' ', '<', '@', '!', '>']).parse().ok();
            id.filter(|&id| id > 0).map(Value::User).ok_or_else(|| wrong("a user's number".into()))
        }
        Kind::Integer(least, most) => {
            let folded = fold(&typed);
            let digits = folded.trim().trim_start_matches('+');
            let (sign, digits) = digits.strip_prefix('-').map_or((1, digits), |digits| (-1, digits));
            whole_number(digits)
                .and_then(|number| i64::try_from(number).ok())
                .map(|number| sign * number)
                .filter(|number| (least..=most).contains(number))
                .map(Value::Integer)
                .ok_or_else(|| wrong(format!("a whole number from {} to {}", grouped(least), grouped(most))))
        }
    }
}
