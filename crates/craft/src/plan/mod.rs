//! The planner: from an order to the steps that fill it.

mod batch;
mod by_products;
pub mod compare;
mod detour;
mod order;
mod planner;
mod stock;

pub(crate) use batch::craft_from;
pub use order::{Order, Plan, Step};
pub(crate) use planner::check_choices;
pub use planner::one_craft;
