//! The engine with a clock that tests can set, and documents in memory.

mod game;
mod table;
