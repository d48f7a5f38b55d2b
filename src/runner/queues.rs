//! Queues in which requests with the same key take turns.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub(super) type Turn = OwnedSemaphorePermit;

pub(super) struct Queues<K>(Mutex<HashMap<K, Weak<Semaphore>>>);

impl<K> Default for Queues<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Eq + Hash> Queues<K> {
    /// The key's queue, in which so many have their turn at once. It lasts as long as someone is in it.
    pub(super) fn of(&self, key: K, at_once: usize) -> Arc<Semaphore> {
        let mut queues = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        queues.get(&key).and_then(Weak::upgrade).unwrap_or_else(|| {
            queues.retain(|_, queue| queue.strong_count() > 0);
            let queue = Arc::new(Semaphore::new(at_once));
            queues.insert(key, Arc::downgrade(&queue));
            queue
        })
    }
}
