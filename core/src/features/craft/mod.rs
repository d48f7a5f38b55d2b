//! `/craft`, `/materials`, `/project` and `/pack`.

mod controls;
mod installed;
mod options;
pub mod pack;
pub mod plan;
pub mod project;
mod refusal;
mod request;
mod sheet;
mod suggest;
mod switches;
mod words;
