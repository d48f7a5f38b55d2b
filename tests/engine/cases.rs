//! Lines with their answers, for tests that are only that.

use serde_json::Value as Json;
use tablewright_harness::channel::{Channel, result, text};

/// Each line has a command, a field of its result and that field as JSON, or `asks`. A line that has
/// only a command must be answered. `2: ` before it makes it that user's.
#[track_caller]
pub(crate) fn assert_answers(cases: &str) {
    assert_answers_in(&mut Channel::default(), cases);
}

#[track_caller]
pub(crate) fn assert_answers_in(channel: &mut Channel, cases: &str) {
    let mut wrong = Vec::new();
    for case in cases.lines().map(str::trim).filter(|case| !case.is_empty()) {
        let (line, expected) = case.split_once(" → ").unwrap_or((case, ""));
        let (user, line) = line
            .split_once(": /")
            .filter(|(user, _)| user.len() == 1)
            .map_or((1, line.to_owned()), |(user, line)| {
                (user.parse().unwrap(), format!("/{line}"))
            });
        let reply = channel.say(user, &line);
        let is_right = match (expected.split_once(' '), channel.refused) {
            (Some((field, value)), None) => {
                *result(&reply)
                    .pointer(&format!("/{field}"))
                    .unwrap_or(&Json::Null)
                    == serde_json::from_str::<Json>(value).unwrap()
            }
            (None, refused) => refused.is_some() == (expected == "asks"),
            _ => false,
        };
        wrong.extend((!is_right).then(|| format!("{case}\n{}", text(&reply))));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

/// Each question in words must have the odds of the notation beside it.
#[track_caller]
pub(crate) fn assert_same_odds(channel: &mut Channel, pairs: &[(&str, &str)]) {
    for &(words, notation) in pairs {
        let [said, written] = [words, notation].map(|text| {
            let reply = channel.say(1, &format!("/odds {text}"));
            assert_eq!(channel.refused, None, "{text}");
            ["mean", "at_least", "at_most", "exactly", "success", "win"]
                .map(|field| result(&reply)[field].clone())
        });
        assert_eq!(said, written, "{words}");
    }
}
