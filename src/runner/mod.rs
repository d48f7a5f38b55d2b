//! Takes one request, from any front end, to its outcome.

mod lanes;

use std::sync::Arc;
use std::time::Instant;

use rand::TryRng;
use rand::rngs::SysRng;
use tablewright_core::command::{Call, Caller, Effort, Engine, Host, Refusal, Stop, Value};
use tablewright_core::reply::{Choice, Reply};

use self::lanes::Lanes;
use crate::files::Files;
use crate::settings::Settings;

pub struct Runner {
    engine: Engine,
    lanes: Lanes,
    files: Files,
    largest_file: usize,
}

pub struct Request {
    pub caller: Caller,
    pub call: Call,
    /// For repeatable rolls. Without it, the operating system supplies one.
    pub seed: Option<[u8; 32]>,
    pub wants_picture: bool,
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

/// All that a run of the command depends on, so that running it again gives the same.
struct Job {
    request: Request,
    seed: [u8; 32],
    file: Option<Vec<u8>>,
}

impl Runner {
    pub fn new(settings: &Settings, files: Files) -> Arc<Self> {
        let limits = settings.file.limits.clone();
        Arc::new(Self {
            largest_file: limits.upload_mib << 20,
            engine: Engine::new(crate::pack::BUILT_IN, limits),
            lanes: Lanes::new(),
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
        let job = Arc::new(Job { seed: request.seed.map_or_else(system_seed, Ok)?, request, file });
        let mut effort = Effort::Brief;
        loop {
            let (runner, job) = (self.clone(), job.clone());
            match self.lanes.run(effort, move || runner.attempt(&job, effort)).await? {
                Err(Stop::Needs(more)) if more > effort => effort = more,
                ended => return ended,
            }
        }
    }

    fn attempt(&self, job: &Job, effort: Effort) -> Result<Reply, Stop> {
        let mut host = Host::new(&job.request.caller, job.seed);
        (host.file, host.effort) = (job.file.as_deref(), effort);
        let mut reply = self.engine.run(&job.request.call, &host)?;
        if job.request.wants_picture {
            reply.attach_picture();
        }
        Ok(reply)
    }

    pub async fn suggest(
        self: &Arc<Self>,
        caller: Caller,
        command: String,
        options: Vec<(String, Value)>,
        focused: String,
    ) -> Vec<Choice> {
        self.preview(caller, move |engine, host| engine.suggest(&command, &options, &focused, host)).await
    }

    pub async fn complete(self: &Arc<Self>, caller: Caller, line: String) -> (usize, Vec<String>) {
        self.preview(caller, move |engine, host| engine.complete(&line, host)).await
    }

    /// For what is asked while someone types. It rolls nothing, and a fault only costs the suggestions.
    async fn preview<T: Default + Send + 'static>(
        self: &Arc<Self>,
        caller: Caller,
        ask: impl FnOnce(&Engine, &Host) -> T + Send + 'static,
    ) -> T {
        let runner = self.clone();
        self.lanes
            .run(Effort::Ordinary, move || ask(&runner.engine, &Host::new(&caller, [0; 32])))
            .await
            .unwrap_or_default()
    }
}

fn system_seed() -> Result<[u8; 32], Stop> {
    let mut seed = [0; 32];
    SysRng.try_fill_bytes(&mut seed).map_err(|error| Stop::Fault(format!("no randomness: {error}")))?;
    Ok(seed)
}

fn apologise(command: &str, fault: &Stop) -> Refusal {
    let reference = format!("{:08x}", rand::random::<u32>());
    tracing::error!(command, reference, ?fault, "fault");
    Refusal::new(
        "fault",
        format!("Sorry, that went wrong on the bot's side. Its operator can look up reference {reference}."),
    )
}
