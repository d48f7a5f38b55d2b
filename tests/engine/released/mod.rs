//! What has been released keeps working. These tests and their files only ever gain lines.

mod api;

use std::collections::BTreeSet;

use serde_json::Value;

use crate::channel::{Channel, result};
use crate::tour::{self, control_name};

/// Checks that each line of a file in `tests/data/released` is among `found`.
#[track_caller]
fn assert_kept(file: &str, found: &BTreeSet<String>) {
    let released = std::fs::read_to_string(format!("tests/data/released/{file}")).unwrap();
    let lost: Vec<&str> = released
        .lines()
        .filter(|line| !found.contains(*line))
        .collect();
    assert!(lost.is_empty(), "{file} has lost {lost:#?}");
}

/// An id with `$` for its document's random id and `N` for each number. Quotes around a value are
/// optional.
fn shape(id: &str) -> String {
    let is_document_id =
        |word: &str| word.len() == 12 && word.bytes().all(|byte| byte.is_ascii_lowercase());
    let word = |word: &str| match word.split_once(':') {
        Some((name, value)) if value.parse::<i64>().is_ok() => format!("{name}:N"),
        _ if is_document_id(word) => "$".into(),
        _ => word.replace('"', ""),
    };
    id.split(' ').map(word).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_control_keeps_the_shape_of_its_id() {
    let steps = tour::steps(Channel::default());
    let answered = steps
        .iter()
        .filter(|step| step.click.is_some() && step.refused.is_none());
    let shapes: BTreeSet<String> = answered.map(|step| shape(&step.input)).collect();
    assert_kept("controls.txt", &shapes);
    let names: BTreeSet<&str> = include_str!("../../data/released/controls.txt")
        .lines()
        .map(control_name)
        .collect();
    assert!(names.len() >= 37, "{names:?}");
}

/// Adds the path and the type of each value. Lists share one path for all their entries.
fn collect_fields(path: String, value: &Value, fields: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(entries) => {
            for entry in entries {
                collect_fields(format!("{path}[]"), entry, fields);
            }
            "list"
        }
        Value::Object(members) => {
            // Item ids and macros' names are data, and the first few stand for the rest.
            let is_data = members.len() > 15;
            for (name, member) in members.iter().take(if is_data { 2 } else { usize::MAX }) {
                collect_fields(format!("{path}.{name}"), member, fields);
            }
            "object"
        }
    };
    fields.insert(format!("{path}: {kind}"));
}

#[test]
fn every_result_keeps_its_fields() {
    let mut fields = BTreeSet::new();
    for step in tour::steps(Channel::default()) {
        if let (Ok(call), None) = (&step.call, step.refused) {
            // A command's controls and subcommands share its result.
            let command = call.name().split(['.', ' ']).next().unwrap();
            collect_fields(command.into(), &result(&step.reply), &mut fields);
        }
    }
    assert_kept("fields.txt", &fields);
}

/// The codes that only the program gives are in its own tests.
#[test]
fn every_refusal_keeps_its_code() {
    let steps = tour::steps(Channel::default());
    let codes = steps
        .iter()
        .filter_map(|step| Some(format!("{}: {}", step.refused?, shape(&step.input))));
    assert_kept("codes.txt", &codes.collect());
}
