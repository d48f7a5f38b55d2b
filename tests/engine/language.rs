//! In a language whose every letter is circled, any plain word that is left has not come from the
//! catalogue.

use std::collections::{BTreeMap, BTreeSet};

use tablewright_core::Language;
use tablewright_core::command::table;
use tablewright_core::reply::{Reply, Row};
use tablewright_harness::BUILT_IN_PACK;
use tablewright_harness::channel::{Channel, result, text};
use tablewright_harness::tour::{self, Step};

/// Words of the dice notation, which is the same in every language, that the tour shows without
/// typing them.
const NOTATION: [&str; 2] = ["max", "alike"];
/// Format 1 of these kinds holds a roll as it was worded.
const STORED_AS_WORDED: [&str; 2] = ["secret/", "check/"];

/// All of a reply that people read.
fn shown(reply: &Reply) -> Vec<String> {
    let mut shown = vec![text(reply)];
    for row in &reply.rows {
        match row {
            Row::Buttons(buttons) => {
                shown.extend(buttons.iter().map(|button| button.label.clone()))
            }
            Row::Menu(menu) => {
                shown.push(menu.placeholder.clone());
                shown.extend(
                    menu.choices
                        .iter()
                        .map(|choice| format!("{} {}", choice.label, choice.detail)),
                );
            }
        }
    }
    if let Some(form) = &reply.form {
        shown.push(form.title.clone());
        shown.extend(
            form.questions
                .iter()
                .map(|question| format!("{} {}", question.label, question.example)),
        );
    }
    if let Some(picture) = &reply.picture {
        shown.push(picture.description.clone());
        shown.extend(picture.lines());
    }
    shown.extend(reply.notice.iter().map(|notice| notice.text.clone()));
    let for_people = reply
        .files
        .iter()
        .filter(|file| !file.name.ends_with(".json") && file.name != "request.txt");
    shown.extend(for_people.map(|file| String::from_utf8_lossy(&file.bytes).into()));
    shown
}

fn words(text: &str) -> BTreeSet<String> {
    let words = text
        .split(|c: char| !c.is_ascii_alphabetic())
        .filter(|word| word.len() > 2);
    words.map(str::to_lowercase).collect()
}

/// The summaries of rules are in English, and say so.
fn is_ruling(step: &Step) -> bool {
    step.input.trim_start_matches('/').starts_with("rule")
}

fn pseudo_tour() -> Vec<Step> {
    let mut channel = Channel::default();
    channel.language = Language::PSEUDO;
    tour::steps(channel)
}

#[test]
fn no_english_is_left_but_what_was_typed_and_the_names_of_commands_and_items() {
    let steps = pseudo_tour();
    let mut allowed = words(BUILT_IN_PACK.items);
    for command in table() {
        allowed.extend(words(&format!(
            "{} {}",
            command.usage(),
            command.examples.join(" ")
        )));
    }
    allowed.extend(NOTATION.map(String::from));
    // A sheet shows its rolls by the names that roll them, and games keep their titles.
    allowed.extend(words(include_str!("../../crates/table/sheets/dnd.toml")));
    allowed.extend(words(include_str!("../../crates/table/sheets/pf2.toml")));
    allowed.extend(words(
        "Call of Cthulhu Pathfinder hero points lore Satisfactory Stardew Valley",
    ));
    // Items that are newer than the tables of names.
    allowed.extend(words("cinnabar poplar sulfur"));
    for step in steps.iter().filter(|step| step.click.is_none()) {
        allowed.extend(words(&step.input));
        allowed.extend(
            step.file
                .iter()
                .flat_map(|file| words(&String::from_utf8_lossy(file))),
        );
    }
    // Its reply is in the language that was chosen, and the menu has each language's own name.
    allowed.extend(words("English Deutsch Español Français Português"));
    let mut left = BTreeMap::new();
    for step in steps
        .iter()
        .filter(|step| !step.input.contains("language") && !is_ruling(step))
    {
        for word in words(&shown(&step.reply).join("\n")).difference(&allowed) {
            // A long name may have been cut.
            if !step.input.contains(word) {
                left.entry(word.clone()).or_insert(&step.input);
            }
        }
    }
    assert_eq!(left, BTreeMap::new());
}

#[test]
fn the_language_changes_no_id_no_result_and_no_document() {
    let documents = |step: &Step| -> Vec<String> {
        let is_worded = |line: &str| STORED_AS_WORDED.iter().any(|kind| line.starts_with(kind));
        step.before
            .dump()
            .lines()
            .filter(|line| !is_worded(line))
            // A board keeps its language, and nothing else of it.
            .map(|line| {
                line.replace(r#""language":"en-XA","#, "")
                    .replace(r#","language":"en-XA""#, "")
            })
            .collect()
    };
    for (pseudo, english) in pseudo_tour().iter().zip(&tour::steps(Channel::default())) {
        assert_eq!(
            (&pseudo.input, pseudo.refused),
            (&english.input, english.refused)
        );
        // A board's language takes a few bytes.
        if !english.input.contains("storage") {
            assert_eq!(
                result(&pseudo.reply),
                result(&english.reply),
                "{}",
                english.input
            );
        }
        assert_eq!(
            documents(pseudo),
            documents(english),
            "before {}",
            english.input
        );
    }
}
