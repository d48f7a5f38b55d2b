//! The manual's files, and the links between them.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use regex::Regex;

pub(super) fn is_updating() -> bool {
    std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always")
}

pub(super) fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap().replace('\r', "")
}

pub(super) fn assert_current(path: &Path, text: &str) {
    if is_updating() && read(path) != text {
        // Other tests are reading the page, and must never find it half written.
        let draft = path.with_extension("draft");
        fs::write(&draft, text).unwrap();
        fs::rename(draft, path).unwrap();
    }
    let stored = read(path);
    let difference = stored
        .lines()
        .zip_longest(text.lines())
        .find(|pair| pair.clone().both().is_none_or(|(a, b)| a != b));
    assert_eq!(difference, None, "{} is stale", path.display());
}

/// Every page of the manual's three parts.
pub(super) fn pages() -> Vec<PathBuf> {
    ["docs/playing", "docs/hosting", "docs/contributing"]
        .into_iter()
        .flat_map(|part| fs::read_dir(part).unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

/// The name by which GitHub links to a heading.
pub(super) fn anchor(heading: &str) -> String {
    let kept = |c: char| c.is_alphanumeric() || " -_".contains(c);
    heading
        .to_lowercase()
        .replace(|c| !kept(c), "")
        .replace(' ', "-")
}

fn has_anchor(path: &Path, wanted: &str) -> bool {
    read(path)
        .lines()
        .filter(|line| line.starts_with('#'))
        .any(|line| anchor(line.trim_start_matches('#').trim()) == wanted)
}

#[test]
fn every_link_leads_somewhere() {
    let link = Regex::new(r#"(?:\]\(|src=")([^)"]+)"#).unwrap();
    let readmes = [
        "README.md",
        "CHANGELOG.md",
        "crates/dice/systems/README.md",
        "config/recipes/README.md",
    ];
    let mut broken = Vec::new();
    for page in pages().into_iter().chain(readmes.map(PathBuf::from)) {
        let text = read(&page);
        let targets = link.captures_iter(&text).map(|found| found[1].to_owned());
        for target in targets.filter(|target| !target.starts_with("https://")) {
            let (file, heading) = target.split_once('#').unwrap_or((&target, ""));
            let path = match file {
                "" => page.clone(),
                _ => page.with_file_name(file),
            };
            if !path.exists() || !(heading.is_empty() || has_anchor(&path, heading)) {
                broken.push(format!("{}: {target}", page.display()));
            }
        }
    }
    assert_eq!(broken, [""; 0]);
}

#[test]
fn every_page_is_listed_and_opens_with_an_example() {
    let readme = read(Path::new("README.md"));
    for path in pages() {
        let name = path.iter().map(|part| part.display()).join("/");
        assert!(readme.contains(&format!("({name})")), "{name} is unlisted");
        let page = read(&path);
        let opening = page.split("\n\n").nth(1).unwrap();
        let examples = ["Which game", "```text\n> ", "```console\n$ ", "```rust\n"];
        assert!(
            examples.iter().any(|start| opening.starts_with(start)),
            "{name} opens with {opening}"
        );
    }
}
