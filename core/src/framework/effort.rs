//! How much work a run of a command may do.
use tablewright_text::Limits;

/// How much a run may do. A command that needs more says so before it starts that work, and is run
/// again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A millisecond at most, without waiting for anything.
    Brief,
    /// Some tens of milliseconds at most.
    Ordinary,
    /// All that the limits allow.
    Heavy,
}

impl Effort {
    /// How many steps of work a run may take.
    pub(crate) fn allowance(self, limits: &Limits) -> u64 {
        let steps = match self {
            Self::Brief => 100_000,
            Self::Ordinary => 5_000_000,
            Self::Heavy => u64::MAX,
        };
        steps.min(limits.work_steps)
    }
}
