//! The options and buttons of random tables.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use crate::framework::collection::SERVER;
use crate::framework::{Control, PAGE, Param};

pub(super) const NAME: Param<String> = Param::text("name").required();
pub(super) const ENTRIES: Param<String> = Param::text("entries");
pub(super) const FILE: Param<String> = Param::file("file");
pub(crate) const OPTIONS: Param<String> = Param::text("options").required();
pub(crate) const COUNT: Param<usize> = Param::integer("count", 1..=MOST_PICKS as i64);
pub(crate) const MOST_PICKS: usize = 50;

pub(super) const ASK: Control = Control::new("table.ask", &[NAME.spec, SERVER.spec, ENTRIES.spec]);
pub(super) const SAVE: Control =
    Control::new("table.save", &[NAME.spec, SERVER.spec, ENTRIES.spec]);
pub(super) const TURN_PAGE: Control =
    Control::new("table.page", &[NAME.spec, SERVER.spec, PAGE.spec]);
/// A menu of tables' names.
pub(super) const SHOW_CHOSEN: Control = Control::new("table.show", &[]);
pub(crate) const PICK: Control =
    Control::new("pick.again", &[OPTIONS.spec, COUNT.spec, SOURCE.spec]);

/// What the first pick was from, so that nobody else's table of that name takes its place.
pub(crate) const SOURCE: Param<Source> = Param::parsed("from");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Source {
    List,
    Server,
    Person(u64),
}

impl fmt::Display for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::List => f.write_str("list"),
            Self::Server => f.write_str("server"),
            Self::Person(user) => user.fmt(f),
        }
    }
}

impl FromStr for Source {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "list" => Ok(Self::List),
            "server" => Ok(Self::Server),
            user => user.parse().map(Self::Person),
        }
    }
}
