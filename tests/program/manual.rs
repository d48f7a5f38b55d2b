//! The manual's examples show what the program really prints. `INSTA_UPDATE=always cargo test`
//! rewrites them.
//!
//! In a `text` block, a line after `> ` is typed, and the lines under it are its output. If the last
//! of those is `…`, only that many are shown. A page's examples share one database.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::support::Sandbox;

pub(crate) fn assert_current(path: &Path, text: &str) {
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        fs::write(path, text).unwrap();
    }
    let stored = fs::read_to_string(path).unwrap().replace('\r', "");
    let difference = stored
        .lines()
        .zip_longest(text.lines())
        .find(|pair| pair.clone().both().is_none_or(|(a, b)| a != b));
    assert_eq!(difference, None, "{} is stale", path.display());
}

fn pages(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let found = entries.flat_map(|path| {
        if path.is_dir() {
            pages(&path)
        } else {
            vec![path]
        }
    });
    found
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

struct Session {
    sandbox: Sandbox,
    /// The latest line such as `as 2 Ann`.
    speaker: String,
    lines_typed: usize,
}

impl Session {
    fn output(&mut self, line: &str) -> String {
        if line.starts_with("as ") {
            self.speaker = line.into();
            return String::new();
        }
        self.lines_typed += 1;
        let seed = self.lines_typed.to_string();
        let output = self
            .sandbox
            .text(&["--seed", &seed], &format!("{}\n{line}", self.speaker));
        output.split_once("\n\n").unwrap().1.into()
    }

    fn block(&mut self, block: &str) -> String {
        let examples = block
            .strip_prefix("> ")
            .unwrap()
            .split("\n> ")
            .map(|example| {
                let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
                let output = self.output(line);
                let mut lines = output.trim_end().lines().map(str::trim_end).collect_vec();
                if let Some(kept) = shown.lines().position(|line| line == "…") {
                    lines.truncate(kept);
                    lines.push("…");
                }
                format!(
                    "> {line}\n{}",
                    lines.iter().map(|line| format!("{line}\n")).join("")
                )
            });
        examples.collect_vec().join("\n")
    }
}

#[test]
fn every_example_shows_its_real_output() {
    let mut blocks = 0;
    for path in pages(Path::new("docs"))
        .into_iter()
        .chain(["README.md".into()])
    {
        let page = fs::read_to_string(&path).unwrap().replace('\r', "");
        let mut session = Session {
            sandbox: Sandbox::new(),
            speaker: "as 1".into(),
            lines_typed: 0,
        };
        let mut parts = page
            .split("```")
            .map(|part| match part.strip_prefix("text\n") {
                Some(block) if block.starts_with("> ") => {
                    blocks += 1;
                    format!("text\n{}", session.block(block))
                }
                _ => part.to_owned(),
            });
        let current = parts.join("```");
        if current != page {
            assert_current(&path, &current);
        }
    }
    assert!(blocks > 5, "{blocks}");
}

#[test]
fn the_page_of_systems_is_current() {
    let files = fs::read_dir("core/systems")
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let ids = files
        .filter(|path| path.extension().unwrap() == "toml")
        .map(|path| format!("/help {}\n", path.file_stem().unwrap().display()));
    let replies = Sandbox::new().values(&["--embed"], &ids.collect::<String>());
    let text = |value: &serde_json::Value| value.as_str().unwrap().to_owned();
    let mut page = String::from(
        "# Game systems\n\n<!-- Generated from /help by tests/program/manual.rs. -->\n\n\
         Each of these works in `/roll` and `/odds`, and all but the attack in `/check`. Parts in square brackets can be left out.\n\
         [Dice](dice.md#game-systems) says what they have in common, and which rules are unconfirmed.\n",
    );
    for embed in replies
        .iter()
        .map(|reply| &reply["embeds"][0])
        .sorted_by_key(|embed| text(&embed["title"]))
    {
        page += &format!(
            "\n## {}\n\n{}\n\n",
            text(&embed["title"]),
            text(&embed["description"]).replace('\n', "\n\n")
        );
        for field in embed["fields"].as_array().unwrap() {
            page += &format!("- {}: {}\n", text(&field["name"]), text(&field["value"]));
        }
    }
    assert_current(Path::new("docs/systems.md"), &page);
}
