//! Takes one request, from any front end, to its outcome.

mod admission;
mod lanes;
mod queues;

use std::sync::Arc;
use std::time::Duration;

use rand::TryRng;
use rand::rngs::SysRng;
use tablewright_core::command::{Answered, Call, Caller, Effort, Engine, Host, Refusal, Stop, Value};
use tablewright_core::reply::{Choice, Reply};

use tokio::sync::Semaphore;
use tokio::time::{Instant, timeout_at};

use self::admission::{Admission, Line, busy};
use self::lanes::Lanes;
use self::queues::{Queues, Turn};
use crate::Misconfigured;
use crate::files::Files;
use crate::metrics::METRICS;
use crate::settings::Settings;
use crate::store::{self, Commit, Location, Store, View};

/// How long a command may queue and retry for a document.
const WRITE_DEADLINE: Duration = Duration::from_secs(20);
const FILES_AT_ONCE: usize = 2;

pub struct Runner {
    engine: Engine,
    admission: Admission,
    lanes: Lanes,
    pub store: Arc<Store>,
    queues: Queues,
    files: Files,
    largest_file: usize,
    /// Bounds the memory that files take.
    readings: Semaphore,
}

pub struct Request {
    pub caller: Caller,
    pub call: Call,
    /// Discord may deliver an interaction twice, and its id makes the writes count once.
    pub interaction: Option<u64>,
    /// For repeatable rolls. Without it, the operating system supplies one.
    pub seed: Option<[u8; 32]>,
    pub wants_picture: bool,
}

pub enum Outcome {
    Answered(Box<Reply>),
    /// Answered, and its writes are on disk.
    Committed(Box<Reply>),
    Refused(Refusal),
    /// An apology, with a reference to the log.
    Fault(Refusal),
    /// A second delivery, which changed nothing and gets no reply.
    Repeated,
}

impl Outcome {
    pub fn record(&self, command: &'static str, took: Duration) {
        METRICS.command(command, self.name(), took);
        tracing::info!(command, outcome = self.name(), ms = took.as_millis() as u64);
    }

    fn reply_mut(&mut self) -> Option<&mut Reply> {
        match self {
            Self::Answered(reply) | Self::Committed(reply) => Some(reply),
            _ => None,
        }
    }

