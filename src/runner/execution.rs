//! Runs one command until it is answered: again with more effort if it asks, and again if another
//! writer was ahead.

use std::sync::Arc;
use std::time::Duration;

use tablewright_core::command::{
    Answered, Call, Caller, Code, CommandError, Effort, Engine, Host, Refusal,
};
use tokio::time::{Instant, timeout_at};

use super::admission::{Admission, Place, Wait, busy};
use super::outcome::Outcome;
use super::queues::{Queues, Turn};
use super::workers::Workers;
use crate::ops::metrics::METRICS;
use crate::ops::now;
use crate::store::{Commit, Reader, Store};

/// How long a command may queue and retry for a document.
const WRITE_DEADLINE: Duration = Duration::from_secs(20);

pub(crate) struct Request {
    pub caller: Caller,
    pub call: Call,
    /// Discord may deliver an interaction twice, and its id makes the writes count once.
    pub interaction: Option<u64>,
    /// A seed for repeatable rolls. Without it, a generator that the operating system seeds supplies one.
    pub seed: Option<[u8; 32]>,
    pub wants_picture: bool,
    /// The size of the largest attachment that the reply may have, in bytes.
    pub largest_file: Option<usize>,
}

/// All that a run of the command depends on, so that running it again gives the same.
pub(super) struct Job {
    pub request: Request,
    pub seed: [u8; 32],
    pub file: Option<Vec<u8>>,
    pub engine: Arc<Engine>,
    pub store: Arc<Store>,
}

impl Job {
    fn run(&self, effort: Effort) -> Result<Answered, CommandError> {
        let caller = &self.request.caller;
        let reader = Reader::new(&self.store, caller.language);
        let mut host = Host::new(caller, self.seed);
        host.now = now();
        host.documents = &reader;
        host.file = self.file.as_deref();
        host.effort = effort;
        let mut answered = self.engine.run(&self.request.call, &host)?;
        // Discord shows only the message, which may wait a while to be delivered.
        if self.request.interaction.is_some() {
            answered.reply.discard_result();
        }
        Ok(answered)
    }

    /// Whether this is a second delivery of an interaction whose writes may have changed the
    /// answer.
    async fn was_committed_before(&self) -> bool {
        match self.request.interaction {
            Some(interaction) if self.request.call.depends_on_own_writes() => {
                self.store.has_receipt(interaction).await.unwrap_or(false)
            }
            _ => false,
        }
    }

    /// `None` if a document has changed since the command read it.
    async fn commit(&self, answered: Answered) -> Result<Option<Outcome>, Refusal> {
        let committed = self
            .store
            .commit(self.request.interaction, answered.writes)
            .await;
        Ok(
            match committed.map_err(|advice| Refusal::of(Code::Unavailable, advice))? {
                Commit::Done => Some(Outcome::Committed(Box::new(answered.reply))),
                Commit::Repeated => Some(Outcome::Repeated),
                Commit::Conflict => None,
            },
        )
    }
}

/// Where running a command has got it.
enum Progress {
    /// It has an answer that must be committed first.
    Writes(Box<Answered>),
    Done(Outcome),
}

/// A job on its way, with the places that it holds.
pub(super) struct Execution<'a> {
    job: Arc<Job>,
    admission: &'a Admission,
    workers: &'a Workers,
    effort: Effort,
    deadline: Instant,
    /// Its place among the requests that wait for the same thing.
    place: Option<Place<'a>>,
    /// Its turn to write its most contended document.
    turn: Option<Turn>,
}

impl<'a> Execution<'a> {
    pub(super) fn new(job: Job, admission: &'a Admission, workers: &'a Workers) -> Self {
        Self {
            job: Arc::new(job),
            admission,
            workers,
            effort: Effort::Brief,
            deadline: Instant::now() + WRITE_DEADLINE,
            place: None,
            turn: None,
        }
    }

    pub(super) async fn finish(mut self, queues: &Queues<String>) -> Result<Outcome, CommandError> {
        while self.turn.is_none() || Instant::now() < self.deadline {
            let answered = match self.run().await? {
                Progress::Writes(answered) => answered,
                Progress::Done(outcome) => return Ok(outcome),
            };
            if self.turn.is_none() {
                self.place = Some(self.join(Wait::Write)?);
                let queue = queues.of(answered.writes[0].key.clone(), 1);
                self.turn = queue.clone().try_acquire_owned().ok();
                if self.turn.is_none() {
                    // Whoever is ahead will have changed the document, so this run's writes are
                    // already stale.
                    drop(answered);
                    METRICS.conflicts.inc();
                    self.turn = Some(
                        timeout_at(self.deadline, queue.acquire_owned())
                            .await
                            .ok()
                            .and_then(Result::ok)
                            .ok_or_else(busy)?,
                    );
                    continue;
                }
            }
            if let Some(outcome) = self.job.commit(*answered).await? {
                return Ok(outcome);
            }
            METRICS.conflicts.inc();
        }
        Err(busy().into())
    }

    /// Runs the command with as much effort as it asks for.
    async fn run(&mut self) -> Result<Progress, CommandError> {
        loop {
            let job = self.job.clone();
            let effort = self.effort;
            // Others wait for a document's turn, so its holder does not wait behind their own work.
            let _own_turn = if effort > Effort::Brief && self.turn.is_none() {
                Some(
                    self.admission
                        .own_turn(Wait::for_worker(effort), &job.request.caller)
                        .await,
                )
            } else {
                None
            };
            let ended = self.workers.run(effort, move || job.run(effort)).await;
            match ended.flatten() {
                Err(CommandError::Needs(more)) if more > effort => self.raise_effort(more)?,
                Ok(answered) if !answered.writes.is_empty() => {
                    return Ok(Progress::Writes(Box::new(answered)));
                }
                _ if self.job.was_committed_before().await => {
                    return Ok(Progress::Done(Outcome::Repeated));
                }
                ended => return Ok(Progress::Done(Outcome::Answered(Box::new(ended?.reply)))),
            }
        }
    }

    fn join(&self, wait: Wait) -> Result<Place<'a>, Refusal> {
        self.admission.join(wait, &self.job.request.caller)
    }

    fn raise_effort(&mut self, effort: Effort) -> Result<(), Refusal> {
        self.effort = effort;
        // Someone whose turn on a document has come is not sent away.
        if self.turn.is_none() {
            self.place = Some(self.join(Wait::for_worker(effort))?);
        }
        Ok(())
    }
}
