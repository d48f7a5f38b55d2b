//! Runs the program in a folder of its own, away from the developer's settings.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Sandbox {
    folder: TempDir,
    pub variables: Vec<(&'static str, String)>,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            variables: vec![("DATABASE_URL", "sqlite://test.db".into())],
        }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        std::fs::write(self.path(name), content).unwrap();
        self
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tablewright"));
        command
            .args(arguments)
            .current_dir(Path::new(self.folder.path()))
            .env_clear();
        command.envs(std::env::var("SYSTEMROOT").map(|value| ("SYSTEMROOT", value)));
        // Nothing listens on port 9, so no test can reach the real Discord by accident.
        command
            .env("HOME", self.folder.path())
            .env("DISCORD_API_URL", "http://127.0.0.1:9")
            .envs(self.variables.clone());
        command
    }

    pub(crate) fn run(&self, arguments: &[&str], input: &str) -> Output {
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.to_owned());
        std::thread::spawn(move || stdin.write_all(input.as_bytes()));
        child.wait_with_output().unwrap()
    }

    pub(crate) fn text(&self, arguments: &[&str], input: &str) -> String {
        String::from_utf8(self.run(arguments, input).stdout).unwrap()
    }

    /// One JSON value for each line of output.
    pub(crate) fn values(&self, arguments: &[&str], input: &str) -> Vec<Value> {
        self.text(arguments, input)
            .lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    /// The result of the last of these lines.
    pub(crate) fn result(&self, lines: &str) -> Value {
        self.result_for(1, lines)
    }

    pub(crate) fn result_for(&self, user: u64, lines: &str) -> Value {
        let answer = self.last_answer(user, lines);
        assert_eq!(answer["ok"], true, "{lines}: {answer}");
        answer["result"].clone()
    }

    /// The message with which the last of these lines is refused.
    pub(crate) fn refusal(&self, lines: &str) -> String {
        self.refusal_for(1, lines)
    }

    pub(crate) fn refusal_for(&self, user: u64, lines: &str) -> String {
        let answer = self.last_answer(user, lines);
        assert!(
            answer["ok"] == false && answer["error"]["code"] != "fault",
            "{lines}: {answer}"
        );
        answer["error"]["message"].as_str().unwrap().to_owned()
    }

    fn last_answer(&self, user: u64, lines: &str) -> Value {
        self.values(&["--json", "--user", &user.to_string()], lines)
            .pop()
            .unwrap()
    }
}

#[track_caller]
pub(crate) fn assert_says(text: &str, words: &str) {
    assert!(text.contains(words), "{words:?} is not in:\n{text}");
}
