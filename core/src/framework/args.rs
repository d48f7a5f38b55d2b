//! A command's options, and the values that a call gives them.

use std::ops::RangeInclusive;
use std::str::FromStr;

use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, folded_length, length};

use super::context::Context;
use super::correction::Correction;
use super::refusal::{Code, Refusal};
use super::value::{Value, ValueKind};
use crate::reply::ChoiceDraft;

const LONGEST_OPTION: usize = 6_000;

/// Completes what has been typed into an option so far. It may read the other options.
pub(super) type Suggester = fn(&mut Context, &Args, &str) -> Vec<ChoiceDraft>;

/// An option as a command lists it.
#[derive(Debug, Clone, Copy)]
pub struct OptionSpec {
    /// Its name.
    pub name: &'static str,
    /// What it takes.
    pub kind: ValueKind,
    /// The command cannot run without it.
    pub required: bool,
    pub(crate) suggest: Option<Suggester>,
}

/// An option whose value is a `T`. A command lists its `spec`, and its handler reads it with
/// [`Args::get`].
pub struct Param<T> {
    pub spec: OptionSpec,
    read: fn(&Value) -> Option<T>,
}

impl<T> Param<T> {
    const fn new(name: &'static str, kind: ValueKind, read: fn(&Value) -> Option<T>) -> Self {
        Self {
            spec: OptionSpec {
                name,
                kind,
                required: false,
                suggest: None,
            },
            read,
        }
    }

    /// One of `ids`, which `read` turns into a `T`. The catalogue names each, in the message
    /// `choice-NAME`.
    pub const fn choice(
        name: &'static str,
        ids: &'static [&'static str],
        read: fn(&Value) -> Option<T>,
    ) -> Self {
        Self::new(name, ValueKind::Choice(ids), read)
    }

    pub const fn required(mut self) -> Self {
        self.spec.required = true;
        self
    }

    pub const fn suggesting(mut self, suggest: Suggester) -> Self {
        self.spec.suggest = Some(suggest);
        self
    }

    pub const fn name(&self) -> &'static str {
        self.spec.name
    }
}

impl Param<String> {
    pub const fn text(name: &'static str) -> Self {
        Self::new(name, ValueKind::Text, |value| {
            value.as_text().map(String::from)
        })
    }

    /// An attachment. Its value is the file's name, and [`Context::file`] has the content.
    pub const fn file(name: &'static str) -> Self {
        Self::new(name, ValueKind::File, |value| match value {
            Value::File { name, .. } => Some(name.clone()),
            _ => None,
        })
    }
}

impl<T: FromStr> Param<T> {
    /// A value that a control carries as text.
    pub const fn parsed(name: &'static str) -> Self {
        Self::new(name, ValueKind::Text, |value| value.as_text()?.parse().ok())
    }
}

impl<T: TryFrom<i64>> Param<T> {
    pub const fn integer(name: &'static str, range: RangeInclusive<i64>) -> Self {
        let kind = ValueKind::Integer {
            least: *range.start(),
            most: *range.end(),
        };
        Self::new(name, kind, |value| match value {
            Value::Integer(number) => T::try_from(*number).ok(),
            _ => None,
        })
    }
}

impl Param<bool> {
    pub const fn boolean(name: &'static str) -> Self {
        Self::new(name, ValueKind::Boolean, |value| {
            Some(*value == Value::Boolean(true))
        })
    }
}

impl Param<u64> {
    pub const fn user(name: &'static str) -> Self {
        Self::new(name, ValueKind::User, |value| match value {
            Value::User(user) => Some(*user),
            _ => None,
        })
    }
}

/// Whether folding would make more of a text than Discord takes in an option, and more than it makes
/// of any language's ordinary writing. Korean grows the most, to three times its length.
pub(crate) fn is_too_long(text: &str) -> bool {
    folded_length(text) > LONGEST_OPTION.max(3 * length(text))
}

