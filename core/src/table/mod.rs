//! The rules of running a table: group rolls and initiative.

pub mod group_roll;
pub mod modifier;
