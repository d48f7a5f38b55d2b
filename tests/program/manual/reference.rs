//! The reference is written from the table of commands.

use std::path::Path;

use itertools::Itertools;
use tablewright_core::Language;
use tablewright_core::command::{CommandSpec, Feature, ValueKind, features, table};

use super::examples::with_real_output;
use super::pages::{anchor, assert_current};
use crate::support::Sandbox;

const ENGLISH: Language = Language::ENGLISH;
const PAGE: &str = "docs/playing/commands.md";

const OPENING: &str = "\
# Commands

```text
> /odds 2d6 target:7
2d6: 58.33% for 7 or more
Exactly 7/12
…
```

<!-- Generated from the table of commands by tests/program/manual/reference.rs. -->

On Discord, pick a command and fill in its options, or type them all into the first one, as above. The text before the first `name:`
belongs to the first option. `/help` followed by a command's name gives the same explanation as this page.
";

const RESULTS: &str = "
## JSON results

These are the fields of `result` that [the console](../hosting/console.md#json-results) prints with `--json`.

| Command | Fields | Meaning |
|---|---|---|
";

/// The largest whole number that Discord can carry. An option that goes up to it has no range.
const UNBOUNDED: i64 = (1 << 53) - 1;

fn contents() -> String {
    let mut text = String::from("\n## Contents\n\n| Command | What it is for |\n|---|---|\n");
    for feature in features() {
        let link =
            |label: &str, command: &CommandSpec| format!("[{label}](#{})", anchor(command.name));
        let Some(group) = feature.group else {
            for command in feature.commands {
                let name = link(&format!("/{}", command.name), command);
                text += &format!("| {name} | {} |\n", command.summary(ENGLISH));
            }
            continue;
        };
        let commands = feature.commands.iter();
        let links = commands
            .map(|command| link(command.name[group.len()..].trim(), command))
            .join(", ");
        text += &format!("| /{group} {links} | {} |\n", feature.summary(ENGLISH));
    }
    text
}

fn results() -> String {
    let mut text = String::from(RESULTS);
    for feature in features() {
        let words = feature
            .commands
            .iter()
            .map(CommandSpec::first_word)
            .unique();
        let mut commands = words.map(|word| format!("`/{word}`")).join(", ");
        for (names, meaning) in feature.result {
            let names = names.split(' ').map(|name| format!("`{name}`")).join(", ");
            text += &format!(
                "| {} | {names} | {meaning} |\n",
                std::mem::take(&mut commands)
            );
        }
    }
    text
}

fn grouped(number: i64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    groups.map(String::from_utf8_lossy).join(",")
}

fn takes(kind: ValueKind) -> String {
    match kind {
        ValueKind::Text => "text".into(),
        ValueKind::Choice(choices) => choices.iter().map(|id| format!("`{id}`")).join(", "),
        ValueKind::Boolean => "true or false".into(),
        ValueKind::User => "a person".into(),
        ValueKind::File => "a file".into(),
        ValueKind::Integer {
            most: UNBOUNDED, ..
        } => "any whole number".into(),
        ValueKind::Integer { least, most } => format!("{} to {}", grouped(least), grouped(most)),
    }
}

fn section(feature: &Feature, command: &CommandSpec) -> String {
    let mut text = format!("\n## /{}\n\n", command.name);
    for example in command.examples {
        text += &format!("    {example}\n");
    }
    text += &format!("\n{}.", command.summary(ENGLISH));
    if feature.is_server_only {
        text += " It works only on a server.";
    }
    text += "\n";
    for paragraph in command.details(ENGLISH).lines() {
        text += &format!("\n{paragraph}\n");
    }
    if !command.options.is_empty() {
        text += "\n| Option | Takes | Meaning |\n|---|---|---|\n";
    }
    for option in command.options {
        let required = if option.required { " (required)" } else { "" };
        let (name, takes) = (option.name, takes(option.kind));
        text += &format!(
            "| `{name}`{required} | {takes} | {} |\n",
            command.about(option, ENGLISH)
        );
    }
    text
}

fn page() -> String {
    let sections = |feature: &'static Feature| {
        feature
            .commands
            .iter()
            .map(move |command| section(feature, command))
    };
    with_real_output(OPENING) + &contents() + &features().flat_map(sections).join("") + &results()
}

#[test]
fn the_reference_is_current() {
    assert_current(Path::new(PAGE), &page());
}

#[test]
fn every_example_is_answered() {
    let examples: Vec<&str> = table()
        .flat_map(|command| command.examples)
        .copied()
        .collect();
    let sandbox = Sandbox::new();
    sandbox
        .write("house.csv", "Item,Total\nStone Stairs,12\n")
        .write("recipes.zip", crate::files::mod_pack())
        .write(
            "mira.json",
            include_str!("../../data/fuzz/character/pathbuilder"),
        );
    let answers = sandbox.values(&["--json"], &examples.join("\n"));
    assert_eq!(answers.len(), examples.len());
    for (example, answer) in examples.iter().zip(answers) {
        assert_eq!(answer["ok"], true, "{example}: {answer}");
    }
}

#[test]
fn every_command_has_an_example() {
    assert_eq!(
        table()
            .find(|command| command.examples.is_empty())
            .map(|command| command.name),
        None
    );
}
