//! `/craft`, `/materials`, `/project` and `/pack`.

mod controls;
mod installed;
mod options;
pub(super) mod pack;
pub(super) mod plan;
pub(super) mod project;
mod refusal;
mod request;
mod sheet;
mod suggest;
mod switches;
mod words;
