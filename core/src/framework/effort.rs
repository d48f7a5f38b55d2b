//! How much work a run of a command may do.

/// How much a run may do. A command that needs more says so before it starts that work, and is run
/// again.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    /// A fraction of a millisecond, without waiting for anything.
    Brief,
    /// Some milliseconds.
    Ordinary,
    /// All that the limits allow.
    Heavy,
}
