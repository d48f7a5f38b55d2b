//! Takes one request, from any front end, to its outcome.

use std::sync::Arc;
use std::time::Instant;

use tablewright_core::command::{Call, Caller, Engine, Host, Refusal, Stop, Value};
use tablewright_core::reply::{Choice, Reply};

use crate::files::Files;
use crate::settings::Settings;

pub struct Runner {
    engine: Engine,
    files: Files,
    largest_file: usize,
}

pub struct Request {
    pub caller: Caller,
    pub call: Call,
}

pub enum Outcome {
    Answered(Box<Reply>),
    Refused(Refusal),
    /// An apology, with a reference to the log.
    Fault(Refusal),
}

impl Outcome {
    fn name(&self) -> &'static str {
        match self {
            Self::Answered(_) => "answered",
            Self::Refused(_) => "refused",
            Self::Fault(_) => "fault",
        }
    }
}

impl Runner {
    pub fn new(settings: &Settings, files: Files) -> Arc<Self> {
        let limits = settings.file.limits.clone();
        Arc::new(Self {
            largest_file: limits.upload_mib << 20,
            engine: Engine::new(crate::pack::BUILT_IN, limits),
            files,
        })
    }

    pub async fn run(self: &Arc<Self>, request: Request) -> Outcome {
        let (started, command) = (Instant::now(), request.call.name());
        let outcome = match self.answer(request).await {
            Ok(reply) => Outcome::Answered(Box::new(reply)),
            Err(Stop::Refused(refusal)) => Outcome::Refused(refusal),
            Err(fault) => Outcome::Fault(apologise(command, &fault)),
        };
        tracing::info!(command, outcome = outcome.name(), ms = started.elapsed().as_millis());
        outcome
    }

    async fn answer(self: &Arc<Self>, request: Request) -> Result<Reply, Stop> {
        let file = match request.call.file() {
            Some(source) => Some(self.files.fetch(source, self.largest_file).await?),
            None => None,
        };
        let runner = self.clone();
        isolated(move || {
            let mut host = Host::new(&request.caller);
            host.file = file.as_deref();
            runner.engine.run(&request.call, &host)
        })
        .await?
    }

    pub async fn suggest(
        self: &Arc<Self>,
        caller: Caller,
        command: String,
        options: Vec<(String, Value)>,
        focused: String,
    ) -> Vec<Choice> {
        let runner = self.clone();
        isolated(move || runner.engine.suggest(&command, &options, &focused, &Host::new(&caller)))
            .await
            .unwrap_or_default()
    }

    pub async fn complete(self: &Arc<Self>, caller: Caller, line: String) -> (usize, Vec<String>) {
        let runner = self.clone();
        isolated(move || runner.engine.complete(&line, &Host::new(&caller))).await.unwrap_or_default()
    }
}

/// Runs core code off the async threads, where a panic costs only its own reply.
async fn isolated<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T, Stop> {
    tokio::task::spawn_blocking(work).await.map_err(|_| Stop::Fault("the command panicked".into()))
}

fn apologise(command: &str, fault: &Stop) -> Refusal {
    let reference = format!("{:08x}", rand::random::<u32>());
    tracing::error!(command, reference, ?fault, "fault");
    Refusal::new(
        "fault",
        format!("Sorry, that went wrong on the bot's side. Its operator can look up reference {reference}."),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_fault_and_the_next_command_runs() {
        assert!(matches!(isolated(|| panic!("in a command")).await, Err::<(), _>(Stop::Fault(_))));
        assert!(matches!(isolated(|| 7).await, Ok(7)));
    }
}
