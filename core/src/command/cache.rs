use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};

use crate::craft::Pack;

/// Each takes a few MiB.
const KEPT: usize = 32;

/// The compiled packs that were used last, the latest at the back.
#[derive(Default)]
pub struct PackCache(Mutex<VecDeque<(String, Arc<Pack>)>>);

impl PackCache {
    pub fn get(&self, key: &str) -> Option<Arc<Pack>> {
        let mut packs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let index = packs.iter().position(|(other, _)| other == key)?;
        let entry = packs.remove(index)?;
        packs.push_back(entry.clone());
        Some(entry.1)
    }

    pub fn put(&self, key: String, pack: Arc<Pack>) {
        let mut packs = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        packs.push_back((key, pack));
        if packs.len() > KEPT {
            packs.pop_front();
        }
    }
}
