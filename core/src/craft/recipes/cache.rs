//! Compiled packs, which take too long to make for each request.

use std::num::NonZero;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

use lru::LruCache;

use super::{Pack, PackError, PackSource};

/// How many servers' packs are kept. Each takes a few MiB.
const KEPT: NonZero<usize> = NonZero::new(32).unwrap();

pub struct PackCache {
    source: PackSource<'static>,
    built_in: OnceLock<Result<Arc<Pack>, PackError>>,
    extended: Mutex<LruCache<String, Arc<Pack>>>,
}

impl PackCache {
    pub fn new(source: PackSource<'static>) -> Self {
        Self {
            source,
            built_in: OnceLock::new(),
            extended: Mutex::new(LruCache::new(KEPT)),
        }
    }

    /// The built-in pack, which is compiled when it is first needed.
    pub fn built_in(&self) -> Result<Arc<Pack>, &PackError> {
        self.built_in
            .get_or_init(|| Pack::compile(&self.source).map(Arc::new))
            .as_ref()
            .cloned()
    }

    pub fn get(&self, key: &str) -> Option<Arc<Pack>> {
        self.lock().get(key).cloned()
    }

    pub fn put(&self, key: String, pack: Arc<Pack>) {
        self.lock().put(key, pack);
    }

    fn lock(&self) -> MutexGuard<'_, LruCache<String, Arc<Pack>>> {
        self.extended.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