/// The values that a call gives to a command's options.
#[derive(Debug, Clone)]
pub struct Args {
    declared: &'static [OptionSpec],
    values: Vec<(&'static str, Value)>,
    pub choice: Option<String>,
    /// The call came from a button, a menu or a form. Discord does not show who used those.
    pub is_clicked: bool,
}

impl Args {
    pub fn new(declared: &'static [OptionSpec], choice: Option<String>) -> Self {
        Self {
            declared,
            values: Vec::new(),
            choice,
            is_clicked: false,
        }
    }

    /// The option's value, if it was given.
    pub fn get<T>(&self, param: Param<T>) -> Option<T> {
        // Tests run every command, so this catches a handler that reads another command's option.
        debug_assert!(
            self.declared
                .iter()
                .any(|option| option.name == param.name() && option.kind == param.spec.kind),
            "{} is not one of {:?}",
            param.name(),
            self.declared
        );
        self.value(param.name()).and_then(param.read)
    }

    /// The same, for a handler that serves both a command and a control, of which only one has the
    /// option.
    pub fn get_if_declared<T>(&self, param: Param<T>) -> Option<T> {
        self.value(param.name()).and_then(param.read)
    }

    /// The value of a required option. Only a call that is still being typed can lack it.
    pub fn require<T>(&self, param: Param<T>) -> Result<T, Refusal> {
        self.get(param).ok_or_else(Refusal::outdated)
    }

    /// Whether the option was given as true.
    pub fn flag(&self, param: Param<bool>) -> bool {
        self.get(param) == Some(true)
    }

    /// The value that was chosen from the control's menu.
    pub fn choice(&self) -> Result<&str, Refusal> {
        self.choice
            .as_deref()
            .map(str::trim)
            .ok_or_else(Refusal::outdated)
    }

    /// A line that says who pressed the button, if the call came from one.
    pub fn asked_by(&self, context: &Context) -> Option<Text> {
        self.is_clicked
            .then(|| msg!("asked-by", name = &context.caller.name))
    }

    /// Gives an option its value. Blank text counts as not given.
    pub fn set(&mut self, option: &OptionSpec, value: Value) -> Result<(), Refusal> {
        if value.as_text().is_some_and(is_too_long) {
            return Err(Refusal::of(
                Code::Limit,
                msg!("option-too-long", option = option.name),
            ));
        }
        if value
            .as_text()
            .is_some_and(|text| fold(text).trim().is_empty())
        {
            return Ok(());
        }
        if self.value(option.name).is_some() {
            return Err(Refusal::of(
                Code::Usage,
                msg!("option-given-twice", option = option.name),
            ));
        }
        self.values
            .push((option.name, option.kind.read(option.name, value)?));
        Ok(())
    }

    /// The first required option that has no value.
    pub fn missing(&self) -> Option<&'static OptionSpec> {
        self.declared
            .iter()
            .find(|option| option.required && self.value(option.name).is_none())
    }

    /// Where to fetch the call's one file.
    pub fn file_source(&self) -> Option<&str> {
        self.values.iter().find_map(|(_, value)| match value {
            Value::File { source, .. } => Some(source.as_str()),
            _ => None,
        })
    }

    /// The bytes of text in all the values.
    pub fn text_length(&self) -> usize {
        self.values
            .iter()
            .filter_map(|(_, value)| value.as_text())
            .map(str::len)
            .sum()
    }

    /// Each option that was given, with its value.
    pub fn given(&self) -> &[(&'static str, Value)] {
        &self.values
    }

    pub fn value(&self, name: &str) -> Option<&Value> {
        self.values
            .iter()
            .find(|(given, _)| *given == name)
            .map(|(_, value)| value)
    }
}

/// Says that the caller has been asked, or need not be.
pub(crate) const CONFIRM: Param<bool> = Param::boolean("confirm");

impl Correction {
    /// The same call, confirmed.
    pub(crate) fn confirming(label: Text) -> Self {
        Self::setting(label, CONFIRM.name(), "true")
    }
}
