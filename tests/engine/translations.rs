//! Replies and input in the other languages.

use itertools::Itertools;
use serde_json::{Value, json};
use tablewright_core::Language;
use tablewright_core::command::{Call, features};
use tablewright_harness::channel::{Channel, assert_says, result};
use tablewright_harness::hostile::assert_sendable;
use tablewright_harness::tour;

fn speaking(tag: &str) -> Channel {
    let mut channel = Channel::default();
    channel.language = Language::named(tag).unwrap();
    channel
}

fn field(tag: &str, line: &str, name: &str) -> Value {
    let mut channel = speaking(tag);
    let reply = channel.say(1, line);
    assert_eq!(channel.refused, None, "{line}: {}", reply.description);
    result(&reply)[name].take()
}

#[test]
fn the_tour_is_answered_alike_and_fits_in_every_language() {
    let outcomes = |tag| -> Vec<_> {
        let steps = tour::steps(speaking(tag));
        for step in &steps {
            assert_sendable(&step.reply);
        }
        steps.into_iter().map(|step| step.refused).collect()
    };
    let english = outcomes("en");
    for language in Language::all().skip(1) {
        assert_eq!(outcomes(language.tag()), english, "{language:?}");
    }
}

#[test]
fn discord_takes_every_description_in_every_language() {
    for (language, feature) in Language::all().cartesian_product(features().collect_vec()) {
        let mut texts = vec![feature.summary(language)];
        for command in feature.commands {
            texts.push(command.summary(language));
            texts.extend(
                command
                    .options
                    .iter()
                    .map(|option| command.about(option, language)),
            );
        }
        texts.retain(|text| !(1..=100).contains(&text.chars().count()));
        assert_eq!(texts, [""; 0], "{language:?}");
    }
}

#[test]
fn each_languages_words_work_whatever_the_replys_language() {
    for typed in [
        "W20+5 mit Vorteil",
        "1d20+5 con ventaja",
        "d20+5 avec avantage",
        "d20+5 com vantagem",
        "۱د۲۰+۵ با برتري",
    ] {
        assert_eq!(
            field("en", &format!("/odds {typed}"), "mean"),
            field("en", "/odds 2d20kh1+5", "mean"),
            "{typed}"
        );
    }
    assert_eq!(
        field("en", "/yacht 66666 Kniffel rules:yahtzee", "score"),
        50
    );
    assert_eq!(
        field("en", "/yacht 12345 escalera rules:generala", "score"),
        20
    );
    assert!(speaking("en").say(1, "/yacht 13345 escalera").private);
    for (typed, items) in [
        ("2 Bücher, 1.000 Glas", json!({ "book": 2, "glass": 1000 })),
        (
            "1,5 Stapel Sand, 5 Eisen",
            json!({ "sand": 96, "iron_ingot": 5 }),
        ),
        ("5 lingotes de hierro", json!({ "iron_ingot": 5 })),
        ("۲ كتاب", json!({ "book": 2 })),
        ("2 mil vidro", json!({ "glass": 2000 })),
        ("黑曜石 3, Воронка 2", json!({ "obsidian": 3, "hopper": 2 })),
        ("Trank der Heilung", json!({ "potion_of_healing": 1 })),
    ] {
        assert_eq!(
            field("en", &format!("/craft {typed}"), "items"),
            items,
            "{typed}"
        );
    }
    assert_eq!(
        speaking("de").suggest(1, "craft", "item", "2 tricht")[0],
        "2 Trichter"
    );
}

#[test]
fn a_rule_that_is_denied_does_not_apply() {
    for typed in [
        "d20 no advantage",
        "d20 without adv",
        "W20 ohne Vorteil",
        "d20 sin ventaja",
        "d20 sem vantagem",
        "d20 sans avantage",
        "d20 بدون برتری",
    ] {
        assert_eq!(
            field("en", &format!("/odds {typed}"), "mean"),
            field("en", "/odds d20", "mean"),
            "{typed}"
        );
    }
    for typed in [
        "4d6 without the lowest",
        "4d6 w/o lowest",
        "4W6 ohne den niedrigsten",
    ] {
        assert_eq!(field("en", &format!("/odds {typed}"), "min"), 3, "{typed}");
    }
}

#[test]
fn a_word_of_one_letter_joins_names_but_not_letters() {
    let count = |list: &str| {
        field("en", &format!("/shuffle {list}"), "order")
            .as_array()
            .unwrap()
            .len()
    };
    assert_eq!(
        ["Ana, Leo y Sol", "Ana y Leo", "x y z"].map(count),
        [3, 2, 3]
    );
}

#[test]
fn a_name_with_two_meanings_is_settled_by_the_list_or_the_person_or_else_asked_about() {
    assert_says(&speaking("en").say(1, "/craft cofre"), "Several items");
    assert_eq!(field("es", "/craft cofre", "items"), json!({ "chest": 1 }));
    assert_eq!(
        field("pt-BR", "/craft cofre", "items"),
        json!({ "vault": 1 })
    );
    let list = "Item,Total\nTolva,1\nVidrio,2\nCofre,7";
    let plan = speaking("pt-BR").run(
        1,
        Call::from_line("/materials a.csv"),
        Some(list.as_bytes()),
    );
    assert_eq!(result(&plan)["items"]["chest"], 7);
}

#[test]
fn numbers_are_written_each_languages_way_and_dice_are_isolated() {
    assert_says(&speaking("de").say(1, "/craft glass 1200"), "1.200");
    assert_says(&speaking("fr").say(1, "/odds 1d6"), "3,5");
    assert_says(
        &speaking("fa").say(1, "/odds 2d6-9"),
        "\u{2068}2d6-9\u{2069}",
    );
    assert_says(&speaking("ar").say(1, "/odds 2d6-9"), "\u{2068}-7\u{2069}");
}

#[test]
fn a_shared_board_keeps_the_language_that_it_was_made_in() {
    for (start, later) in [
        ("/project new A items:book", "/project show"),
        ("/game start", "/game show"),
        ("/combat start", "/combat show"),
        ("/score add Ann 3", "/score show"),
    ] {
        let mut channel = speaking("de");
        channel.say(1, start);
        let german = channel.say(2, later).title;
        channel.language = Language::ENGLISH;
        assert_eq!(channel.say(2, later).title, german, "{start}");
        let mut english = Channel::default();
        english.say(1, start);
        assert_ne!(english.say(2, later).title, german);
    }
}

#[test]
fn names_stored_with_arabic_letters_answer_to_either_spelling() {
    let mut channel = Channel::default();
    channel.restore(
        r#"macros/user/1 {"owner":1,"macros":{"كمان":"3d1"}}"#,
        1,
        &[1],
    );
    for name in ["كمان", "کمان"] {
        assert_eq!(
            result(&channel.say(1, &format!("/roll {name}")))["totals"],
            json!([3])
        );
    }
}

/// The fixture is what a release wrote, and is never edited.
#[test]
fn a_stored_choice_of_language_opens() {
    let mut channel = Channel::default();
    channel.restore(include_str!("../data/language_documents_1.txt"), 1, &[]);
    assert_eq!(result(&channel.say(2, "/language auto"))["language"], "de");
}
