//! `/yacht`, `/advise` and `/game`.

mod advice;
pub(super) mod advise;
mod common;
mod explain;
pub(super) mod game;
pub(super) mod score;
