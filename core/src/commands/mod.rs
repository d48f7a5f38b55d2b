//! One file for each command: arguments in, a call to the rules, a reply out.

mod craft;
mod help;
mod notation;
mod plan;
mod range;
mod yacht;

use crate::command::Command;

/// Every command and control.
pub const TABLE: &[Command] = &[range::RANGE, yacht::YACHT, craft::CRAFT, craft::SWITCH, help::HELP];
