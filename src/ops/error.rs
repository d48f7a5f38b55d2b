//! The one kind of error that the operator is expected to mend.

/// Wrong usage or settings, as opposed to a fault. The text says what to do.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(crate) struct Misconfigured(pub String);