    fn name(&self) -> &'static str {
        match self {
            Self::Answered(_) => "answered",
            Self::Committed(_) => "committed",
            Self::Refused(refusal) if ["busy", "rate", "unavailable"].contains(&refusal.code()) => refusal.code(),
            Self::Refused(_) => "refused",
            Self::Fault(_) => "fault",
            Self::Repeated => "repeated",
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
    pub fn new(settings: &Settings, files: Files) -> Result<Arc<Self>, Misconfigured> {
        let limits = settings.file.limits.clone();
        Ok(Arc::new(Self {
            largest_file: limits.upload_mib << 20,
            engine: Engine::new(crate::pack::BUILT_IN, limits),
            admission: Admission::new(&settings.file.load),
            lanes: Lanes::new(),
            store: Store::new(Location::of(&settings.environment)?),
            queues: Queues::default(),
            readings: Semaphore::new(FILES_AT_ONCE),
            files,
        }))
    }

    pub async fn run(self: &Arc<Self>, request: Request) -> Outcome {
        let (started, command) = (Instant::now(), request.call.name());
        let outcome = match self.answer(request).await {
            Ok(outcome) => outcome,
            Err(Stop::Refused(refusal)) => Outcome::Refused(refusal),
            Err(fault) => Outcome::Fault(apologise(command, &fault)),
        };
        outcome.record(command, started.elapsed());
        outcome
    }

    pub fn stop_waiting(&self) {
        self.lanes.close();
    }

    async fn answer(self: &Arc<Self>, request: Request) -> Result<Outcome, Stop> {
        if request.interaction.is_some() {
            self.admission.check_rate(request.caller.user)?;
        }
        let _place = request.call.file().map(|_| self.admission.join(Line::File)).transpose()?;
        let (_reading, file) = match request.call.file() {
            Some(source) => {
                (self.readings.acquire().await.ok(), Some(self.files.fetch(source, self.largest_file).await?))
            }
            None => (None, None),
        };
        let job = Arc::new(Job { seed: request.seed.map_or_else(system_seed, Ok)?, request, file });
        let mut outcome = self.run_and_commit(&job).await?;
        if !job.request.wants_picture || outcome.reply_mut().is_none_or(|reply| reply.picture.is_none()) {
            return Ok(outcome);
        }
        let draw = move || {
            outcome.reply_mut().map(Reply::attach_picture);
            outcome
        };
        self.lanes.run(Effort::Ordinary, draw).await
    }

    async fn run_and_commit(self: &Arc<Self>, job: &Arc<Job>) -> Result<Outcome, Stop> {
        let deadline = Instant::now() + WRITE_DEADLINE;
        let mut effort = Effort::Brief;
        let mut turn: Option<Turn> = None;
        let mut place = None;
        while Instant::now() < deadline || turn.is_none() {
            let (runner, attempt) = (self.clone(), job.clone());
            let answered = match self.lanes.run(effort, move || runner.attempt(&attempt, effort)).await? {
                Err(Stop::Needs(more)) if more > effort => {
                    effort = more;
                    // Someone whose turn on a document has come is not sent away.
                    if turn.is_none() {
                        place.replace(self.admission.join(if more == Effort::Heavy {
                            Line::Heavy
                        } else {
                            Line::Ordinary
                        })?);
                    }
                    continue;
                }
                Ok(answered) if !answered.writes.is_empty() => answered,
                _ if self.was_committed_before(&job.request).await => return Ok(Outcome::Repeated),
                ended => return ended.map(|answered| Outcome::Answered(Box::new(answered.reply))),
            };
            if turn.is_none() {
                place.replace(self.admission.join(Line::Write)?);
                let queue = self.queues.of(&answered.writes[0].key);
                turn = queue.clone().try_lock_owned().ok();
                if turn.is_none() {
                    // Whoever is ahead will have changed the document, so this run's writes are already stale.
                    drop(answered);
                    METRICS.conflicts.inc();
                    turn = Some(timeout_at(deadline, queue.lock_owned()).await.map_err(|_| busy())?);
                    continue;
                }
            }
            match self.store.commit(job.request.interaction, &answered.writes).await {
                Ok(Commit::Done) => return Ok(Outcome::Committed(Box::new(answered.reply))),
                Ok(Commit::Repeated) => return Ok(Outcome::Repeated),
                Ok(Commit::Conflict) => {
                    METRICS.conflicts.inc();
                }
                Err(error) => {
                    tracing::warn!(%error, "a write failed");
                    return Err(Refusal::new("unavailable", error.advice()).into());
                }
            }
        }
        Err(busy().into())
    }

    async fn was_committed_before(&self, request: &Request) -> bool {
        match request.interaction.filter(|_| request.call.depends_on_own_writes()) {
            Some(interaction) => self.store.has_receipt(interaction).await.unwrap_or(false),
            None => false,
        }
    }

    fn attempt(&self, job: &Job, effort: Effort) -> Result<Answered, Stop> {
        let view = View::new(&self.store);
        let mut host = host(&job.request.caller, job.seed, &view);
        (host.file, host.effort) = (job.file.as_deref(), effort);
        self.engine.run(&job.request.call, &host)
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
        let Ok(_place) = self.admission.join(Line::Ordinary) else { return T::default() };
        let runner = self.clone();
        self.lanes
            .run(Effort::Ordinary, move || ask(&runner.engine, &host(&caller, [0; 32], &View::new(&runner.store))))
            .await
            .unwrap_or_default()
    }
}

fn host<'a>(caller: &'a Caller, seed: [u8; 32], view: &'a View) -> Host<'a> {
    let mut host = Host::new(caller, seed);
    (host.now, host.documents) = (store::now(), view);
    host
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
