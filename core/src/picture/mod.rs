//! Pictures, drawn to PNG only when a front end wants them.

mod canvas;
pub(crate) mod chart;
pub(crate) mod diagram;
mod drawing;
mod glyphs;
pub(crate) mod grid;
pub(crate) mod progress;

pub use drawing::Picture;
pub(crate) use glyphs::can_draw;
