//! Long lists, a page at a time.

use tablewright_text::i18n::msg;

use super::args::Param;
use super::control::ControlId;
use crate::reply::{ButtonDraft, Reply};

/// The page that a control turns to, from 1.
pub(crate) const PAGE: Param<usize> = Param::integer("page", 1..=1_000_000);

pub(crate) struct Page<'a, T> {
    pub entries: &'a [T],
    pub number: usize,
    last: usize,
}

impl<'a, T> Page<'a, T> {
    /// The page with this number, or the last if the list has shrunk since.
    pub(crate) fn of(all: &'a [T], size: usize, number: usize) -> Self {
        let last = all.len().div_ceil(size).max(1);
        let number = number.clamp(1, last);
        Self {
            entries: all.chunks(size).nth(number - 1).unwrap_or_default(),
            number,
            last,
        }
    }

    /// Adds Previous and Next if there are other pages. `id` gives the control that turns to a
    /// page.
    pub(crate) fn add_buttons(&self, reply: &mut Reply, id: impl Fn(usize) -> ControlId) {
        self.add_number(reply);
        reply.buttons(self.buttons(id));
    }

    /// Says in the footer which page it is, if there are others.
    pub(crate) fn add_number(&self, reply: &mut Reply) {
        if self.last > 1 {
            reply.footnote(msg!("page-number", number = self.number, last = self.last));
        }
    }

    pub(crate) fn buttons(&self, id: impl Fn(usize) -> ControlId) -> Vec<ButtonDraft> {
        if self.last == 1 {
            return Vec::new();
        }
        vec![
            id(self.number - 1)
                .button(msg!("page-previous"))
                .enabled(self.number > 1),
            id(self.number + 1)
                .button(msg!("page-next"))
                .enabled(self.number < self.last),
        ]
    }
}
