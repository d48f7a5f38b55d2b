//! Commands about the bot itself: `/help` and `/privacy`.

pub(super) mod help;
pub(super) mod privacy;
