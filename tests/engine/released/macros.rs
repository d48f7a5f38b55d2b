//! A stored macro is text, and goes on rolling what it rolled when it was saved.

use std::collections::HashMap;

use serde_json::json;
use tablewright_harness::channel::{Channel, result};

/// Each row of the fixture has a name, the text that a release stored under it, and the normal form
/// of what that release rolled for the name. It is never edited. The texts that the release
/// misread are listed apart, with what they mean.
#[test]
fn stored_macros_roll_what_they_rolled() {
    let mut changed = Vec::new();
    let misread: HashMap<_, _> = include_str!("../../data/macros_misread.tsv")
        .lines()
        .filter_map(|row| row.split_once('\t'))
        .collect();
    for row in include_str!("../../data/macros_2.tsv").lines() {
        let [name, text, rolled] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let mut channel = Channel::default();
        let document = json!({ "owner": 1, "macros": { name: text } });
        channel.restore(&format!("macros/user/1 {document}"), 1, &[1]);
        let now = result(&channel.say(1, &format!("/roll {name}")))["expression"].take();
        if now != *misread.get(text).unwrap_or(&rolled) {
            changed.push(format!("{name} = {text}: {rolled} is now {now}"));
        }
    }
    assert_eq!(changed, [""; 0]);
}
