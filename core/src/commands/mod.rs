//! One file for each command: arguments in, a call to the rules, a reply out.

mod craft;
mod help;
mod notation;
mod odds;
mod plan;
mod range;
mod roll;
mod yacht;

use crate::command::Command;

/// Every command and control.
pub const TABLE: &[Command] = &[
    range::RANGE,
    roll::ROLL,
    roll::AGAIN,
    odds::ODDS,
    odds::SHOW,
    yacht::YACHT,
    craft::CRAFT,
    craft::SWITCH,
    help::HELP,
];
