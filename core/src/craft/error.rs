use std::ops::Range;

/// Why a list cannot be read or planned, worded for the person who asked.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A name is no item's, or more than one's.
    #[error("{0}")]
    Item(String),
    /// An amount is not a whole number in range, or belongs to no item.
    #[error("{0}")]
    Amount(String),
    /// An item has no such recipe.
    #[error("{0}")]
    Recipe(String),
    /// The chosen recipes need each other. These are the items' names, with the first again at the end.
    #[error("Those recipes go round in a circle: {}. Choose another recipe for one of them.", .0.join(" needs "))]
    Loop(Vec<String>),
    /// An amount somewhere in the plan does not fit in 64 bits.
    #[error("This plan needs more of an item than can be counted. Ask for fewer.")]
    Overflow,
}

/// An error in one entry of a list.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Misread {
    pub error: Error,
    pub span: Range<usize>,
}
