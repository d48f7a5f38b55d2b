//! The reference is written from the table of commands.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;
use tablewright_core::command::{Command, Kind, table};

use super::examples::with_real_output;
use super::pages::{anchor, assert_current};
use crate::support::Sandbox;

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

/// The largest whole number that Discord can carry. An option that goes up to it has no range.
const UNBOUNDED: i64 = (1 << 53) - 1;

fn contents() -> String {
    let mut text = String::from("\n## Contents\n\n| Command | What it is for |\n|---|---|\n");
    for (group, commands) in &table().chunk_by(|command| command.group) {
        let link = |label: &str, command: &Command| format!("[{label}](#{})", anchor(command.name));
        let Some(group) = group else {
            for command in commands {
                let name = link(&format!("/{}", command.name), command);
                text += &format!("| {name} | {} |\n", command.summary);
            }
            continue;
        };
        let links = commands
            .map(|command| link(command.name[group.name.len()..].trim(), command))
            .join(", ");
        text += &format!("| /{} {links} | {} |\n", group.name, group.summary);
    }
    text
}

fn grouped(number: i64) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev();
    groups.map(String::from_utf8_lossy).join(",")
}

fn takes(kind: Kind) -> String {
    match kind {
        Kind::Text => "text".into(),
        Kind::Choice(choices) => choices.iter().map(|(id, _)| format!("`{id}`")).join(", "),
        Kind::Boolean => "true or false".into(),
        Kind::User => "a person".into(),
        Kind::File => "a file".into(),
        Kind::Integer(_, UNBOUNDED) => "any whole number".into(),
        Kind::Integer(least, most) => format!("{} to {}", grouped(least), grouped(most)),
    }
}

fn section(command: &Command) -> String {
    let mut text = format!("\n## /{}\n\n", command.name);
    for example in command.examples {
        text += &format!("    {example}\n");
    }
    text += &format!("\n{}.", command.summary);
    if command.is_server_only() {
        text += " It works only on a server.";
    }
    text += "\n";
    for paragraph in command.details.lines() {
        text += &format!("\n{paragraph}\n");
    }
    if !command.options.is_empty() {
        text += "\n| Option | Takes | Meaning |\n|---|---|---|\n";
    }
    for option in command.options {
        let required = if option.required { " (required)" } else { "" };
        let (name, takes) = (option.name, takes(option.kind));
        text += &format!("| `{name}`{required} | {takes} | {} |\n", option.about);
    }
    text
}

fn page() -> String {
    with_real_output(OPENING) + &contents() + &table().map(section).join("")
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
        .write("recipes.zip", crate::files::mod_pack());
    let answers = sandbox.values(&["--json"], &examples.join("\n"));
    assert_eq!(answers.len(), examples.len());
    for (example, answer) in examples.iter().zip(answers) {
        assert_eq!(answer["ok"], true, "{example}: {answer}");
    }
}

#[test]
fn declarations_suit_discord() {
    let mut names = HashSet::new();
    for command in table() {
        assert!(
            names.insert(command.name) && !command.examples.is_empty(),
            "{}",
            command.name
        );
        assert!(
            command.options.is_sorted_by_key(|option| !option.required),
            "{}",
            command.name
        );
        let summaries = command
            .group
            .map(|group| group.summary)
            .into_iter()
            .chain([command.summary]);
        for description in command
            .options
            .iter()
            .map(|option| option.about)
            .chain(summaries)
        {
            assert!(
                (1..=100).contains(&description.chars().count()),
                "{description}"
            );
        }
    }
}
