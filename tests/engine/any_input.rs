//! Arbitrary values to every command and control, in the states that the tour reaches, and the
//! inputs that fuzzing starts from or has found.

use std::cell::Cell;
use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tablewright_core::command::{Call, Click, OptionSpec, Value, ValueKind, table};
use tablewright_core::reply::{Reply, Row};
use tablewright_harness::channel::Channel;
use tablewright_harness::hostile::{TARGETS, assert_sendable, custom_id, follow};
use tablewright_harness::tour::{self, Step, control_name};

/// Pieces of text, between bars.
const WORDS: &str = "1d20|4d6kh3|999d999|d|+|-|*|/|(|)|!|>=|x|;|#|[|]|,| |\n|\"|:|=|0|7|1,000|999999999|۳|adv|attack|\
    book|hopper|stacks of|leather|44446|yacht|true|Hut|@everyone|<@1>|```|**|\\|🎲|\u{202e}|\0|İ|count:|project:|hp|init|{|}|1-3";

const CASES_OF_A_COMMAND: u32 = 60;
const CASES_OF_A_CONTROL: u32 = 30;

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(ProptestConfig::with_cases(cases))
}

#[test]
fn property_tests_are_seeded() {
    assert!(matches!(
        ProptestConfig::default().rng_seed,
        RngSeed::Fixed(_)
    ));
}

fn text() -> impl Strategy<Value = String> {
    let words = |most| {
        let word = prop::sample::select(WORDS.split('|').collect::<Vec<_>>());
        prop::collection::vec(word, 1..most).prop_map(|words| words.concat())
    };
    let long = (words(4), 1..2_000usize)
        .prop_map(|(text, times)| text.repeat(times).chars().take(6_000).collect());
    prop_oneof![4 => words(3), 3 => words(9), 1 => any::<String>(), 1 => long]
}

/// The text that a step gave, as it was, with more beside it, or something else altogether.
fn text_like(usual: String) -> impl Strategy<Value = String> {
    let (before, after) = (usual.clone(), usual.clone());
    prop_oneof![
        2 => Just(usual),
        2 => text().prop_map(move |text| format!("{before} {text}")),
        1 => text().prop_map(move |text| format!("{text} {after}")),
        3 => text(),
    ]
}

/// A value of the option's own type, as Discord sends it, or else what the step gave. About one
/// of a command's `count` options changes in each case.
fn value(option: &OptionSpec, count: u32, step: &Step) -> BoxedStrategy<Option<Value>> {
    let usual = step.call.as_ref().unwrap().value(option.name).cloned();
    let typed = match option.kind {
        ValueKind::Text => {
            let usual = match &usual {
                Some(Value::Text(text)) => text.clone(),
                _ => String::new(),
            };
            text_like(usual).prop_map(Value::Text).boxed()
        }
        ValueKind::Integer { least, most } => {
            let small = least.max(-1)..=most.min(9);
            prop_oneof![3 => small, 1 => Just(least), 1 => Just(most), 1 => least..=most]
                .prop_map(Value::Integer)
                .boxed()
        }
        ValueKind::Choice(ids) => prop::sample::select(ids)
            .prop_map(|id| Value::Text(id.into()))
            .boxed(),
        ValueKind::Boolean => any::<bool>().prop_map(Value::Boolean).boxed(),
        ValueKind::User => (1..5u64).prop_map(Value::User).boxed(),
        ValueKind::File => {
            let name = prop_oneof![Just("a.csv".to_owned()), text()];
            name.prop_map(|name| Value::File {
                name,
                source: String::new(),
            })
            .boxed()
        }
    };
    prop_oneof![3 => typed.prop_map(Some), 2 * count - 1 => Just(usual)].boxed()
}

/// Checks that enough cases got past the refusals to try the handler.
#[track_caller]
fn assert_fair_shares(answered: &[(&str, u32)], cases: u32) {
    let starved: Vec<_> = answered
        .iter()
        .filter(|(_, count)| count * 10 < cases)
        .collect();
    assert!(
        starved.is_empty(),
        "under a tenth were answered: {starved:?}"
    );
    let total: u32 = answered.iter().map(|(_, count)| count).sum();
    assert!(total * 3 >= answered.len() as u32 * cases, "{answered:?}");
}

