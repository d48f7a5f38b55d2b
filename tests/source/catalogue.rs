//! The code and the English catalogue agree on every message and its arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenTree};
use tablewright_core::command::{Kind, table};

use crate::modules::{self, is, string};

/// The messages that are looked up by name, without `msg!`.
const LOOKED_UP: [&str; 4] = ["list-comma", "list-and", "list-or", "system-note-chance"];

/// What a message's value and attributes refer to.
#[derive(Default)]
struct Message {
    has_value: bool,
    attributes: BTreeSet<String>,
    /// The variables of its value.
    variables: BTreeSet<String>,
    /// The variables of all its attributes together.
    attribute_variables: BTreeSet<String>,
    other_messages: BTreeSet<String>,
}

/// A `msg!` in the source.
struct Use {
    place: String,
    id: String,
    picks_attribute: bool,

    arguments: BTreeSet<String>,
}

fn catalogue() -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir("core/locales/en").unwrap() {
        let path = file.unwrap().path();
        let source = fs::read_to_string(&path).unwrap();
        let resource = fluent_syntax::parser::parse(&*source)
            .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(entry) = entry else {
                continue;
            };
            let mut message = Message {
                has_value: entry.value.is_some(),
                ..Message::default()
            };
            if let Some(value) = &entry.value {
                in_pattern(value, &mut message.variables, &mut message.other_messages);
            }
            for attribute in &entry.attributes {
                assert!(
                    message.attributes.insert(attribute.id.name.into()),
                    "{} repeats an attribute",
                    entry.id.name
                );
                in_pattern(
                    &attribute.value,
                    &mut message.attribute_variables,
                    &mut message.other_messages,
                );
            }
            assert!(
                messages.insert(entry.id.name.to_owned(), message).is_none(),
                "{} is there twice",
                entry.id.name
            );
        }
    }
    messages
}

fn in_pattern(
    pattern: &Pattern<&str>,
    variables: &mut BTreeSet<String>,
    messages: &mut BTreeSet<String>,
) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else {
            continue;
        };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                for variant in variants {
                    in_pattern(&variant.value, variables, messages);
                }
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => variables.extend([id.name.to_owned()]),
            InlineExpression::MessageReference { id, .. } => messages.extend([id.name.to_owned()]),
            _ => {}
        }
    }
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for module in modules::of_both_crates() {
        for run in module.token_runs() {
            for window in run.windows(3) {
                if let [name, bang, TokenTree::Group(body)] = window
                    && is(name, "msg")
                    && is(bang, "!")
                {
                    let body: Vec<_> = body.stream().into_iter().collect();
                    uses.push(read_use(module.file.display().to_string(), &body));
                }
            }
        }
    }
    uses
}

fn read_use(place: String, body: &[TokenTree]) -> Use {
    let is_brackets = |token: &TokenTree| matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Bracket);
    let named = body
        .windows(3)
        .filter(|window| is(&window[0], ",") && is(&window[2], "="));
    Use {
        place,
        id: string(&body[0]).unwrap(),
        picks_attribute: body.get(1).is_some_and(is_brackets),
        arguments: named.map(|window| window[1].to_string()).collect(),
    }
}

/// The messages that describe the commands, whose ids follow from their names.
fn descriptions() -> BTreeSet<String> {
    let mut ids = BTreeSet::new();
    for command in table() {
        ids.insert(format!("command-{}", command.name.replace(' ', "-")));
        ids.extend(command.group.map(|group| format!("group-{}", group.name)));
        let choices = command
            .options
            .iter()
            .filter(|option| matches!(option.kind, Kind::Choice(_)));
        ids.extend(choices.map(|option| format!("choice-{}", option.name)));
    }
    ids
}

#[test]
fn each_message_in_the_code_is_in_the_catalogue_with_the_same_arguments() {
    let catalogue = catalogue();
    let mut wrong = Vec::new();
    for Use {
        place,
        id,
        picks_attribute,
        arguments,
    } in uses()
    {
        let agrees = catalogue.get(&id).is_some_and(|message| {
            if picks_attribute {
                !message.attributes.is_empty() && arguments == message.attribute_variables
            } else {
                message.has_value && arguments == message.variables
            }
        });
        if !agrees {
            wrong.push(format!("{place}: {id} with {arguments:?}"));
        }
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn the_catalogue_holds_the_messages_that_are_used_and_no_others() {
    let catalogue = catalogue();
    let mut used = descriptions();
    used.extend(LOOKED_UP.map(String::from));
    used.extend(uses().into_iter().map(|used| used.id));
    used.extend(
        catalogue
            .values()
            .flat_map(|message| message.other_messages.clone()),
    );
    let held: BTreeSet<String> = catalogue.into_keys().collect();
    assert_eq!(
        used.symmetric_difference(&held).collect::<Vec<_>>(),
        [""; 0]
    );
}

#[test]
fn a_commands_message_describes_each_of_its_options() {
    let catalogue = catalogue();
    for command in table() {
        let mut described = catalogue[&format!("command-{}", command.name.replace(' ', "-"))]
            .attributes
            .clone();
        described.remove("details");
        let options: BTreeSet<String> = command
            .options
            .iter()
            .map(|option| option.name.into())
            .collect();
        assert_eq!(described, options, "{}", command.name);
    }
}
