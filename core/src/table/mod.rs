//! The rules of running a table: group rolls and initiative.

pub(crate) mod group_roll;
pub(crate) mod modifier;
