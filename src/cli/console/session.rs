//! The lines that are typed at the console, and the controls of the last reply.

use std::io::{self, BufRead};
use std::sync::Arc;

use async_trait::async_trait;
use rand::rngs::ChaCha12Rng;
use rand::{RngExt, SeedableRng};
use tablewright_core::command::{Call, Caller, Code, Refusal};
use tablewright_core::{decode, msg};
use tokio::io::AsyncReadExt;
use tokio::runtime::Handle;

use super::controls::Controls;
use super::output::Output;
use super::speakers::{self, Speakers};
use crate::cli::arguments::ConsoleFlags;
use crate::cli::status::Status;
use crate::ops::Misconfigured;
use crate::ops::settings::Settings;
use crate::runner::{FileSource, Outcome, Request, Runner};

pub(super) struct Console<'a> {
    pub runner: Arc<Runner>,
    pub runtime: &'a Handle,
    pub caller: Caller,
    pub controls: Controls,
    output: Output<'a>,
    speakers: Speakers,
    /// The source of each line's seed, with `--seed`.
    seeds: Option<ChaCha12Rng>,
}

/// In the console, a file option is a path.
struct Disk;

#[async_trait]
impl FileSource for Disk {
    async fn read_start(&self, path: &str, length: usize) -> Result<Vec<u8>, Refusal> {
        let mut bytes = Vec::new();
        let read = async {
            tokio::fs::File::open(path)
                .await?
                .take(length as u64)
                .read_to_end(&mut bytes)
                .await
        };
        match read.await {
            Ok(_) => Ok(bytes),
            Err(error) => Err(Refusal::of(
                Code::File,
                msg!("upload-unreadable", path = path, cause = error.to_string()),
            )),
        }
    }
}

impl<'a> Console<'a> {
    /// `takes_more_lines` is false for a one-shot command, which has ended by the time anyone could
    /// use a control.
    pub(super) fn new(
        flags: &'a ConsoleFlags,
        takes_more_lines: bool,
        settings: &Settings,
        runtime: &'a Handle,
    ) -> Result<Self, Misconfigured> {
        let mut speakers = Speakers::default();
        let caller = speakers.caller(flags.user, None);
        Ok(Self {
            runner: Runner::new(settings, Arc::new(Disk))?,
            runtime,
            controls: Controls::default(),
            output: Output {
                flags,
                language: caller.language,
                shows_controls: takes_more_lines,
            },
            speakers,
            seeds: flags.seed.map(ChaCha12Rng::seed_from_u64),
            caller,
        })
    }

    /// Someone who only uses the console has no running bot to sweep for them, so closing does.
    pub(super) fn close(&self) {
        let store = &self.runner.store;
        if store.is_open() {
            self.runtime.block_on(async {
                store.sweep().await.ok();
                store.close().await;
            });
        }
    }

    pub(super) fn answer_piped(&mut self) -> anyhow::Result<Status> {
        let mut worst = Status::Answered;
        for line in io::stdin().lock().split(b'\n') {
            for line in decode(&line?).trim_end_matches('\n').split('\n') {
                if self.controls.is_asking() || !line.trim().is_empty() {
                    worst = worst.max(self.answer(line)?);
                }
            }
        }
        Ok(worst)
    }

    /// Several numbers use their controls in turn, as when holding dice, and only the last outcome
    /// is shown.
    pub(super) fn answer(&mut self, line: &str) -> anyhow::Result<Status> {
        if let Some((user, name)) = speakers::change_in(line) {
            self.caller = self.speakers.caller(user, name);
            self.output.speaker(&self.caller)?;
            return Ok(Status::Answered);
        }
        self.caller.app_language = self.output.flags.language;
        self.caller.language = self.runtime.block_on(self.runner.language_of(&self.caller));
        self.output.language = self.caller.language;
        let is_numbers = !self.controls.is_asking()
            && line
                .split_whitespace()
                .all(|word| word.parse::<usize>().is_ok());
        let lines = if is_numbers {
            line.split_whitespace().collect()
        } else {
            vec![line]
        };
        for (index, line) in lines.iter().enumerate() {
            let is_last = index + 1 == lines.len();
            match self.run(line) {
                (_, Outcome::Answered(reply) | Outcome::Committed(reply))
                    if !is_last && reply.replaces_message =>
                {
                    self.controls.offer(*reply);
                }
                (command, outcome) => return self.show(command, outcome),
            }
        }
        Ok(Status::Answered)
    }

    /// Returns the command's name, if the line could be read, with the outcome.
    fn run(&mut self, line: &str) -> (Option<&'static str>, Outcome) {
        let call = match self
            .controls
            .read(line)
            .unwrap_or_else(|| Call::from_line(line))
        {
            Ok(call) => call,
            Err(refusal) => return (None, Outcome::Refused(refusal)),
        };
        let request = Request {
            caller: self.caller.clone(),
            call,
            interaction: None,
            seed: self.seeds.as_mut().map(|seeds| seeds.random()),
            wants_picture: self.output.wants_pictures(),
            largest_file: None,
        };
        (
            Some(request.call.name()),
            self.runtime.block_on(self.runner.run(request)),
        )
    }

    fn show(&mut self, command: Option<&str>, outcome: Outcome) -> anyhow::Result<Status> {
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
        self.controls
            .offer(refusal.to_reply_in(self.caller.language));
        Ok(status)
    }
}
