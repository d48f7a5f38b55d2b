//! What someone asks to have planned, with notes on how it was read.

use std::sync::Arc;

use super::item::{Amounts, Counts};
use super::plan::check_choices;
use super::read::{read_choices, read_list, totals};
use super::recipes::choice;
use super::{Item, Order, Pack, ReadError};
use crate::Limits;

pub(crate) struct Request {
    pub pack: Arc<Pack>,
    pub order: Order,
    pub notes: Vec<Note>,
    /// The names in its file that are no item's. `None` if it did not come from a file.
    pub unknown: Option<Counts>,
}

/// Something that the person should be told about how their request was taken.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Note {
    /// A name could have meant any colour, and this item was taken.
    ColourAssumed(Item),
    /// Lines of a file had no item and amount.
    LinesSkipped { count: usize, first: String },
    /// The server's recipes could not be read, so the built-in ones were used.
    PacksUnavailable,
    /// The server's packs are past the limit on their size, so the built-in recipes are used.
    PacksTooLarge,
    /// A stored choice of recipe does not work with the recipes of today.
    ChoiceLost(String),
}

impl Request {
    pub(crate) fn new(pack: Arc<Pack>) -> Self {
        Self {
            pack,
            order: Order::default(),
            notes: Vec::new(),
            unknown: None,
        }
    }

    /// Reads a typed list, in which an item without an amount counts as one.
    pub(crate) fn read_items(&mut self, text: &str, limits: &Limits) -> Result<Amounts, ReadError> {
        let wanted = read_list(&self.pack, text, limits)?;
        for wanted in wanted.iter().filter(|wanted| wanted.assumed) {
            let note = Note::ColourAssumed(wanted.item);
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
        totals(
            wanted
                .iter()
                .map(|wanted| (wanted.item, wanted.amount.unwrap_or(1))),
            limits,
        )
    }

    /// Applies choices of recipe, written as `use:` takes them. After an error, the choices are as
    /// they were.
    pub(crate) fn choose_recipes(&mut self, text: &str) -> Result<(), ReadError> {
        let pack = &self.pack;
        let mut order = self.order.clone();
        for (item, choice) in read_choices(pack, text)? {
            order.choose(item, choice);
        }
        // Choosing the default says something only where the stonecutter would take its place.
        let would_cut = |item| order.stonecutter && pack.data(item).cut.is_some();
        order
            .choices
            .retain(|(item, choice)| pack.default_choice(*item) != *choice || would_cut(*item));
        check_choices(pack, &order)?;
        self.order = order;
        Ok(())
    }

    /// Each choice, as `use:` takes it.
    pub(crate) fn written_choices(&self) -> Vec<String> {
        let written = |(item, chosen): &(Item, Option<_>)| match chosen {
            Some(chosen) => {
                choice::written(&self.pack, *item, &choice::key(&self.pack, *item, chosen))
            }
            None => choice::written(&self.pack, *item, choice::RAW),
        };
        self.order.choices.iter().map(written).collect()
    }
}
