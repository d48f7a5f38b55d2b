//! Buttons that run a refused command again with a correction. The id is the command's line, with
//! a dot in a name of two words: `/project.give items:paper 5`.

use crate::framework::correction::{Changed, Correction};
use crate::framework::line::quote;
use crate::framework::{Args, Value};
use crate::reply::ButtonDraft;

/// `None` for a control, and for a command with a file, which no button can carry.
pub(super) fn button(command: &str, args: &Args, correction: Correction) -> Option<ButtonDraft> {
    if command.contains('.') {
        return None;
    }
    let changed = match &correction.option {
        Changed::Named(name) => *name,
        Changed::Holding(typed) => {
            args.given()
                .iter()
                .find(|(_, value)| value.as_text() == Some(typed))?
                .0
        }
    };
    let mut id = format!(
        "/{} {changed}:{}",
        command.replace(' ', "."),
        quote(&correction.value)
    );
    for (name, value) in args.given().iter().filter(|(name, _)| *name != changed) {
        let value = match value {
            Value::Text(text) => quote(text),
            Value::Integer(number) => number.to_string(),
            Value::Boolean(flag) => flag.to_string(),
            Value::User(user) => user.to_string(),
            Value::File { .. } => return None,
        };
        id += &format!(" {name}:{value}");
    }
    Some(ButtonDraft::new(id, correction.label))
}

/// The name of the command that an id starts with, unless it starts with a control's.
pub(super) fn command_in_id(name: &str) -> Option<String> {
    Some(name.strip_prefix('/')?.replace('.', " "))
}
