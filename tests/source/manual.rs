//! The manual's examples are the ones that the core's tests compile.

use std::fs::read_to_string;

#[test]
fn the_architecture_page_shows_code_that_compiles() {
    let page = read_to_string("docs/architecture.md").unwrap();
    let blocks = page.split("```rust\n").skip(1);
    let shown: Vec<&str> = blocks
        .filter_map(|block| block.split("```").next())
        .collect();
    let compiled = ["square", "tally"]
        .map(|name| read_to_string(format!("core/src/features/tests/{name}.rs")).unwrap());
    assert_eq!(shown, compiled);
}
