//! Arbitrary text to every command, and the inputs that fuzzing starts from or has found.

use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};
use tablewright_core::command::{Call, Kind, Value, table};

use crate::channel::Channel;
use crate::hostile::{TARGETS, follow};

const WORDS: &[&str] = &[
    "1d20",
    "4d6kh3",
    "999d999",
    "d",
    "+",
    "-",
    "*",
    "/",
    "(",
    ")",
    "!",
    ">=",
    "x",
    ";",
    "#",
    "[",
    "]",
    ",",
    " ",
    "\n",
    "\"",
    ":",
    "=",
    "0",
    "7",
    "1,000",
    "999999999",
    "۳",
    "adv",
    "attack",
    "book",
    "hopper",
    "stacks of",
    "leather",
    "44446",
    "yacht",
    "true",
    "Hut",
    "@everyone",
    "<@1>",
    "```",
    "**",
    "\\",
    "🎲",
    "\u{202e}",
    "\0",
    "İ",
    "count:",
    "project:",
];

fn text() -> impl Strategy<Value = String> {
    let words = |most| prop::collection::vec(prop::sample::select(WORDS), 1..most).prop_map(|words| words.concat());
    prop_oneof![4 => words(3), 3 => words(9), 1 => any::<String>(), 1 => (words(4), 1..2_000usize).prop_map(|(text, times)| text.repeat(times).chars().take(6_000).collect())]
}

#[test]
fn every_command_answers_any_text_within_discords_limits() {
    for command in table() {
        let mut runner = TestRunner::new(ProptestConfig {
            cases: 200,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        });
        let texts = prop::collection::vec((text(), prop::bool::weighted(0.3)), 1 + command.options.len());
        let outcome = runner.run(&texts, |texts| {
            let mut channel = Channel::default();
            channel.say(1, "/project new Hut items:lectern 9");
            let given = command.options.iter().zip(&texts).filter(|(option, (_, wanted))| option.required || *wanted);
            let value = |kind, text: &String| {
                if kind == Kind::File {
                    Value::File { name: text.clone(), source: String::new() }
                } else {
                    Value::Text(text.clone())
                }
            };
            let options = given.map(|(option, (text, _))| (option.name.to_owned(), value(option.kind, text))).collect();
            let reply = channel.run(
                1,
                Call::from_options(command.name, options),
                texts.last().map(|(file, _)| file.as_bytes()),
            );
            follow(&mut channel, reply).picture.inspect(|picture| assert!(picture.png().is_some()));
            command
                .options
                .iter()
                .zip(&texts)
                .for_each(|(option, (text, _))| channel.suggest(command.name, option.name, text));
            Ok(())
        });
        outcome.unwrap_or_else(|error| panic!("/{}: {error}", command.name));
    }
}

#[test]
fn the_fuzzers_kept_inputs_pass() {
    for (name, target) in TARGETS {
        let inputs: Vec<_> = std::fs::read_dir(format!("tests/data/fuzz/{name}")).unwrap().collect();
        assert!(!inputs.is_empty(), "{name}");
        inputs.into_iter().for_each(|input| target(&std::fs::read(input.unwrap().path()).unwrap()));
    }
}
