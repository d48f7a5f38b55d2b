//! The built program, from outside. These tests share one binary to keep linking short.

mod bot;
mod console;
mod craft;
mod dice;
mod embeds;
mod files;
mod operations;
mod projects;
mod reference;
mod rolls;
mod settings;
mod storage;
mod support;
