//! The built program, from outside. These tests share one binary to keep linking short.

mod backup;
mod bot;
mod bounds;
mod console;
mod craft;
mod delivery;
mod dice;
mod embeds;
mod files;
mod gateway;
mod languages;
mod manual;
mod operations;
mod projects;

mod registration;
mod rolls;
mod settings;
mod setup;
mod storage;
mod support;
mod table;
