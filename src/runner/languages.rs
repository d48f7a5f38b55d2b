//! Everyone's choice of language, kept at hand so that no command waits for the database.

use std::sync::{Arc, PoisonError, RwLock};
use std::time::Duration;

use tablewright_core::Language;
use tablewright_core::command::{Caller, LanguageChoices};
use tokio::sync::{Mutex, OnceCell, OwnedMutexGuard};
use tokio::time::{Instant, timeout};

use crate::store::Store;

/// How long the first request waits for the choices. It is answered without them after that.
const FIRST_WAIT: Duration = Duration::from_millis(700);
/// Another replica's changes are seen after this long, or after longer if reading them is slow.
const SHORTEST_REST: Duration = Duration::from_secs(2);
const REST_FOR_EACH_READ: u32 = 100;

pub(super) struct Languages {
    store: Arc<Store>,
    choices: RwLock<LanguageChoices>,
    /// When to read them again. Whoever is reading holds it.
    due: Arc<Mutex<Instant>>,
    first_read: OnceCell<()>,
}

impl Languages {
    pub(super) fn new(store: Arc<Store>) -> Arc<Self> {
        Arc::new(Self {
            store,
            choices: RwLock::default(),
            due: Arc::new(Mutex::new(Instant::now())),
            first_read: OnceCell::new(),
        })
    }

    pub(super) async fn of(self: &Arc<Self>, caller: &Caller) -> Language {
        let first_read =
            || async { drop(timeout(FIRST_WAIT, tokio::spawn(self.clone().read_again())).await) };
        self.first_read.get_or_init(first_read).await;
        if let Ok(due) = self.due.clone().try_lock_owned()
            && *due <= Instant::now()
        {
            tokio::spawn(self.clone().read(due));
        }
        self.choices
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .language_of(caller)
    }

    pub(super) async fn read_again(self: Arc<Self>) {
        let due = self.due.clone().lock_owned().await;
        self.read(due).await;
    }

    /// While the database is away, the last choices stay.
    async fn read(self: Arc<Self>, mut due: OwnedMutexGuard<Instant>) {
        let started = Instant::now();
        let mut choices = LanguageChoices::default();
        let mut rest = SHORTEST_REST;
        if self
            .store
            .visit_folder(LanguageChoices::FOLDER, |stored| {
                choices.add(stored.content.format, &stored.content.body)
            })
            .await
        {
            *self.choices.write().unwrap_or_else(PoisonError::into_inner) = choices;
            rest = rest.max(started.elapsed() * REST_FOR_EACH_READ);
        }
        *due = Instant::now() + rest;
    }
}
