//! Lets a request in, fetches its file, has it run, and draws its picture.

use std::sync::Arc;

use tablewright_core::Language;
use tablewright_core::command::{
    Caller, CommandError, Effort, Engine, Host, LanguageChoices, Value,
};
use tablewright_core::reply::{Choice, Reply};
use tokio::time::Instant;

use super::admission::{Admission, Wait};
use super::execution::{Execution, Job, Request};
use super::files::{FileSource, Files};
use super::languages::Languages;
use super::outcome::Outcome;
use super::queues::Queues;
use super::workers::Workers;
use crate::ops::settings::Settings;
use crate::ops::{Misconfigured, now};
use crate::pack::BUILT_IN_PACK;
use crate::store::{Location, Reader, Store};

pub(crate) struct Runner {
    pub store: Arc<Store>,
    pub engine: Arc<Engine>,
    admission: Admission,
    workers: Workers,
    /// A queue for the writers of each document.
    queues: Queues<String>,
    files: Files,
    languages: Arc<Languages>,
}

impl Runner {
    pub(crate) fn new(
        settings: &Settings,
        files: Arc<dyn FileSource>,
    ) -> Result<Arc<Self>, Misconfigured> {
        let limits = &settings.file.limits;
        let store = Store::new(Location::of(&settings.environment)?);
        Ok(Arc::new(Self {
            languages: Languages::new(store.clone()),
            store,
            engine: Arc::new(Engine::offering(
                BUILT_IN_PACK,
                limits.clone(),
                &settings.file.commands.families,
            )),
            admission: Admission::new(&settings.file.load),
            workers: Workers::new(),
            queues: Queues::default(),
            files: Files::new(files, limits.upload_mib),
        }))
    }

    /// The person's choice, else the server's, else the language of their app.
    pub(crate) async fn language_of(&self, caller: &Caller) -> Language {
        self.languages.of(caller).await
    }

    pub(crate) async fn run(&self, request: Request) -> Outcome {
        let started = Instant::now();
        let command = request.call.name();
        let outcome = self
            .answer(request)
            .await
            .unwrap_or_else(|error| Outcome::of_error(command, error));
        outcome.record(command, started.elapsed());
        outcome
    }

    /// Turns away the heavy work that is still waiting, when the program is about to end.
    pub(crate) fn stop_waiting(&self) {
        self.workers.close();
    }

    async fn answer(&self, request: Request) -> Result<Outcome, CommandError> {
        let caller = request.caller.clone();
        if request.interaction.is_some() {
            self.admission.check_rate(caller.user)?;
        }
        let (file, _permits) = match request.call.file() {
            Some(source) => {
                let permits = (
                    self.admission.join(Wait::File, &caller)?,
                    self.admission.own_turn(Wait::File, &caller).await,
                    self.files.turn().await,
                );
                (Some(self.files.fetch(source).await?), Some(permits))
            }
            None => (None, None),
        };
        let Request {
            wants_picture,
            largest_file,
            ..
        } = request;
        let erases = request.call.erases();
        let chooses_language = request.call.name().starts_with(LanguageChoices::FOLDER);
        let seed = request.seed.unwrap_or_else(rand::random);
        let job = Job {
            request,
            seed,
            file,
            engine: self.engine.clone(),
            store: self.store.clone(),
        };
        let mut outcome = Execution::new(job, &self.admission, &self.workers)
            .finish(&self.queues)
            .await?;
        if erases {
            self.store.clear_log().await;
        }
        if (erases || chooses_language) && matches!(outcome, Outcome::Committed(_)) {
            self.languages.clone().read_again().await;
        }
        if wants_picture
            && outcome
                .reply_mut()
                .is_some_and(|reply| reply.picture.is_some())
        {
            outcome = self
                .finish_reply(&caller, outcome, Reply::attach_picture)
                .await?;
        }
        if let Some(largest) = largest_file
            && outcome
                .reply_mut()
                .is_some_and(|reply| !reply.files_fit(largest))
        {
            outcome = self
                .finish_reply(&caller, outcome, move |reply| reply.fit_files(largest))
                .await?;
        }
        Ok(outcome)
    }

    /// Does work on a reply that is too slow for this thread.
    async fn finish_reply(
        &self,
        caller: &Caller,
        mut outcome: Outcome,
        work: impl FnOnce(&mut Reply) + Send + 'static,
    ) -> Result<Outcome, CommandError> {
        let finish = move || {
            if let Some(reply) = outcome.reply_mut() {
                work(reply);
            }
            outcome
        };
        let _turn = self.admission.own_turn(Wait::Ordinary, caller).await;
        self.workers.run(Effort::Ordinary, finish).await
    }

    pub(crate) async fn suggest(
        &self,
        caller: Caller,
        command: String,
        options: Vec<(String, Value)>,
        focused: String,
    ) -> Vec<Choice> {
        self.preview(caller, move |engine, host| {
            engine.suggest(&command, &options, &focused, host)
        })
        .await
    }

    pub(crate) async fn complete(&self, caller: Caller, line: String) -> (usize, Vec<String>) {
        self.preview(caller, move |engine, host| engine.complete(&line, host))
            .await
    }

    /// Answers what is asked while someone types. It rolls nothing and does no heavy work, and a
    /// fault only costs the suggestions.
    async fn preview<T: Default + Send + 'static>(
        &self,
        caller: Caller,
        ask: impl FnOnce(&Engine, &Host) -> T + Send + 'static,
    ) -> T {
        let Ok(_place) = self.admission.join(Wait::Ordinary, &caller) else {
            return T::default();
        };
        let _turn = self.admission.own_turn(Wait::Ordinary, &caller).await;
        let engine = self.engine.clone();
        let store = self.store.clone();
        let work = move || {
            let reader = Reader::new(&store, caller.language);
            let mut host = Host::new(&caller, [0; 32]);
            host.now = now();
            host.documents = &reader;
            host.effort = Effort::Ordinary;
            ask(&engine, &host)
        };
        self.workers
            .run(Effort::Ordinary, work)
            .await
            .unwrap_or_default()
    }
}
