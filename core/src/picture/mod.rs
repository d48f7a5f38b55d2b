//! Pictures, drawn to PNG only when a front end wants them.

mod canvas;
pub(crate) mod chart;
pub(crate) mod diagram;
mod drawing;
pub(crate) mod grid;
pub(crate) mod progress;

pub(crate) use canvas::can_draw;
pub use drawing::Picture;
