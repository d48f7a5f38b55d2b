//! The commands in a terminal: one-shot, piped or at a prompt.

mod controls;
mod markdown;
mod output;
mod prompt;
mod render;
mod session;
mod speakers;

use std::io::{self, IsTerminal};

use tokio::runtime::Handle;

use self::session::Console;
use super::arguments::ConsoleFlags;
use super::status::Status;
use crate::ops::settings::Settings;

/// Answers the command in `words`, or else each line of the input.
pub(super) fn run(
    flags: &ConsoleFlags,
    words: &[String],
    settings: &Settings,
    runtime: &Handle,
) -> anyhow::Result<Status> {
    let mut console = Console::new(flags, words.is_empty(), settings, runtime)?;
    let status = match words {
        [] if io::stdin().is_terminal() => prompt::run(&mut console),
        [] => console.answer_piped(),
        words => console.answer(&words.join(" ")),
    };
    console.close();
    match status {
        // The reader has had enough, as with `| head`.
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            Ok(Status::Answered)
        }
        status => status,
    }
}
