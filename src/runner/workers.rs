//! Where core code runs, so that heavy work never makes a cheap command wait.

use std::num::NonZero;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tablewright_core::command::{CommandError, Effort};
use tokio::sync::Semaphore;

use super::admission::busy;
use crate::store::READERS;

pub(super) struct Workers {
    ordinary: Arc<Semaphore>,
    heavy: Arc<Semaphore>,
}

impl Workers {
    pub(super) fn new() -> Self {
        // One core is left for everything else.
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let heavy = cores.saturating_sub(1).clamp(1, 4);
        // Every run can have a connection at once, so a slow read means a slow database and not a
        // queue.
        Self {
            ordinary: Arc::new(Semaphore::new(READERS - heavy)),
            heavy: Arc::new(Semaphore::new(heavy)),
        }
    }

    /// Turns away the heavy work that is still waiting, which could not finish before the program
    /// ends.
    pub(super) fn close(&self) {
        self.heavy.close();
    }

    /// Brief work stays on this thread, because handing it to another would cost more than doing
    /// it.
    /// In every pool, a panic costs only its own reply.
    pub(super) async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, CommandError> {
        let pool = match effort {
            Effort::Brief => return catch_unwind(AssertUnwindSafe(work)).map_err(|_| panicked()),
            Effort::Ordinary => &self.ordinary,
            Effort::Heavy => &self.heavy,
        };
        let turn = pool.clone().acquire_owned().await.map_err(|_| busy())?;
        let work = move || {
            let _turn = turn;
            work()
        };
        tokio::task::spawn_blocking(work)
            .await
            .map_err(|_| panicked())
    }
}

fn panicked() -> CommandError {
    CommandError::Fault("the command panicked".into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn a_panic_is_a_fault_and_the_next_command_runs() {
        let workers = Workers::new();
        for effort in [Effort::Brief, Effort::Ordinary, Effort::Heavy] {
            assert!(matches!(
                workers.run(effort, || panic!("in a command")).await,
                Err::<(), _>(CommandError::Fault(_))
            ));
            assert!(matches!(workers.run(effort, || 7).await, Ok(7)));
        }
    }

    #[tokio::test]
    async fn cheap_work_passes_heavy_work_that_is_stuck() {
        let workers = Workers::new();
        let _every_turn = workers
            .heavy
            .acquire_many(workers.heavy.available_permits() as u32)
            .await;
        tokio::select! {
            biased;
            _ = workers.run(Effort::Heavy, || ()) => panic!("heavy work ran out of turn"),
            cheap = workers.run(Effort::Ordinary, || 7) => assert!(matches!(cheap, Ok(7))),
        }
    }
}
