//! Pictures, drawn to PNG only when a front end wants them.

mod canvas;
pub mod chart;
pub mod diagram;
mod drawing;
mod glyphs;
pub mod grid;
pub mod progress;

pub use drawing::Picture;
pub use glyphs::can_draw;
