//! The manual agrees with the source.

use std::collections::BTreeSet;
use std::fs::read_to_string;

use regex::Regex;

#[test]
fn the_commands_to_add_are_those_that_the_core_compiles() {
    let page = read_to_string("docs/contributing/adding-a-command.md").unwrap();
    let blocks = page.split("```rust\n").skip(1);
    let shown: Vec<&str> = blocks
        .filter_map(|block| block.split("```").next())
        .collect();
    let compiled = ["square", "tally"]
        .map(|name| read_to_string(format!("core/src/features/tests/{name}.rs")).unwrap());
    assert_eq!(shown, compiled);
}

#[test]
fn every_error_code_is_explained_and_listed() {
    let source = syn::parse_file(&read_to_string("core/src/framework/refusal.rs").unwrap());
    let codes = source
        .unwrap()
        .items
        .into_iter()
        .find_map(|item| match item {
            syn::Item::Enum(item) if item.ident == "Code" => Some(item.variants),
            _ => None,
        });
    let page = read_to_string("docs/hosting/console.md").unwrap();
    let (_, table) = page.split_once("## Error codes").unwrap();
    let word_start = Regex::new(r"\B[A-Z]").unwrap();
    let listed = read_to_string("tests/data/released/codes.txt").unwrap();
    let mut listed: BTreeSet<_> = listed
        .lines()
        .flat_map(|line| line.split(':').next())
        .collect();
    for code in codes.unwrap() {
        let name = code.ident.to_string();
        let name = word_start.replace_all(&name, "_$0").to_lowercase();
        assert!(table.contains(&format!("| `{name}` |")), "{name}");
        assert!(listed.remove(&*name), "codes.txt lacks {name}");
    }
    assert_eq!(listed, BTreeSet::new(), "these codes are gone");
}
