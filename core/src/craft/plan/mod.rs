//! The planner: from an order to the steps that fill it.

mod batch;
pub mod compare;
mod order;
mod planner;
mod stock;

pub use batch::{Batch, craft_from};
pub use order::{Order, Plan, Step};
pub use planner::{check_choices, one_craft};
