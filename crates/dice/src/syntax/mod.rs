//! The tree of an expression, which ranges, rolls and odds share.

mod expr;
mod normal_form;
mod pattern;
mod pool;

pub use expr::Operator;
pub use expr::{Bonus, Expr};
pub use pattern::Pattern;
pub(crate) use pattern::Progress;
pub(crate) use pool::Modifier;
pub use pool::{Condition, Die, End, Pool, Tally};
