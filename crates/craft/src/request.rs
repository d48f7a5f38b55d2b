//! What someone asks to have planned, with notes on how it was read.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use tablewright_text::Limits;

use super::item::{Amounts, Counts};
use super::note::{FileNote, Note};
use super::plan::check_choices;
use super::read::{Reader, Wanted, read_choices, read_fuel, read_wood, totals};
use super::recipes::choice;
use super::{Item, Order, Pack, ReadError};

pub struct Request {
    pub pack: Arc<Pack>,
    /// The name of the game that the pack is, unless it is Minecraft's.
    pub game: Option<String>,
    /// It did not name its game, so another might have been meant.
    pub has_other_games: bool,
    pub order: Order,
    pub notes: Vec<Note>,
    /// The names in its file that are no item's. `None` if it did not come from a file.
    pub unknown: Option<Counts>,
    /// What its file says there is already, which counts only when that is asked for.
    pub listed_stock: Amounts,
    /// The server's settings that it began with.
    pub inherited: Preferences,
    /// While this is `Some`, its lists may say options in words, which gather here.
    pub in_words: Option<InWords>,
}

#[derive(Default)]
pub struct InWords {
    stock: Amounts,
    stonecutter: bool,
}

/// How things are to be made, in a form that outlasts any pack. Servers and projects store it.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// Choices of recipe, as `use:` takes them.
    pub choices: Vec<String>,
    pub stonecutter: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wood: Option<String>,
    /// The fuel's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fuel: Option<String>,
}

impl Request {
    pub fn new(pack: Arc<Pack>) -> Self {
        Self {
            pack,
            game: None,
            has_other_games: false,
            order: Order::default(),
            notes: Vec::new(),
            unknown: None,
            listed_stock: Amounts::new(),
            inherited: Preferences::default(),
            in_words: None,
        }
    }

    pub fn reader(&self) -> Reader<'_> {
        Reader {
            wood: self.order.wood.as_deref(),
            takes_options: self.in_words.is_some(),
            ..Reader::new(&self.pack)
        }
    }

    /// Adds the notes that it does not have yet.
    pub fn note(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            if !self.notes.contains(&note) {
                self.notes.push(note);
            }
        }
    }

    /// Reads a typed list, and notes what was assumed.
    pub fn read_list(&mut self, text: &str, limits: &Limits) -> Result<Vec<Wanted>, ReadError> {
        let list = self.reader().read_list(text, limits)?;
        self.note(list.notes);
        if let Some(said) = &mut self.in_words {
            said.stock.extend(
                list.stock
                    .iter()
                    .map(|held| (held.item, held.amount.unwrap_or(1))),
            );
            said.stonecutter |= list.stonecutter;
        }
        Ok(list.wanted)
    }

    /// The same added up, with an item that has no amount as one.
    pub fn read_items(&mut self, text: &str, limits: &Limits) -> Result<Amounts, ReadError> {
        let wanted = self.read_list(text, limits)?.into_iter();
        totals(
            wanted.map(|wanted| (wanted.item, wanted.amount.unwrap_or(1))),
            limits,
        )
    }

    /// Adds the options that its list said in words to those that it was given.
    pub fn apply(&mut self, said: InWords, limits: &Limits) -> Result<(), ReadError> {
        self.order.stonecutter |= said.stonecutter;
        self.order.stock = totals(self.order.stock.drain(..).chain(said.stock), limits)?;
        Ok(())
    }

    /// Adds what its file lists to its stock.
    pub fn use_listed_stock(&mut self, limits: &Limits) -> Result<(), ReadError> {
        let stock = self
            .order
            .stock
            .drain(..)
            .chain(self.listed_stock.drain(..));
        self.order.stock = totals(stock, limits)?;
        self.notes
            .retain(|note| !matches!(note, Note::File(FileNote::StockColumn(_))));
        Ok(())
    }

    pub fn choose_wood(&mut self, text: &str) -> Result<(), ReadError> {
        let wood = read_wood(&self.pack, text)?;
        self.order.wood = (wood != self.pack.game.usual_wood).then_some(wood);
        Ok(())
    }

    pub fn choose_fuel(&mut self, text: &str) -> Result<(), ReadError> {
        let fuel = read_fuel(self.reader(), text)?;
        self.order.fuel = (self.pack.id(fuel) != self.pack.game.fuel.usual).then_some(fuel);
        Ok(())
    }

    /// Applies choices of recipe, written as `use:` takes them. After an error, the choices are as
    /// they were.
    pub fn choose_recipes(&mut self, text: &str) -> Result<(), ReadError> {
        let pack = &self.pack;
        let mut order = self.order.clone();
        for (item, choice) in read_choices(self.reader(), text)? {
            order.choose(item, choice);
        }
        // Choosing the default says something only where the planner might take another recipe.
        let may_vary = |item| {
            let data = pack.data(item);
            (order.stonecutter && data.cut.is_some()) || data.copy_recipe().is_some()
        };
        order
            .choices
            .retain(|(item, choice)| pack.default_choice(*item) != *choice || may_vary(*item));
        check_choices(pack, &order)?;
        self.order = order;
        Ok(())
    }

    /// Applies stored preferences. A choice that the pack no longer allows is noted.
    pub fn prefer(&mut self, preferences: &Preferences) {
        self.order.stonecutter = preferences.stonecutter;
        self.order.wood.clone_from(&preferences.wood);
        self.order.fuel = preferences.fuel.as_ref().and_then(|id| self.pack.item(id));
        for choice in &preferences.choices {
            if self.choose_recipes(choice).is_err() {
                self.notes.push(Note::ChoiceLost(choice.clone()));
            }
        }
    }

    /// Its preferences for storing. A lost choice stays among them, because its pack may come back.
    pub fn preferences(&self) -> Preferences {
        let mut choices = self.written_choices();

        for note in &self.notes {
            if let Note::ChoiceLost(lost) = note
                && choices
                    .iter()
                    .all(|other| choice::written_item(other) != choice::written_item(lost))
            {
                choices.push(lost.clone());
            }
        }
        Preferences {
            choices,
            stonecutter: self.order.stonecutter,
            wood: self.order.wood.clone(),
            fuel: self.order.fuel.map(|fuel| self.pack.id(fuel).into()),
        }
    }

    /// Drops the choices that leave an item raw, or else those that pick a recipe.
    pub fn clear_choices(&mut self, raw: bool) {
        self.order
            .choices
            .retain(|(_, recipe)| recipe.is_none() != raw);
        self.notes.retain(
            |note| !matches!(note, Note::ChoiceLost(lost) if choice::is_written_raw(lost) == raw),
        );
    }

    /// Each choice, as `use:` takes it.
    pub fn written_choices(&self) -> Vec<String> {
        let written = |(item, chosen): &(Item, Option<_>)| match chosen {
            Some(chosen) => {
                choice::written(&self.pack, *item, &choice::key(&self.pack, *item, chosen))
            }
            None => choice::written(&self.pack, *item, choice::RAW),
        };
        self.order.choices.iter().map(written).collect()
    }
}
