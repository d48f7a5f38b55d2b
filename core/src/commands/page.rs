//! Long lists, a page at a time.

use crate::command::{Args, Kind, Opt};
use crate::reply::{Button, Reply};

pub const OPTION: Opt = Opt::new("page", Kind::Integer(1, 1_000_000), "");

pub struct Page<'a, T> {
    pub entries: &'a [T],
    pub number: usize,
    last: usize,
}

impl<'a, T> Page<'a, T> {
    /// The page that `args` ask for, or the last if the list has shrunk since.
    pub fn of(all: &'a [T], size: usize, args: &Args) -> Self {
        let last = all.len().div_ceil(size).max(1);
        let number = args.integer(OPTION.name).map_or(1, |number| number as usize).min(last);
        Self { entries: all.chunks(size).nth(number - 1).unwrap_or_default(), number, last }
    }

    pub fn add_buttons(&self, reply: &mut Reply, id: impl Fn(usize) -> String) {
        if self.last > 1 {
            reply.footnote(format!("Page {} of {}", self.number, self.last));
            reply.buttons([
                Button::new("Previous", id(self.number - 1)).enabled(self.number > 1),
                Button::new("Next", id(self.number + 1)).enabled(self.number < self.last),
            ]);
        }
    }
}
