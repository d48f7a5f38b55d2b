//! Items and their recipes.

use std::collections::HashMap;

use super::names::Names;
use super::recipe::Recipe;

/// An item of one [`Pack`]. It means nothing to another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Item(pub(super) u32);

impl Item {
    pub(super) fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone)]
pub(super) struct Entry {
    pub id: String,
    pub name: String,
    pub stack: u64,
    /// In order of preference.
    pub recipes: Vec<Recipe>,
    /// Which recipe plans use unless told otherwise. A raw item has none.
    pub default: Option<usize>,
    /// Which they use with the stonecutter on, if another.
    pub cut: Option<usize>,
    pub is_always_raw: bool,
    /// What crafting with it gives back.
    pub container: Option<Item>,
}

/// Items with their names and recipes. Its default recipes never loop.
#[derive(Debug, Clone, Default)]
pub struct Pack {
    pub(super) entries: Vec<Entry>,
    pub(super) by_id: HashMap<String, Item>,
    pub(super) tags: HashMap<String, Vec<Item>>,
    pub(super) names: Names,
    pub(super) old_ids: HashMap<String, Item>,
    /// These come first among a slot's alternatives.
    pub(super) preferred: Vec<Item>,
}

impl Pack {
    /// The item with exactly this id, such as `sugar_cane`.
    pub fn item(&self, id: &str) -> Option<Item> {
        self.by_id.get(id).copied()
    }

    pub(crate) fn by_id_or_old_id(&self, id: &str) -> Option<Item> {
        self.item(id).or_else(|| self.old_ids.get(id).copied())
    }

    /// A slot's alternatives are sorted by this.
    pub(super) fn preference(&self, item: Item) -> usize {
        self.preferred.iter().position(|&preferred| preferred == item).unwrap_or(usize::MAX)
    }

    pub(crate) fn is_cut(&self, item: Item) -> bool {
        self.entry(item).cut.is_some()
    }

    /// Every item.
    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        (0..self.entries.len() as u32).map(Item)
    }

    /// The game's id, without `minecraft:`.
    pub fn id(&self, item: Item) -> &str {
        &self.entry(item).id
    }

    /// The English name.
    pub fn name(&self, item: Item) -> &str {
        &self.entry(item).name
    }

    pub(crate) fn stack_size(&self, item: Item) -> u64 {
        self.entry(item).stack
    }

    /// The raw items that some default recipe needs.
    pub(crate) fn raw_ingredients(&self) -> Vec<Item> {
        let inputs = self.items().filter_map(|item| self.default_recipe(item)).flat_map(Recipe::default_inputs);
        let mut raw: Vec<Item> = inputs.filter(|&item| self.default_recipe(item).is_none()).collect();
        raw.sort_by_key(|&item| (self.name(item), item));
        raw.dedup();
        raw
    }

    pub(super) fn entry(&self, item: Item) -> &Entry {
        &self.entries[item.index()]
    }

    pub(super) fn default_recipe(&self, item: Item) -> Option<&Recipe> {
        let entry = self.entry(item);
        entry.recipes.get(entry.default?)
    }

    pub(super) fn add_item(&mut self, id: &str, name: String, stack: u64) -> Item {
        let item = Item(self.entries.len() as u32);
        self.entries.push(Entry {
            id: id.into(),
            name,
            stack,
            recipes: Vec::new(),
            default: None,
            cut: None,
            is_always_raw: false,
            container: None,
        });
        self.by_id.insert(id.into(), item);
        item
    }
}
