//! Creatures as they are typed: `3 Goblin +2 hp 2d6 ac 15; Lair init 20; Assassin +3 hidden`.

mod block;
mod line;
mod list;
mod parts;
mod traits;

pub use list::{BadLine, read_list};
pub use parts::{Creature, LONGEST_NAME, MOST_OF_A_KIND, Problem, with_decimals};
