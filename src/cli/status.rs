//! How the program ends.

/// How the program ends. The numbers are its exit statuses.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Answered = 0,
    Refused = 1,
    Misconfigured = 2,
    Fault = 3,
}
