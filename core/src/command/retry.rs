//! Buttons that run a refused call again with a correction.
//!
//! A command's id is its line, with a dot in a name of two words: `/project.give items:paper 5`. A
//! control's starts with a tilde, and has any choice from its menu before its options:
//! `~combat.damage amount:5 to:Ogre`.

use super::registry::{command_named, control_named};
use crate::framework::correction::{Changed, Correction};
use crate::framework::line::quote;
use crate::framework::{Args, CommandSpec, Value};
use crate::reply::ButtonDraft;

/// `None` if the call has no such option, or has a file, which no button can carry.
pub(super) fn button(
    refused: &'static CommandSpec,
    args: &Args,
    correction: Correction,
) -> Option<ButtonDraft> {
    let command = correction.command.map_or(Some(refused), command_named)?;
    let mut choice = args.choice().ok().filter(|_| correction.command.is_none());
    let mut values = correction.others;
    match &correction.option {
        Changed::Named(name) => {
            values.insert(0, (command.option(name)?.name, correction.value.clone()))
        }
        Changed::Holding(typed) if choice == Some(typed) => choice = Some(&correction.value),
        Changed::Holding(typed) => {
            let mut given = args.given().iter();
            let (name, _) = given.find(|(_, value)| value.as_text() == Some(typed))?;
            values.insert(0, (name, correction.value.clone()));
        }
    }
    for (name, value) in args.given() {
        if matches!(value, Value::File { .. }) {
            return None;
        }
        if command.option(name).is_some() && values.iter().all(|(set, _)| set != name) {
            values.push((name, value.typed()));
        }
    }

    let mark = if command.name.contains('.') { '~' } else { '/' };
    let mut id = format!("{mark}{}", command.name.replace(' ', "."));
    id.extend(choice.map(|choice| format!(" {}", quote(choice))));
    id.extend(
        values
            .iter()
            .map(|(name, value)| format!(" {name}:{}", quote(value))),
    );
    Some(ButtonDraft::new(id, correction.label))
}

/// What the name at the start of an id runs again, if the id is one of these.
pub(super) fn retried(name: &str) -> Option<&'static CommandSpec> {
    match name.split_at_checked(1)? {
        ("/", command) => command_named(&command.replace('.', " ")),
        ("~", control) => control_named(control),
        _ => None,
    }
}
