//! What has been released keeps working, and whatever a release would offer is listed.
//!
//! `INSTA_UPDATE=always cargo test` adds new lines to the lists. Nothing ever removes one.

mod macros;

use std::collections::BTreeSet;
use std::fs;

use itertools::Itertools;
use serde_json::Value;
use tablewright_core::command::{Feature, features};
use tablewright_harness::channel::{Channel, result};
use tablewright_harness::tour::{self, control_name};

/// A file of `tests/data/released`.
struct List {
    path: String,
    lines: BTreeSet<String>,
}

impl List {
    fn open(name: &str) -> Self {
        let path = format!("../data/released/{name}");
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().map(String::from).collect();
        Self { path, lines }
    }

    #[track_caller]
    fn assert_kept(&self, is_kept: impl Fn(&str) -> bool) {
        let lost = self.lines.iter().filter(|line| !is_kept(line));
        let lost = lost.collect_vec();
        assert!(lost.is_empty(), "{} has lost {lost:#?}", self.path);
    }

    /// Checks that the list has a line with the same `key` as each one that was found.
    #[track_caller]
    fn assert_lists(mut self, found: &BTreeSet<String>, key: impl Fn(&str) -> String) {
        let mut listed: BTreeSet<String> = self.lines.iter().map(|line| key(line)).collect();
        let unlisted = found.iter().filter(|line| listed.insert(key(line)));
        let unlisted = unlisted.cloned().collect_vec();
        if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
            self.lines.extend(unlisted);
            fs::write(&self.path, self.lines.iter().join("\n") + "\n").unwrap();
        } else {
            assert!(unlisted.is_empty(), "{} lacks {unlisted:#?}", self.path);
        }
    }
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
    let mut words = id.split(' ').map(word).collect_vec();
    if let Some(step) = words.get_mut(1).filter(|word| word.parse::<i64>().is_ok())
        && !id.starts_with('/')
    {
        *step = "N".into();
    }
    words.join(" ")
}

/// A control's name, with the names of the options that an id gives it.
fn signature(id: &str) -> String {
    let options = id.split(' ').filter_map(|word| word.split_once(':'));
    let options = options.map(|(name, _)| name).join(" ");
    format!("{} {options}", control_name(id))
}

/// The tour uses every control, which its own test checks.
#[test]
fn every_control_is_listed_and_keeps_the_shape_of_its_id() {
    let steps = tour::steps(Channel::default());
    let answered = steps
        .iter()
        .filter(|step| step.click.is_some() && step.refused.is_none());
    let shapes: BTreeSet<String> = answered.map(|step| shape(&step.input)).collect();
    let list = List::open("controls.txt");
    list.assert_kept(|line| shapes.contains(line));
    list.assert_lists(&shapes, signature);
}

/// Adds the path and the type of each value. Lists share one path for all their entries, and so do
/// the objects that `is_map` picks, whose keys are data.
fn collect_fields(
    path: &str,
    value: &Value,
    is_map: &dyn Fn(&str) -> bool,
    fields: &mut BTreeSet<String>,
) {
    let kind = match value {
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "string",
        Value::Array(entries) => {
            for entry in entries {
                collect_fields(&format!("{path}[]"), entry, is_map, fields);
            }
            "list"
        }
        Value::Object(members) => {
            let has_data = is_map(path);
            for (name, member) in members {
                let name = if has_data { "*" } else { name };
                collect_fields(&format!("{path}.{name}"), member, is_map, fields);
            }
            "object"
        }
    };
    fields.insert(format!("{path}: {kind}"));
}

/// A line such as `craft.raw.*: number` marks a map.
#[test]
fn every_field_of_a_result_is_listed_and_kept() {
    let list = List::open("fields.txt");
    let maps = list.lines.iter().filter_map(|line| line.rsplit_once(".*"));
    let maps: BTreeSet<String> = maps.map(|(path, _)| path.into()).collect();
    let (mut exact, mut general) = (BTreeSet::new(), BTreeSet::new());
    for step in tour::steps(Channel::default()) {
        if let (Ok(call), None) = (&step.call, step.refused) {
            // A command's controls and subcommands share its result.
            let command = call.name().split(['.', ' ']).next().unwrap();
            let result = result(&step.reply);
            collect_fields(command, &result, &|_| false, &mut exact);
            collect_fields(command, &result, &|path| maps.contains(path), &mut general);
        }
    }
    list.assert_kept(|line| exact.contains(line) || general.contains(line));
    list.assert_lists(&general, str::to_owned);
}

/// A code alone on its line is one that only the program gives. `tests/source` checks that every
/// code is listed.
#[test]
fn every_refusal_keeps_its_code() {
    let steps = tour::steps(Channel::default());
    let refusals = steps
        .iter()
        .filter_map(|step| Some(format!("{}: {}", step.refused?, shape(&step.input))));
    let refusals: BTreeSet<String> = refusals.collect();
    let list = List::open("codes.txt");
    list.assert_kept(|line| refusals.contains(line) || !line.contains(':'));
    list.assert_lists(&refusals, |line| line.split(':').next().unwrap().into());
}

#[test]
fn every_kind_of_document_has_a_fixture() {
    let files = fs::read_dir("../data").unwrap();
    let fixtures: String = files
        .flat_map(|file| fs::read_to_string(file.unwrap().path()))
        .collect();
    for kind in features().flat_map(Feature::document_kinds) {
        let keys = [format!("'{kind}/"), format!("\n{kind}/")];
        assert!(keys.iter().any(|key| fixtures.contains(key)), "{kind}");
    }
}
