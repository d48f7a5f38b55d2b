//! Crafting as players ask for it: in their words, from their files, and in their own games.

mod built_in;
mod games;
mod other_games;
mod packs;
mod planner;
mod replies;
mod schematics;
mod sheets;
mod words;
