//! Who gets in: a rate for each person, and a bound on each kind of waiting. The rest hear "busy"
//! at once.

use std::sync::atomic::{AtomicU32, Ordering};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tablewright_core::command::{Code, Refusal};
use tablewright_core::msg;
use tokio::sync::{Semaphore, SemaphorePermit};

use crate::ops::settings::Load;

/// Requests between two sweeps of the people who have gone quiet.
const SWEEP_EVERY: u32 = 20_000;

/// What a request waits for. Each has its own places, so that a jam in one leaves the others free.
#[derive(Clone, Copy)]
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
        .map(|places| Semaphore::new(places.get().into()));
        Self {
            rate,
            requests: AtomicU32::new(0),
            places,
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

    pub(super) fn join(&self, wait: Wait) -> Result<SemaphorePermit<'_>, Refusal> {
        self.places[wait as usize].try_acquire().map_err(|_| busy())
    }
}
