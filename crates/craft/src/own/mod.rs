//! Games other than Minecraft: their recipes as they are typed and stored.

mod book;
mod line;
mod part;
pub(crate) mod words;

pub(crate) use book::id_of;
pub use book::{MOST_RECIPES, RecipeBook};
pub use line::Line;
pub(crate) use part::checked_name;
pub use part::{Part, Reader};