#[test]
fn every_command_answers_any_values_within_discords_limits() {
    let steps = tour::steps(Channel::default());
    let mut answered = Vec::new();
    for command in table() {
        let is_its = |step: &&Step| {
            step.refused.is_none()
                && step
                    .call
                    .as_ref()
                    .is_ok_and(|call| call.name() == command.name)
        };
        let step = steps.iter().rfind(is_its).unwrap();
        let values: Vec<_> = command
            .options
            .iter()
            .map(|option| value(option, command.options.len() as u32, step))
            .collect();
        let file = prop_oneof![
            Just(step.file.clone().unwrap_or_default()),
            text().prop_map(String::into_bytes)
        ];
        let cases = if values.is_empty() {
            1
        } else {
            CASES_OF_A_COMMAND
        };
        let count = Cell::new(0);
        let outcome = runner(cases).run(&(values, file), |(values, file)| {
            let mut channel = step.before.clone();
            let given = command.options.iter().zip(values);
            let options: Vec<_> = given
                .filter_map(|(option, value)| Some((option.name.to_owned(), value?)))
                .collect();
            for (name, value) in &options {
                if let Value::Text(text) = value {
                    channel.suggest(step.user, command.name, name, text);
                }
            }
            let reply = channel.run(
                step.user,
                Call::from_options(command.name, options),
                Some(&file),
            );
            count.set(count.get() + u32::from(channel.refused.is_none()));
            let picture = follow(&mut channel, reply).picture;
            // Drawing is slow, so only the first few answers are drawn.
            assert!(picture.is_none_or(|picture| count.get() > 10 || picture.png().is_some()));
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("/{}: {error}", command.name));
        answered.extend((cases > 1).then(|| (command.name, count.get())));
    }
    assert_fair_shares(&answered, CASES_OF_A_COMMAND);
}

/// Changes one part of a click: its choice and answers, or one of the words of its id. A number
/// gives way to a number near it.
fn tampered(click: &Click) -> impl Strategy<Value = Click> {
    let words: Vec<String> = click.id.split(' ').map(String::from).collect();
    let word = |word: &String| {
        let (name, usual) = word.split_at(word.find(':').map_or(0, |at| at + 1));
        let value = match usual.parse::<i64>() {
            Ok(number) => prop_oneof![3 => (number - 2..=number + 2).prop_map(|near| near.to_string()), 1 => text()].boxed(),
            Err(_) => text_like(usual.into()).boxed(),
        };
        let name = name.to_owned();
        value.prop_map(move |value| format!("{name}{value}"))
    };
    let others: Vec<_> = words.iter().map(word).collect();
    let choice = text_like(click.choice.clone().unwrap_or_default());
    let answers: Vec<_> = click
        .answers
        .iter()
        .map(|(name, answer)| (Just(name.clone()), text_like(answer.clone())))
        .collect();
    (0..words.len(), others, choice, answers).prop_map(move |(index, others, choice, answers)| {
        let mut click = click.clone();
        if index == 0 {
            click.choice = click.choice.and(Some(choice));
            click.answers = answers;
        } else {
            let mut words = words.clone();
            words[index].clone_from(&others[index]);
            click.id = words.join(" ");
        }
        click
    })
}

#[test]
fn every_control_answers_any_text_within_discords_limits() {
    let steps = tour::steps(Channel::default());
    let mut tried = HashSet::new();
    let mut answered = Vec::new();
    for step in steps.iter().rev() {
        let Some((click, message)) = &step.click else {
            continue;
        };
        if step.refused.is_some() || !tried.insert(control_name(&click.id)) {
            continue;
        }
        let count = Cell::new(0);
        let outcome = runner(CASES_OF_A_CONTROL).run(&tampered(click), |click| {
            let mut channel = step.before.clone();
            let reply = channel.click(step.user, message, &click);
            count.set(count.get() + u32::from(channel.refused.is_none()));
            follow(&mut channel, reply);
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("{}: {error}", click.id));
        answered.push((control_name(&click.id), count.get()));
    }
    assert_fair_shares(&answered, CASES_OF_A_CONTROL);
}

#[test]
fn the_check_of_discords_limits_notices_each_excess() {
    let excesses: [fn(&mut Reply); 6] = [
        |reply| reply.title += &" ".repeat(256),
        |reply| reply.fields[0].value = " ".into(),
        |reply| reply.fields = vec![reply.fields[0].clone(); 26],
        |reply| {
            reply.description = "x".repeat(4_000);
            reply.footer = "x".repeat(2_000);
        },
        |reply| reply.rows.push(reply.rows[0].clone()),
        |reply| reply.rows.push(Row::Buttons(Vec::new())),
    ];
    for (index, exceed) in excesses.into_iter().enumerate() {
        let mut reply = Channel::default().say(1, "/range 3d6");
        assert_sendable(&reply);
        exceed(&mut reply);
        assert!(
            catch_unwind(AssertUnwindSafe(|| assert_sendable(&reply))).is_err(),
            "excess {index}"
        );
    }
}

#[test]
fn the_fuzzers_kept_inputs_pass() {
    for (name, target) in TARGETS {
        let inputs: Vec<_> = std::fs::read_dir(format!("../data/fuzz/{name}"))
            .unwrap()
            .collect();
        assert!(!inputs.is_empty(), "{name}");
        for input in inputs {
            target(&std::fs::read(input.unwrap().path()).unwrap());
        }
    }
}

#[test]
fn most_of_the_ids_that_fuzzing_starts_from_are_answered() {
    for input in std::fs::read_dir("../data/fuzz/custom_id").unwrap() {
        let path = input.unwrap().path();
        let refusals = custom_id(&std::fs::read(&path).unwrap());
        let answered = refusals.iter().filter(|code| code.is_none()).count();
        let was_found = path.ends_with("form_id_too_long");
        assert!(
            was_found || answered * 2 > refusals.len(),
            "{path:?}: {refusals:?}"
        );
    }
}
