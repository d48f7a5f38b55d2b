//! Counts the work of one request, so that no input can keep a thread for long.
//!
//! Whatever loops over input calls [`spend`], and gives up with any error once [`check`] fails.
//! [`within`] then discards the result, so that error is never seen. The count belongs to the
//! thread, which spares every reader a parameter for it. A step takes about 10 ns.

use std::cell::Cell;

thread_local! {
    static SPENT: Cell<u64> = const { Cell::new(0) };
    static DEADLINE: Cell<u64> = const { Cell::new(u64::MAX) };
}

/// The allowance is used up.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Exhausted;

pub fn spend(steps: usize) {
    SPENT.set(SPENT.get().saturating_add(steps as u64));
}

/// Spends the steps, and says whether the work may go on.
pub fn check(steps: usize) -> Result<(), Exhausted> {
    spend(steps);
    if SPENT.get() > DEADLINE.get() {
        Err(Exhausted)
    } else {
        Ok(())
    }
}

/// All that this thread has spent.
pub fn spent() -> u64 {
    SPENT.get()
}

/// Does work that may take so many steps, or what is left of an outer allowance if that is less.
pub fn within<T>(steps: u64, work: impl FnOnce() -> T) -> Result<T, Exhausted> {
    struct Outer(u64);

    // A thread that survives a panic must not keep the deadline.
    impl Drop for Outer {
        fn drop(&mut self) {
            DEADLINE.set(self.0);
        }
    }

    let outer = Outer(DEADLINE.get());
    DEADLINE.set(outer.0.min(spent().saturating_add(steps)));
    let result = work();
    check(0).map(|()| result)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inner_allowance_runs_out_alone_but_counts_toward_the_outer() {
        let outer = within(100, || {
            (within(10, || spend(11)), within(500, || check(89)))
        });
        assert_eq!(outer, Ok((Err(Exhausted), Ok(Ok(())))));
        assert_eq!(within(100, || within(500, || spend(101))), Err(Exhausted));
        assert_eq!(check(1_000), Ok(()));
    }
}
