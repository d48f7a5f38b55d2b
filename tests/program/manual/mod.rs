//! The manual says what the program does. `INSTA_UPDATE=always cargo test` brings it up to date.

mod examples;
mod pages;
mod pictures;
mod reference;
mod systems;
