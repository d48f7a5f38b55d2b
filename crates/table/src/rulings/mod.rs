//! The rules that a table asks about: summaries, spells and its own rulings, and finding one from a question.

mod find;
mod markdown;
mod spell;
mod summary;
mod upcast;

pub use find::{Found, Topic, completions, find};
pub use markdown::{as_markdown, read_markdown};
pub use spell::Spell;
pub use summary::Summary;
pub use upcast::{level_in, upcast};
