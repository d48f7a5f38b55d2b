//! The interactive prompt, with history and completion.

use std::sync::Arc;

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};
use tablewright_core::command::Caller;
use tablewright_core::msg;
use tokio::runtime::Handle;

use super::session::Console;
use crate::cli::status::Status;
use crate::ops::settings::data_folder;
use crate::runner::Runner;

struct Completions {
    runner: Arc<Runner>,
    runtime: Handle,
    caller: Caller,
}

impl Completer for Completions {
    type Candidate = String;

    fn complete(
        &self,
        line: &str,
        cursor: usize,
        _: &Context<'_>,
    ) -> rustyline::Result<(usize, Vec<String>)> {
        Ok(self.runtime.block_on(
            self.runner
                .complete(self.caller.clone(), line[..cursor].to_owned()),
        ))
    }
}

impl rustyline::hint::Hinter for Completions {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Completions {}
impl rustyline::validate::Validator for Completions {}
impl rustyline::Helper for Completions {}

pub(super) fn run(console: &mut Console) -> anyhow::Result<Status> {
    let config = Config::builder()
        .auto_add_history(true)
        .completion_type(CompletionType::Circular)
        .build();
    let mut editor: Editor<Completions, FileHistory> = Editor::with_config(config)?;
    editor.set_helper(Some(Completions {
        runner: console.runner.clone(),
        runtime: console.runtime.clone(),
        caller: console.caller.clone(),
    }));
    // History is a convenience: the prompt works where it cannot be kept.
    let history = data_folder()
        .filter(|folder| std::fs::create_dir_all(folder).is_ok())
        .map(|folder| folder.join("history.txt"));
    if let Some(path) = &history {
        editor.load_history(path).ok();
    }

    let welcome = msg!("console-welcome", version = env!("CARGO_PKG_VERSION"));
    eprintln!("{}\n", console.caller.language.plain(&welcome));
    loop {
        match editor.readline("> ") {
            Ok(line) if ["quit", "exit"].contains(&line.trim().trim_start_matches('/')) => break,
            Ok(line) if line.trim().is_empty() && !console.controls.is_asking() => {}
            Ok(line) => {
                if let Some(path) = &history {
                    editor.append_history(path).ok();
                }
                console.answer(&line)?;
                if let Some(completions) = editor.helper_mut() {
                    completions.caller = console.caller.clone();
                }
            }
            Err(ReadlineError::Interrupted) => {}
            Err(ReadlineError::Eof) => break,
            Err(error) => return Err(error.into()),
        }
    }
    Ok(Status::Answered)
}
