//! No sentence for users is written in the core's code.
//!
//! The engine's tests show the same of every reply on their tour. This also reaches the replies
//! that the tour does not.

use proc_macro2::TokenTree;
use regex::Regex;

use crate::modules::{self, is, string};

/// These speak to the operator, or to whoever edits the built-in recipes.
const FILES_FOR_OPERATORS: [&str; 2] = [
    "crates/text/src/limits.rs",
    "crates/craft/src/recipes/compile.rs",
];
/// What these words are followed by goes to the log or the manual, or is what people type.
const NOT_SHOWN: [&str; 5] = ["Fault", "expect", "debug_assert", "examples", "result"];

fn literals(run: &[TokenTree], found: &mut Vec<String>) {
    for (index, token) in run.iter().enumerate() {
        let is_excused =
            |before: &TokenTree| NOT_SHOWN.iter().any(|word| is(before, word)) || is(before, "#");
        match token {
            TokenTree::Group(_)
                if run[..index]
                    .iter()
                    .rfind(|before| !["!", ":", "&"].iter().any(|sign| is(before, sign)))
                    .is_some_and(is_excused) => {}
            TokenTree::Group(group) => {
                literals(&group.stream().into_iter().collect::<Vec<_>>(), found)
            }
            _ => found.extend(string(token)),
        }
    }
}

#[test]
fn sentences_are_in_the_catalogue() {
    let sentence =
        Regex::new(r"\b[A-Z][a-z]+ [a-z{]|[a-z]{2} [a-z]+[.?]($| )|\b(the|is|of|to|not) [a-z{]")
            .unwrap();
    let mut wrong = Vec::new();
    for module in modules::libraries().flat_map(|folder| modules::of_crate(&folder)) {
        let mut found = Vec::new();
        literals(&module.tokens(), &mut found);
        found.retain(|text| sentence.is_match(text));
        let is_for_operators = FILES_FOR_OPERATORS
            .iter()
            .any(|file| module.file.ends_with(file));
        assert!(
            !is_for_operators || !found.is_empty(),
            "{:?} needs no exception",
            module.file
        );
        if !is_for_operators {
            wrong.extend(
                found
                    .iter()
                    .map(|text| format!("{}: {text}", module.file.display())),
            );
        }
    }
    assert_eq!(wrong, [""; 0]);
}
