//! Commits. SQLite has one writer and waits for the disk at each commit, so the writes that arrive
//! during one share the next.

use std::sync::{Arc, PoisonError};
use std::time::Duration;

use sqlx::{Any, Transaction};
use tablewright_core::Text;
use tablewright_core::store::Write;
use tokio::sync::oneshot;
use tokio::time::timeout;

use super::database::Store;
use super::error::Error;
use super::write::{Commit, Pending, stage};

const TIMEOUT: Duration = Duration::from_secs(10);

/// How an attempt to stage a group ended.
enum Staged {
    /// With what will become of each member once the transaction is committed.
    All(Transaction<'static, Any>, Vec<Commit>),
    /// The member at this index cannot go with the others, and nothing was written.
    Spoiled(usize, Result<Commit, Error>),
}

impl Store {
    /// Writes all of it or none, with a receipt for the interaction if there is one. It returns
    /// only once that is on disk. The error is what the user is told.
    pub(crate) async fn commit(
        self: &Arc<Self>,
        interaction: Option<u64>,
        writes: Vec<Write>,
    ) -> Result<Commit, Text> {
        let (answer, answered) = oneshot::channel();
        let pending = Pending {
            interaction,
            writes,
            answer,
        };
        if self.location.is_sqlite() {
            self.join_group(pending);
        } else {
            self.commit_group(vec![pending]).await;
        }
        answered
            .await
            .unwrap_or_else(|_| Err(Error::Unconfirmed(Box::new(Error::Slow)).advice()))
    }

    /// A group's first member starts the task that commits it, once the group before is done.
    fn join_group(self: &Arc<Self>, pending: Pending) {
        let mut group = self
            .waiting
            .group
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        group.push(pending);
        if group.len() == 1 {
            let store = self.clone();
            tokio::spawn(async move {
                let _turn = store.waiting.turn.lock().await;
                let group = std::mem::take(
                    &mut *store
                        .waiting
                        .group
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner),
                );
                store.commit_group(group).await;
            });
        }
    }

    async fn commit_group(self: &Arc<Self>, mut group: Vec<Pending>) {
        while !group.is_empty() {
            let staged = timeout(TIMEOUT, self.stage_group(&group)).await;
            let committed = match staged.unwrap_or(Err(Error::Slow)) {
                Ok(Staged::Spoiled(index, outcome)) => {
                    let outcome = outcome.map_err(|error| self.write_failed(&error));
                    group.remove(index).answer.send(outcome).ok();
                    continue;
                }
                Ok(Staged::All(transaction, commits)) => {
                    confirm(transaction).await.map(|()| commits)
                }
                Err(error) => Err(error),
            };
            let committed = committed.map_err(|error| self.write_failed(&error));
            if committed.is_ok() {
                self.symptoms.note_write(None);
            }
            for (index, pending) in group.drain(..).enumerate() {
                if pending.writes.iter().any(|write| write.content.is_none()) {
                    self.usage.forget();
                }
                let outcome = committed.as_ref().map(|commits| commits[index]);
                pending.answer.send(outcome.map_err(Text::clone)).ok();
            }
        }
    }

    async fn stage_group(self: &Arc<Self>, group: &[Pending]) -> Result<Staged, Error> {
        // Taking the lock first makes a locked database fail the group once, and not each member.
        let begin = if self.location.is_sqlite() {
            "BEGIN IMMEDIATE"
        } else {
            "BEGIN"
        };
        let mut transaction = self.created().await?.writers.begin_with(begin).await?;
        let mut commits = Vec::new();
        for (index, pending) in group.iter().enumerate() {
            match stage(&mut transaction, pending.interaction, &pending.writes).await {
                Ok(commit @ (Commit::Done | Commit::Repeated)) => commits.push(commit),
                spoiled => return Ok(Staged::Spoiled(index, spoiled.map_err(Error::from))),
            }
        }
        Ok(Staged::All(transaction, commits))
    }

    fn write_failed(&self, error: &Error) -> Text {
        tracing::warn!(%error, "a write failed");
        self.symptoms.note_write(Some(error));
        error.advice()
    }
}

async fn confirm(transaction: Transaction<'static, Any>) -> Result<(), Error> {
    let confirmed = async { Ok(timeout(TIMEOUT, transaction.commit()).await??) };
    confirmed
        .await
        .map_err(|error| Error::Unconfirmed(Box::new(error)))
}
