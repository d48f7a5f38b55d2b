//! Commands about the bot itself: `/help`, `/language` and `/privacy`.

pub(super) mod help;
pub(super) mod language;
pub(super) mod privacy;
