//! The manual's examples show what the program really prints.
//!
//! In a `text` block, a line after `> ` is typed into the console. In a `console` block, a line
//! after `$ ` is typed into a shell. The lines under it are its output, and if the last of those is
//! `…`, only that many are shown. A page's examples share one folder and one database.

use std::path::PathBuf;

use itertools::Itertools;

use super::pages::{assert_current, pages, read};
use crate::support::Sandbox;

/// What the manual shows in place of the temporary folder.
const FOLDER: &str = "/srv/bot";

struct Session {
    sandbox: Sandbox,
    /// The latest line such as `as 2 Ann`.
    speaker: String,
    lines_typed: usize,
}

impl Session {
    fn new() -> Self {
        let mut sandbox = Sandbox::new();
        sandbox.variables = vec![("DATABASE_URL", "sqlite://tablewright.db".into())];
        Self {
            sandbox,
            speaker: "as 1".into(),
            lines_typed: 0,
        }
    }

    fn in_console(&mut self, line: &str) -> String {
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

    fn in_shell(&self, line: &str, shown: &str) -> String {
        match line.split(' ').collect_vec()[..] {
            ["cat", file] => {
                self.sandbox.write(file, shown);
                shown.into()
            }
            ["tablewright", ref arguments @ ..] => {
                let output = self.sandbox.run(arguments, "");
                let folder = self.sandbox.path("").canonicalize().unwrap();
                String::from_utf8([output.stdout, output.stderr].concat())
                    .unwrap()
                    .replace(folder.to_str().unwrap(), FOLDER)
            }
            _ => panic!("the manual's shell cannot run {line}"),
        }
    }

    /// What stands between two fences, with the output that its examples give now.
    fn block(&mut self, block: &str) -> Option<String> {
        let (kind, body) = block.split_once('\n')?;
        let prompt = match kind {
            "text" => "> ",
            "console" => "$ ",
            _ => return None,
        };
        let separator = format!("\n{prompt}");
        let mut examples = body.strip_prefix(prompt)?.split(&separator).map(|example| {
            let (line, shown) = example.split_once('\n').unwrap_or((example, ""));
            let output = match kind {
                "text" => self.in_console(line),
                _ => self.in_shell(line, shown),
            };
            format!("{prompt}{line}\n{}", cut_like(&output, shown))
        });
        Some(format!("{kind}\n{}", examples.join("\n")))
    }
}

fn cut_like(output: &str, shown: &str) -> String {
    let mut lines = output.trim_end().lines().map(str::trim_end).collect_vec();
    if let Some(kept) = shown.lines().position(|line| line == "…") {
        lines.truncate(kept);
        lines.push("…");
    }
    lines.iter().map(|line| format!("{line}\n")).join("")
}

/// The page, with the output that its examples give now.
pub(super) fn with_real_output(page: &str) -> String {
    let mut session = Session::new();
    page.split("```")
        .map(|part| session.block(part).unwrap_or_else(|| part.to_owned()))
        .join("```")
}

#[test]
fn every_example_shows_its_real_output() {
    for path in pages().into_iter().chain([PathBuf::from("README.md")]) {
        let page = read(&path);
        // The test that generates a page runs its examples.
        if !page.contains("<!-- Generated") {
            assert_current(&path, &with_real_output(&page));
        }
    }
}

#[test]
fn a_wrong_output_is_corrected() {
    for (kind, line) in [("text", "> /range"), ("console", "$ tablewright range")] {
        let page = |title| format!("```{kind}\n{line} 1d4\n{title}\n…\n```\n");
        assert_eq!(with_real_output(&page("1d4: 9")), page("1d4: 1 to 4"));
    }
}
