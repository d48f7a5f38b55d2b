//! The code and every catalogue agree on every message and its arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{Delimiter, TokenTree};
use tablewright_core::Language;
use tablewright_core::command::{ValueKind, features, table};

use crate::modules::{self, is, string};

/// The messages that are looked up by name, without `msg!`.
const LOOKED_UP: [&str; 4] = ["list-comma", "list-and", "list-or", "system-note-chance"];

/// The ids that end as a form's title does, and are none.
const NOT_FORMS: [&str; 3] = [
    "console-form",
    "recipe-line-form",
    "project-counts-in-another-form",
];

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
    catalogue_of("en")
}

fn catalogue_of(tag: &str) -> BTreeMap<String, Message> {
    let mut messages = BTreeMap::new();
    for file in fs::read_dir(format!("crates/text/locales/{tag}")).unwrap() {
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
    for module in modules::of_all_crates() {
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
    let groups = features().filter_map(|feature| feature.group);
    let mut ids: BTreeSet<_> = groups.map(|group| format!("group-{group}")).collect();
    for command in table() {
        ids.insert(format!("command-{}", command.name.replace(' ', "-")));

        let choices = command
            .options
            .iter()
            .filter(|option| matches!(option.kind, ValueKind::Choice(ids) if ids[0].parse::<u32>().is_err()));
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

/// A line for each value, attribute and variable of each message.
fn parts(tag: &str) -> BTreeSet<String> {
    let mut parts = BTreeSet::new();
    for (id, message) in catalogue_of(tag) {
        parts.extend(message.attributes.iter().map(|name| format!("{id}.{name}")));
        parts.extend(message.variables.iter().map(|name| format!("{id} ${name}")));
        parts.extend(
            message
                .attribute_variables
                .iter()
                .map(|name| format!("{id}.* ${name}")),
        );
        parts.extend(message.has_value.then_some(id));
    }
    parts
}

#[test]
fn no_translation_has_a_message_or_an_argument_that_english_lacks() {
    let english = parts("en");
    for tag in Language::all().map(Language::tag) {
        assert_eq!(
            parts(tag).difference(&english).collect::<Vec<_>>(),
            [""; 0],
            "{tag}"
        );
        let messages = catalogue_of(tag);
        let mut others = messages
            .values()
            .flat_map(|message| &message.other_messages);
        assert_eq!(others.find(|id| !messages.contains_key(*id)), None, "{tag}");
    }
    let folders = fs::read_dir("crates/text/locales")
        .unwrap()
        .filter(|entry| entry.as_ref().unwrap().path().is_dir());
    assert_eq!(folders.count(), Language::all().count());
}

#[test]
#[ignore = "English stands in until a release; .ci/run --release runs it"]
fn no_translation_lags_behind_english() {
    let english = parts("en");
    let mut missing = Vec::new();
    for tag in Language::all().map(Language::tag) {
        missing.extend(
            english
                .difference(&parts(tag))
                .map(|part| format!("{tag}: {part}")),
        );
    }
    assert!(missing.is_empty(), "{missing:#?}");
}

/// A text that is too long would be cut short, or have Discord refuse all the commands.
#[test]
fn each_label_description_and_form_fits_in_every_language() {
    let labels: BTreeSet<String> = labels().collect();
    assert!(labels.len() > 30, "{labels:?}");
    for tag in Language::all().map(Language::tag) {
        for file in fs::read_dir(format!("crates/text/locales/{tag}")).unwrap() {
            let source = fs::read_to_string(file.unwrap().path()).unwrap();
            for entry in fluent_syntax::parser::parse(&*source).unwrap().body {
                let Entry::Message(message) = entry else {
                    continue;
                };
                let id = message.id.name;
                let is_question = message
                    .attributes
                    .iter()
                    .any(|attribute| attribute.id.name == "example");
                let is_description = ["command-", "group-", "choice-"]
                    .iter()
                    .any(|start| id.starts_with(start));
                let (value, attribute) = match id {
                    _ if is_question => (45, 100),
                    _ if id.ends_with("-form") && !NOT_FORMS.contains(&id) => (45, 45),
                    _ if is_description => (100, 100),
                    _ if labels.contains(id) => (80, 80),
                    _ => continue,
                };
                let attributes = message
                    .attributes
                    .iter()
                    .filter(|attribute| attribute.id.name != "details");
                for (pattern, most) in message
                    .value
                    .iter()
                    .map(|pattern| (pattern, value))
                    .chain(attributes.map(|each| (&each.value, attribute)))
                {
                    assert!(own_length(pattern) <= most, "{tag}: {id}");
                }
            }
        }
    }
}

/// The messages that are given to `button(…)` as they are.
fn labels() -> impl Iterator<Item = String> {
    modules::of_all_crates().flat_map(|module| {
        let source: String = fs::read_to_string(&module.file)
            .unwrap()
            .split_whitespace()
            .collect();
        let ids = source
            .split("button(msg!(\"")
            .skip(1)
            .map(|rest| rest.split('"').next().unwrap().to_owned());
        ids.collect::<Vec<_>>()
    })
}

/// The longest that a pattern is without its arguments.
fn own_length(pattern: &Pattern<&str>) -> usize {
    let length = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => value.chars().count(),
        PatternElement::Placeable {
            expression: Expression::Select { variants, .. },
        } => variants
            .iter()
            .map(|variant| own_length(&variant.value))
            .max()
            .unwrap_or(0),
        PatternElement::Placeable { .. } => 0,
    };
    pattern.elements.iter().map(length).sum()
}
