//! Who gets in: a rate for each person, a bound on each kind of waiting, and a share of that bound
//! for each person and each server. The rest hear "busy" at once.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tablewright_core::command::{Caller, Code, Effort, Refusal};
use tablewright_core::msg;
use tokio::sync::{Semaphore, SemaphorePermit};

use super::queues::{Queues, Turn};
use crate::ops::settings::Load;

/// Requests between two sweeps of the people who have gone quiet.
const SWEEP_EVERY: u32 = 20_000;
/// It takes this many people to fill a queue, and this many servers.
const PEOPLE_TO_FILL: usize = 4;
const SERVERS_TO_FILL: usize = 2;
/// How many of one server's ordinary requests run at once, which leaves workers for the others.
const ORDINARY_FOR_SERVER: usize = 4;

/// What a request waits for. Each has its own places, so that a jam in one leaves the others free.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Wait {
    Ordinary,
    Heavy,
    File,
    Write,
}

impl Wait {
    pub(super) fn for_worker(effort: Effort) -> Self {
        if effort == Effort::Heavy {
            Self::Heavy
        } else {
            Self::Ordinary
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder {
    Person(u64),
    Server(u64),
}

fn holders(caller: &Caller) -> Vec<Holder> {
    [Holder::Person(caller.user)]
        .into_iter()
        .chain(caller.server.map(Holder::Server))
        .collect()
}

pub(super) struct Admission {
    rate: DefaultKeyedRateLimiter<u64>,
    requests: AtomicU32,
    places: [Semaphore; 4],
    sizes: [usize; 4],
    /// How many places of each kind each person and server holds.
    held: Mutex<HashMap<(Wait, Holder), usize>>,
    own_turns: Queues<(Wait, Holder)>,
}

/// A place in a queue, which is given up when it is dropped.
pub(super) struct Place<'a> {
    admission: &'a Admission,
    wait: Wait,
    holders: Vec<Holder>,
    _permit: SemaphorePermit<'a>,
}

impl Drop for Place<'_> {
    fn drop(&mut self) {
        let mut held = self.admission.held();
        for &holder in &self.holders {
            if let Some(count @ 2..) = held.remove(&(self.wait, holder)) {
                held.insert((self.wait, holder), count - 1);
            }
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
            sizes: places,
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

    pub(super) fn join(&self, wait: Wait, caller: &Caller) -> Result<Place<'_>, Refusal> {
        let permit = self.places[wait as usize]
            .try_acquire()
            .map_err(|_| busy())?;
        let holders = holders(caller);
        let mut held = self.held();
        for &holder in &holders {
            let count = held.get(&(wait, holder)).copied().unwrap_or(0);
            let has_share = |to_fill| count >= self.sizes[wait as usize].div_ceil(to_fill);
            match holder {
                Holder::Person(_) if has_share(PEOPLE_TO_FILL) => {
                    return Err(Refusal::of(Code::Busy, msg!("bot-busy-with-you")));
                }
                Holder::Server(_) if has_share(SERVERS_TO_FILL) => return Err(busy()),
                _ => {}
            }
        }
        for &holder in &holders {
            *held.entry((wait, holder)).or_default() += 1;
        }
        Ok(Place {
            admission: self,
            wait,
            holders,
            _permit: permit,
        })
    }

    /// Waits for the person's earlier requests, and then the server's. With so few of each in the common
    /// queue, all take turns however many they have sent.
    pub(super) async fn own_turn(&self, wait: Wait, caller: &Caller) -> Vec<Turn> {
        let mut turns = Vec::new();
        for holder in holders(caller) {
            let at_once = match (wait, holder) {
                (Wait::Ordinary, Holder::Server(_)) => ORDINARY_FOR_SERVER,
                _ => 1,
            };
            turns.extend(
                self.own_turns
                    .of((wait, holder), at_once)
                    .acquire_owned()
                    .await,
            );
        }
        turns
    }

    fn held(&self) -> MutexGuard<'_, HashMap<(Wait, Holder), usize>> {
        self.held.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    fn member(user: u64, server: u64) -> Caller {
        let mut caller = Caller::default();
        (caller.user, caller.server) = (user, Some(server));
        caller
    }

    #[test]
    fn one_person_or_server_has_a_share_of_the_places() {
        let admission = Admission::new(&Load::default());
        let take = |user, server| -> Vec<_> {
            (0..17)
                .flat_map(|_| admission.join(Wait::Heavy, &member(user, server)))
                .collect()
        };
        let places = [take(1, 1), take(2, 1), take(3, 1), take(4, 2)];
        assert_eq!(places.each_ref().map(Vec::len), [4, 4, 0, 4]);
        assert!(admission.join(Wait::Ordinary, &member(1, 1)).is_ok());
        drop(places);
        assert!(admission.held().is_empty());
    }

    #[test]
    fn one_person_or_server_cannot_hold_all_the_workers() {
        let admission = Admission::new(&Load::default());
        let turn = |wait, user, server| {
            admission
                .own_turn(wait, &member(user, server))
                .now_or_never()
        };
        let heavy =
            [(1, 1), (1, 2), (2, 1), (3, 2)].map(|(user, server)| turn(Wait::Heavy, user, server));
        assert_eq!(
            heavy.each_ref().map(Option::is_some),
            [true, false, false, true]
        );
        let ordinary: Vec<_> = (1..10)
            .filter_map(|user| turn(Wait::Ordinary, user, 1))
            .collect();
        assert_eq!(ordinary.len(), ORDINARY_FOR_SERVER);
        assert!(turn(Wait::Ordinary, 20, 2).is_some());
    }
}
