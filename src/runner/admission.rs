//! Who gets in: a rate for each person, a bound on each kind of waiting, and a share of that bound
//! for each person. The rest hear "busy" at once.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tablewright_core::command::{Code, Refusal};
use tablewright_core::msg;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::queues::{Queues, Turn};
use crate::ops::settings::Load;

/// Requests between two sweeps of the people who have gone quiet.
const SWEEP_EVERY: u32 = 20_000;
/// It takes this many people to fill a queue.
const SHARES: usize = 4;

/// What a request waits for. Each has its own places, so that a jam in one leaves the others free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Wait {
    Ordinary,
    Heavy,
    File,
    Write,
}

pub(super) struct Admission {
    rate: DefaultKeyedRateLimiter<u64>,
    requests: AtomicU32,
    places: [Semaphore; 4],
    shares: [usize; 4],
    /// How many places of each kind each person holds.
    held: Mutex<HashMap<(Wait, u64), usize>>,
    own_turns: Queues<(Wait, u64)>,
}

/// A place in a queue, which is given up when it is dropped.
pub(super) struct Place<'a> {
    admission: &'a Admission,
    holder: (Wait, u64),
    _permit: SemaphorePermit<'a>,
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut held = self.admission.held();
        if let Some(count @ 2..) = held.remove(&self.holder) {
            held.insert(self.holder, count - 1);
        }
    }
}

pub(super) fn busy() -> Refusal {
    Refusal::of(Code::Busy, msg!("bot-busy"))
}

impl Admission {
    pub(super) fn new(load: &Load) -> Self {
        let rate =
            RateLimiter::keyed(Quota::per_second(load.commands_per_second).allow_burst(load.burst));
        let places = [
            load.waiting,
            load.waiting_heavy,
            load.waiting_heavy,
            load.waiting,
        ]
        .map(|places| usize::from(places.get()));
        Self {
            rate,
            requests: AtomicU32::new(0),
            places: places.map(Semaphore::new),
            shares: places.map(|places| places.div_ceil(SHARES)),
            held: Mutex::default(),
            own_turns: Queues::default(),
        }
    }

    pub(super) fn check_rate(&self, user: u64) -> Result<(), Refusal> {
        if self
            .requests
            .fetch_add(1, Ordering::Relaxed)
            .is_multiple_of(SWEEP_EVERY)
        {
            self.rate.retain_recent();
        }
        self.rate
            .check_key(&user)
            .map_err(|_| Refusal::of(Code::Rate, msg!("bot-rate")))
    }

    pub(super) fn join(&self, wait: Wait, user: u64) -> Result<Place<'_>, Refusal> {
        let permit = self.places[wait as usize]
            .try_acquire()
            .map_err(|_| busy())?;
        let mut held = self.held();
        let count = held.entry((wait, user)).or_default();
        if *count == self.shares[wait as usize] {
            return Err(Refusal::of(Code::Busy, msg!("bot-busy-with-you")));
        }
        *count += 1;
        Ok(Place {
            admission: self,
            holder: (wait, user),
            _permit: permit,
        })
    }

    /// Waits for the person's earlier requests. With one each in the common queue, people take
    /// turns however many they have sent.
    pub(super) async fn own_turn(&self, wait: Wait, user: u64) -> Turn {
        self.own_turns.of((wait, user)).lock_owned().await
    }

    fn held(&self) -> MutexGuard<'_, HashMap<(Wait, u64), usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn one_person_has_a_share_of_the_places_and_one_turn_at_a_time() {
        let admission = Admission::new(&Load::default());
        let places: Vec<_> = (0..17)
            .flat_map(|_| admission.join(Wait::Heavy, 1))
            .collect();
        assert_eq!(places.len(), 4);
        assert!(
            admission.join(Wait::Heavy, 2).is_ok() && admission.join(Wait::Ordinary, 1).is_ok()
        );
        drop(places);
        assert!(admission.held().is_empty());

        let turn = |user| admission.own_turn(Wait::Heavy, user).now_or_never();
        let first = turn(1);
        assert!(first.is_some() && turn(1).is_none() && turn(2).is_some());
    }
}
