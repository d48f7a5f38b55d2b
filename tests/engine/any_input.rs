//! Arbitrary text to every command and control, and the inputs that fuzzing starts from or has
//! found.

use std::collections::HashSet;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tablewright_core::command::{Call, Click, Kind, Value, table};
use tablewright_core::reply::{Reply, Row};
use tablewright_harness::channel::Channel;
use tablewright_harness::hostile::{TARGETS, assert_sendable, follow};
use tablewright_harness::tour::{self, control_name};

/// Pieces of text, between bars.
const WORDS: &str = "1d20|4d6kh3|999d999|d|+|-|*|/|(|)|!|>=|x|;|#|[|]|,| |\n|\"|:|=|0|7|1,000|999999999|۳|adv|attack|\
    book|hopper|stacks of|leather|44446|yacht|true|Hut|@everyone|<@1>|```|**|\\|🎲|\u{202e}|\0|İ|count:|project:|hp|init|{|}|1-3";

fn runner(cases: u32) -> TestRunner {
    TestRunner::new(ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })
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

#[test]
fn every_command_answers_any_text_within_discords_limits() {
    for command in table() {
        let texts = prop::collection::vec(
            (text(), prop::bool::weighted(0.3)),
            1 + command.options.len(),
        );
        let outcome = runner(200).run(&texts, |texts| {
            let mut channel = Channel::default();
            channel.say(
                1,
                match command.group.map(|group| group.name) {
                    Some("combat") => "/combat start",
                    _ => "/project new Hut items:lectern 9",
                },
            );
            let given = command
                .options
                .iter()
                .zip(&texts)
                .filter(|(option, (_, wanted))| option.required || *wanted);
            let value = |kind, text: &String| {
                if kind == Kind::File {
                    Value::File {
                        name: text.clone(),
                        source: String::new(),
                    }
                } else {
                    Value::Text(text.clone())
                }
            };
            let options = given
                .map(|(option, (text, _))| (option.name.to_owned(), value(option.kind, text)))
                .collect();
            let reply = channel.run(
                1,
                Call::from_options(command.name, options),
                texts.last().map(|(file, _)| file.as_bytes()),
            );
            follow(&mut channel, reply)
                .picture
                .inspect(|picture| assert!(picture.png().is_some()));
            for (option, (text, _)) in command.options.iter().zip(&texts) {
                channel.suggest(1, command.name, option.name, text);
            }
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("/{}: {error}", command.name));
    }
}

/// Puts text in one part of a click: its choice and answers, or one of the words of its id.
fn tampered(click: &Click, part: usize, text: &str) -> Click {
    let mut click = click.clone();
    let mut words: Vec<String> = click.id.split(' ').map(String::from).collect();
    match part % (words.len() + 1) {
        0 => {
            click.choice = click.choice.map(|_| text.into());
            for (_, answer) in &mut click.answers {
                *answer = text.into();
            }
        }
        end if end == words.len() => words.push(text.into()),
        index => {
            let name = words[index]
                .split_inclusive(':')
                .next()
                .filter(|name| name.ends_with(':'));
            words[index] = format!("{}{text}", name.unwrap_or_default());
        }
    }
    Click {
        id: words.join(" "),
        ..click
    }
}

#[test]
fn every_control_answers_any_text_within_discords_limits() {
    let mut tried = HashSet::new();
    for step in tour::steps(Channel::default()).iter().rev() {
        let Some((click, message)) = &step.click else {
            continue;
        };
        if step.refused.is_some() || !tried.insert(control_name(&click.id)) {
            continue;
        }
        let outcome = runner(60).run(&(any::<usize>(), text()), |(part, text)| {
            let mut channel = step.before.clone();
            let reply = channel.click(step.user, message, &tampered(click, part, &text));
            follow(&mut channel, reply);
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("{}: {error}", click.id));
    }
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
