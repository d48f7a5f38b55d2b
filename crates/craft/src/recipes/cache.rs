//! Compiled packs, which take too long to make for each request.

use std::sync::{Arc, OnceLock};

use quick_cache::sync::{Cache, DefaultLifecycle};
use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter};

use super::addition::Extended;
use super::compile::PackSource;
use super::pack::Pack;
use super::rules::PackError;

/// What each server's copy of the built-in pack takes, in bytes.
const BUILT_IN_WEIGHT: usize = 2 << 20;
/// The cache has room for this many packs of the largest size, or for more small ones.
const LARGEST_KEPT: usize = 2;
const USUALLY_KEPT: usize = 32;

pub struct PackCache {
    source: PackSource<'static>,
    built_in: OnceLock<Result<Arc<Pack>, PackError>>,
    extended: Cache<String, Compiled, ByWeight>,
}

#[derive(Clone)]
struct Compiled {
    /// `None` remembers that it is too large.
    pack: Option<Arc<Pack>>,
    weight: usize,
}

#[derive(Clone)]
struct ByWeight;

impl Weighter<String, Compiled> for ByWeight {
    fn weight(&self, _: &String, compiled: &Compiled) -> u64 {
        (BUILT_IN_WEIGHT + compiled.weight) as u64
    }
}

impl PackCache {
    /// `largest` is the most that one server's additions may weigh.
    pub fn new(source: PackSource<'static>, largest: usize) -> Self {
        // One shard, because each would have only its share of the room.
        let options = OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(USUALLY_KEPT)
            .weight_capacity((LARGEST_KEPT * (BUILT_IN_WEIGHT + largest)) as u64)
            .build()
            .expect("both capacities are set");
        Self {
            source,
            built_in: OnceLock::new(),
            extended: Cache::with_options(
                options,
                ByWeight,
                DefaultHashBuilder::default(),
                DefaultLifecycle::default(),
            ),
        }
    }

    /// The built-in pack, which is compiled when it is first needed.
    pub fn built_in(&self) -> Result<Arc<Pack>, &PackError> {
        self.built_in
            .get_or_init(|| Pack::compile(&self.source).map(Arc::new))
            .as_ref()
            .cloned()
    }

    /// The pack with this key, or `None` if it is too large. While one caller compiles it, the
    /// others wait.
    pub fn get_or_compile<E>(
        &self,
        key: &str,
        compile: impl FnOnce() -> Result<Option<Extended>, E>,
    ) -> Result<Option<Arc<Pack>>, E> {
        let compiled = self.extended.get_or_insert_with(key, || {
            let (pack, weight) = compile()?
                .map(|extended| (Arc::new(extended.pack), extended.weight))
                .unzip();
            Ok(Compiled {
                pack,
                weight: weight.unwrap_or(0),
            })
        })?;
        Ok(compiled.pack)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};
    use std::thread;
    use std::time::Duration;

    use super::*;

    const LARGEST: usize = 32 << 20;

    fn cache() -> PackCache {
        PackCache::new(
            PackSource {
                items: "",
                grid: "",
                rules: "",
            },
            LARGEST,
        )
    }

    fn largest_pack() -> Result<Option<Extended>, ()> {
        Ok(Some(Extended {
            pack: Pack::default(),
            unresolved: Vec::new(),
            weight: LARGEST,
        }))
    }

    #[test]
    fn callers_at_the_same_moment_compile_once() {
        let cache = cache();
        let compiled = AtomicUsize::new(0);
        let compile = || {
            compiled.fetch_add(1, Ordering::Relaxed);
            thread::sleep(Duration::from_millis(50));
            largest_pack()
        };
        thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| cache.get_or_compile("a", compile));
            }
        });
        assert_eq!(compiled.into_inner(), 1);
    }

    #[test]
    fn only_two_of_the_largest_packs_stay_in_memory() {
        let cache = cache();
        let packs = ["a", "b", "c", "d"]
            .map(|key| Arc::downgrade(&cache.get_or_compile(key, largest_pack).unwrap().unwrap()));
        assert_eq!(
            packs.iter().filter(|pack| pack.strong_count() > 0).count(),
            2
        );
    }
}
