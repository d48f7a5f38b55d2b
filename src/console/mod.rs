//! The commands in a terminal: one-shot, piped or at a prompt.

mod controls;
mod markdown;
mod output;
mod prompt;
mod render;

use std::io::{self, BufRead, IsTerminal};
use std::sync::Arc;

use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tablewright_core::command::{Call, Caller};
use tokio::runtime::Handle;

use self::controls::Controls;
use self::output::Output;
use crate::Status;
use crate::cli::Cli;
use crate::files::Files;
use crate::runner::{Outcome, Request, Runner};
use crate::settings::Settings;

/// The console is one server with one channel.
const PLACE: u64 = 1;

struct Console<'a> {
    runner: Arc<Runner>,
    runtime: &'a Handle,
    caller: Caller,
    output: Output<'a>,
    controls: Controls,
    /// The source of each line's seed, with `--seed`.
    seeds: Option<ChaCha12Rng>,
}

pub fn run(cli: &Cli, settings: &Settings, runtime: &Handle) -> anyhow::Result<Status> {
    let mut caller = Caller::default();
    (caller.user, caller.name) = (cli.user, format!("User {}", cli.user));
    (caller.server, caller.channel, caller.manages_server) = (Some(PLACE), PLACE, cli.user == 1);
    let mut console = Console {
        runner: Runner::new(settings, Files::Disk)?,
        runtime,
        caller,
        output: Output::new(cli),
        controls: Controls::default(),
        seeds: cli.seed.map(ChaCha12Rng::seed_from_u64),
    };

    let status = match cli.words.as_slice() {
        [] if io::stdin().is_terminal() => prompt::run(&mut console),
        [] => console.answer_piped(),
        words => console.answer(&words.join(" ")),
    };
    let store = &console.runner.store;
    // Someone who only uses the console has no running bot to sweep for them.
    if store.is_open() {
        runtime.block_on(async {
            store.sweep().await.ok();
            store.close().await;
        });
    }
    match status {
        // The reader has had enough, as with `| head`.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            Ok(Status::Answered)
        }
        status => status,
    }
}

impl Console<'_> {
    fn answer_piped(&mut self) -> anyhow::Result<Status> {
        let mut worst = Status::Answered;
        for line in io::stdin().lock().split(b'\n') {
            for line in String::from_utf8_lossy(&line?).trim_end_matches('\r').split('\r') {
                if self.controls.is_asking() || !line.trim_start_matches('\u{feff}').trim().is_empty() {
                    worst = worst.max(self.answer(line)?);
                }
            }
        }
        Ok(worst)
    }

    /// Several numbers use their controls in turn, as when holding dice, and only the last outcome is shown.
    fn answer(&mut self, line: &str) -> anyhow::Result<Status> {
        let all_numbers =
            !self.controls.is_asking() && line.split_whitespace().all(|word| word.parse::<usize>().is_ok());
        let mut lines = if all_numbers { line.split_whitespace().collect() } else { vec![line] }.into_iter().peekable();
        while let Some(line) = lines.next() {
            match self.run(line) {
                (_, Outcome::Answered(reply) | Outcome::Committed(reply))
                    if lines.peek().is_some() && reply.replaces_message =>
                {
                    self.controls.offer(*reply)
                }
                (command, outcome) => return self.show(command, outcome),
            }
        }
        Ok(Status::Answered)
    }

    fn run(&mut self, line: &str) -> (&'static str, Outcome) {
        match self.controls.read(line).unwrap_or_else(|| Call::from_line(line)) {
            Ok(call) => {
                let seed = self.seeds.as_mut().map(|seeds| seeds.random());
                let request = Request {
                    caller: self.caller.clone(),
                    call,
                    interaction: None,
                    seed,
                    wants_picture: self.output.wants_pictures(),
                };
                (request.call.name(), self.runtime.block_on(self.runner.run(request)))
            }
            Err(refusal) => ("", Outcome::Refused(refusal)),
        }
    }

    fn show(&mut self, command: &str, outcome: Outcome) -> anyhow::Result<Status> {
        let (status, refusal) = match outcome {
            Outcome::Answered(reply) | Outcome::Committed(reply) => {
                self.output.answer(command, &reply)?;
                self.controls.offer(*reply);
                return Ok(Status::Answered);
            }
            Outcome::Refused(refusal) => (Status::Refused, refusal),
            Outcome::Fault(apology) => (Status::Fault, apology),
            Outcome::Repeated => return Ok(Status::Answered),
        };
        self.output.refusal(&refusal)?;
        self.controls.offer(refusal.to_reply());
        Ok(status)
    }
}
