//! The tree of an expression, which ranges, rolls and odds share.

mod expr;
mod normal_form;
mod pool;

pub(crate) use expr::Operator;
pub use expr::{Bonus, Expr};
pub(crate) use pool::Modifier;
pub use pool::{Condition, Die, End, Pool, Tally};
