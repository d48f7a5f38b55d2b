//! `/yacht`, `/advise` and `/game`.

mod advice;
pub mod advise;
mod common;
mod explain;
pub mod game;
pub mod score;
