//! Writers of one document take turns, so that each needs only one more run and not a race with all
//! the rest.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{Mutex as Queue, OwnedMutexGuard};

pub(super) type Turn = OwnedMutexGuard<()>;

#[derive(Default)]
pub(super) struct WriteQueues(Mutex<HashMap<String, Weak<Queue<()>>>>);

impl WriteQueues {
    /// The document's queue, which lasts as long as someone is in it.
    pub(super) fn of(&self, key: &str) -> Arc<Queue<()>> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queues.get(key).and_then(Weak::upgrade).unwrap_or_else(|| {
            queues.retain(|_, queue| queue.strong_count() > 0);
            let queue = Arc::default();
            queues.insert(key.to_owned(), Arc::downgrade(&queue));
            queue
        })
    }
}
