//! Commands about the bot itself: `/help` and `/privacy`.

pub mod help;
pub mod privacy;
