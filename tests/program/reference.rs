//! docs/commands.md is written from the table of commands. `INSTA_UPDATE=always cargo test`
//! rewrites it.

use std::collections::HashSet;
use std::path::Path;

use tablewright_core::command::{Kind, table};

use crate::manual::assert_current;
use crate::support::Sandbox;

const PAGE: &str = "docs/commands.md";

fn page() -> String {
    let mut page = String::from(
        "# Commands\n\n<!-- Generated from the table of commands by tests/program/reference.rs. -->\n\n\
         Options in brackets are optional. In a typed line, text before the first `name:` belongs to the first option.\n\
         [console.md](console.md) has the fields of each command's JSON result.\n",
    );
    for command in table() {
        page += &format!("\n## {}\n\n{}.\n", command.usage(), command.summary);
        for paragraph in command.details.lines() {
            page += &format!("\n{paragraph}\n");
        }
        if !command.options.is_empty() {
            page += "\n| Option | Takes | Meaning |\n|---|---|---|\n";
        }
        for option in command.options {
            let kind = match option.kind {
                Kind::Text => "text",
                Kind::Choice(choices) => &choices
                    .iter()
                    .map(|(value, _)| format!("`{value}`"))
                    .collect::<Vec<_>>()
                    .join(", "),
                Kind::Boolean => "true or false",
                Kind::User => "a user",
                Kind::File => "a file",
                Kind::Integer(..) => "a whole number",
            };
            page += &format!("| `{}` | {kind} | {} |\n", option.name, option.about);
        }
        page += "\n";
        for example in command.examples {
            page += &format!("    {example}\n");
        }
    }
    page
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
