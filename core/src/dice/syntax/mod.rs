//! The tree of an expression, which ranges, rolls and odds share.

mod expr;
mod normal_form;
mod pool;

pub(crate) use expr::{Bonus, Expr, Operator};
pub(crate) use pool::{Condition, Die, End, Modifier, Pool, Tally};
