//! `/craft`, `/materials`, `/project`, `/recipe`, `/pack` and `/settings`.

mod carry;
mod compiled;
mod controls;
mod notes;
mod options;
pub(super) mod pack;
mod phrases;
pub(super) mod plan;
pub(super) mod project;
pub(super) mod recipe;
mod refusal;
mod request;
pub(super) mod settings;
mod setup;
mod sheet;
mod suggest;
mod switches;
