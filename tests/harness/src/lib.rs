//! What the tests, the benchmarks and the fuzz targets share. It needs only the core.

pub mod channel;
pub mod fixtures;
pub mod hostile;
// The program exports the same file, and depending on the program would bring in its whole build.
#[path = "../../../src/pack.rs"]
mod pack;
mod readers;
pub mod tour;

pub use pack::BUILT_IN_PACK;
