//! Whether the commands that Discord has are the ones that the bot would register.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;
use serde_json::Value;

/// What matters of a command, an option or a choice. Discord adds ids and leaves out defaults.
#[derive(Deserialize, PartialEq, Default)]
#[serde(default)]
struct Shape {
    name: String,
    r#type: u8,
    description: String,
    description_localizations: BTreeMap<String, String>,
    name_localizations: BTreeMap<String, String>,
    required: bool,
    autocomplete: bool,
    value: Option<Value>,
    min_value: Option<f64>,
    max_value: Option<f64>,
    choices: Vec<Shape>,
    options: Vec<Shape>,
    contexts: BTreeSet<u8>,
    integration_types: BTreeSet<u8>,
}

/// A server's own commands have no contexts or kinds of install, whatever Discord says of them.
pub(super) fn are_same(registered: &[Value], wanted: &[Value], is_global: bool) -> bool {
    let by_name = |commands: &[Value]| -> Option<BTreeMap<String, Shape>> {
        let mut shapes = BTreeMap::new();
        for command in commands {
            let mut shape = Shape::deserialize(without_nulls(command)).ok()?;
            if !is_global {
                shape.contexts.clear();
                shape.integration_types.clear();
            }
            shapes.insert(format!("{} {}", shape.r#type, shape.name), shape);
        }
        Some(shapes)
    };
    by_name(registered).is_some_and(|registered| Some(registered) == by_name(wanted))
}

fn without_nulls(value: &Value) -> Value {
    match value {
        Value::Array(entries) => entries.iter().map(without_nulls).collect(),
        Value::Object(members) => members
            .iter()
            .filter(|(_, member)| !member.is_null())
            .map(|(name, member)| (name.clone(), without_nulls(member)))
            .collect(),
        other => other.clone(),
    }
}
