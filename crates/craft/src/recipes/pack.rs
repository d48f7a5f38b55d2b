//! Items and their recipes.

use std::collections::HashMap;
use std::sync::Arc;

use tablewright_text::i18n::Language;

use super::recipe::{Recipe, RecipeChoice};
use crate::game::Game;
use crate::item::{Amounts, Counts, ExactCounts};
use crate::lexicon::Meaning;
use crate::names::{NameIndex, Named};
use crate::translations::{Spellings, Translation};
use crate::{Exact, Item};

/// No name has more bytes, so a longer text is not worth trying in every spelling and language.
const LONGEST_NAME: usize = 300;

/// All that a pack knows of one item.
#[derive(Debug, Clone)]
pub struct ItemData {
    pub id: String,
    pub name: String,
    pub stack: u64,
    /// Its recipes, in order of preference.
    pub recipes: Vec<Recipe>,
    /// Which recipe plans use unless told otherwise. A raw item has none.
    pub default: Option<usize>,
    /// Which recipe they use with the stonecutter on, if it is another.
    pub cut: Option<usize>,
    pub is_always_raw: bool,
    /// What crafting with it gives back.
    pub container: Option<Item>,
}

impl ItemData {
    /// If it was the default, the next recipe takes its place.
    pub(super) fn remove_recipe(&mut self, index: usize) {
        self.recipes.remove(index);
        let default = self
            .default
            .map(|default| default - usize::from(default > index));
        self.default = default.filter(|&default| default < self.recipes.len());
    }

    /// The index of the recipe that copies it, if one does.
    pub(crate) fn copy_recipe(&self) -> Option<usize> {
        self.recipes.iter().position(|recipe| recipe.is_copy)
    }
}

/// The item that a name means.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Found {
    pub item: Item,
    /// The name could have meant other items too.
    pub assumed: bool,
}

/// Items with their names and recipes. Its default recipes never loop.
#[derive(Debug, Clone, Default)]
pub struct Pack {
    pub game: &'static Game,
    pub(crate) names: NameIndex,
    /// The names to give its items in place of the English ones.
    pub(super) translation: Option<&'static Translation>,
    /// The language of whoever is asking.
    pub(crate) language: Language,
    /// The languages that the list which is being read is likeliest to be in.
    pub(super) list_translations: Vec<&'static Translation>,
    // What is large is shared, so that a copy for another language is cheap.
    pub(super) items: Arc<Vec<ItemData>>,
    pub(super) by_id: Arc<HashMap<String, Item>>,
    pub(super) tags: Arc<HashMap<String, Vec<Item>>>,
    /// The tags that mod loaders supply, without their namespace.
    pub(super) common_tags: Arc<HashMap<String, Vec<Item>>>,
    /// Ids that the game has since renamed.
    pub(super) old_ids: Arc<HashMap<String, Item>>,
    /// These come first among a slot's alternatives.
    pub(super) preferred: Vec<Item>,
}

impl Pack {
    /// The item with exactly this id, such as `sugar_cane`.
    pub fn item(&self, id: &str) -> Option<Item> {
        self.by_id.get(id).copied()
    }

    /// Every item.
    pub fn items(&self) -> impl Iterator<Item = Item> + use<> {
        (0..self.items.len() as u32).map(Item)
    }

    /// The game's id, without `minecraft:`.
    pub fn id(&self, item: Item) -> &str {
        &self.data(item).id
    }

    /// The English name.
    pub fn name(&self, item: Item) -> &str {
        let data = self.data(item);
        self.translation
            .and_then(|translation| translation.name(&data.id))
            .unwrap_or(&data.name)
    }

    /// The pack that the recipes of any game but Minecraft are added to.
    pub fn empty(game: &'static Game) -> Self {
        Self {
            game,
            names: NameIndex::of(game),
            ..Self::default()
        }
    }

    pub fn data(&self, item: Item) -> &ItemData {
        &self.items[item.index()]
    }

    pub fn by_id_or_old_id(&self, id: &str) -> Option<Item> {
        self.item(id).or_else(|| self.old_ids.get(id).copied())
    }

    /// The name for a stored id. An item whose data pack has been removed goes by its id.
    pub fn name_or_id<'a>(&'a self, id: &'a str) -> &'a str {
        self.by_id_or_old_id(id).map_or(id, |item| self.name(item))
    }

    /// What a name means, in any letter case, spacing or number.
    pub(crate) fn named_exactly(&self, name: &str) -> Option<Named> {
        match self.item(name) {
            Some(item) => Some(Named {
                meaning: Meaning::Item(item),
                is_assumed: false,
            }),
            None => self
                .named_as_expected(name, Spellings::exact)
                .or_else(|| self.names.exactly(name)),
        }
    }

    /// The same, or else what it means as players spell and order it, in any language.
    pub fn named(&self, name: &str) -> Option<Named> {
        if name.len() > LONGEST_NAME {
            return None;
        }
        self.named_exactly(name)
            .or_else(|| self.named_as_expected(name, Spellings::in_any_number))
            .or_else(|| self.names.loosely(name))
            .or_else(|| self.named_in_any_language(name))
            .or_else(|| self.named_with_kind(name))
    }

    /// `fences (spruce)`, whose bracket says which of them.
    fn named_with_kind(&self, name: &str) -> Option<Named> {
        let (name, kind) = name
            .trim_end_matches(')')
            .split_once('(')
            .filter(|(_, kind)| !kind.contains('('))?;
        let (name, kind) = (name.trim(), kind.trim());
        [
            format!("{kind} {name}"),
            format!("{name} {kind}"),
            format!("{name} de {kind}"),
        ]
        .iter()
        .find_map(|whole| self.named(whole))
    }

    /// The one item that a name means.
    pub fn recognise(&self, name: &str) -> Option<Found> {
        match self.named(name)? {
            Named {
                meaning: Meaning::Item(item),
                is_assumed,
            } => Some(Found {
                item,
                assumed: is_assumed,
            }),
            _ => None,
        }
    }

    /// Each wood, as the start of its items' ids.
    pub fn woods(&self) -> Vec<&str> {
        let Some(ending) = self.game.woods.0.strip_prefix('*') else {
            return Vec::new();
        };
        self.items()
            .filter_map(|item| self.id(item).strip_suffix(ending))
            .collect()
    }

    pub(crate) fn is_of_wood(&self, item: Item, wood: &str) -> bool {
        self.id(item)
            .strip_prefix(wood)
            .is_some_and(|rest| !wood.is_empty() && rest.starts_with('_'))
    }

    pub(crate) fn is_usual_wood(&self, item: Item) -> bool {
        self.is_of_wood(item, &self.game.usual_wood)
    }

    /// The same thing as an item of the usual wood, in another wood.
    pub(crate) fn in_wood(&self, item: Item, wood: &str) -> Option<Item> {
        let (before, thing) = self
            .id(item)
            .split_once(&format!("{}_", self.game.usual_wood))?;
        let trunks = &self.game.trunks;
        let other_trunks = trunks
            .iter()
            .filter(|_| trunks.iter().any(|trunk| trunk == thing));
        let mut things = [thing].into_iter().chain(other_trunks.map(String::as_str));
        things.find_map(|thing| self.item(&format!("{before}{wood}_{thing}")))
    }

    /// The counts as items, leaving out the ids that this pack does not know.
    pub fn amounts(&self, counts: &Counts) -> Amounts {
        counts
            .iter()
            .filter_map(|(id, &count)| Some((self.by_id_or_old_id(id)?, count)))
            .collect()
    }

    /// The amounts by id, with repeated items added up and zeros left out.
    pub fn counts(&self, amounts: &[(Item, u64)]) -> Counts {
        let mut counts = Counts::new();
        for &(item, amount) in amounts.iter().filter(|(_, amount)| *amount > 0) {
            let total = counts.entry(self.id(item).into()).or_default();
            *total = total.saturating_add(amount);
        }
        counts
    }

    pub fn exact_counts(&self, amounts: impl Iterator<Item = (Item, Exact)>) -> ExactCounts {
        let mut counts = ExactCounts::new();
        for (item, amount) in amounts {
            *counts.entry(self.id(item).into()).or_default() += amount;
        }
        counts
    }

    /// The item's rank among a slot's alternatives. The lowest comes first.
    pub(crate) fn preference(&self, item: Item) -> usize {
        self.preferred
            .iter()
            .position(|&preferred| preferred == item)
            .unwrap_or(usize::MAX)
    }

    pub fn default_choice(&self, item: Item) -> Option<RecipeChoice> {
        self.data(item).default.map(RecipeChoice::plain)
    }

    /// The raw items that some default recipe needs, by name.
    pub fn raw_ingredients(&self) -> Vec<Item> {
        let inputs = self
            .items()
            .filter_map(|item| self.default_recipe(item))
            .flat_map(Recipe::default_inputs);
        let mut raw: Vec<Item> = inputs
            .filter(|&item| self.default_recipe(item).is_none())
            .collect();
        raw.sort_by_key(|&item| (self.name(item), item));
        raw.dedup();
        raw
    }

    pub(super) fn default_recipe(&self, item: Item) -> Option<&Recipe> {
        let data = self.data(item);
        data.recipes.get(data.default?)
    }

    pub(super) fn item_count(&self) -> usize {
        self.items.len()
    }

    pub(super) fn data_mut(&mut self, item: Item) -> &mut ItemData {
        &mut Arc::make_mut(&mut self.items)[item.index()]
    }

    pub(super) fn add_item(&mut self, id: &str, name: String, stack: u64) {
        let item = Item(self.items.len() as u32);
        Arc::make_mut(&mut self.by_id).insert(id.into(), item);
        self.names.add_item(item, id, &name);
        Arc::make_mut(&mut self.items).push(ItemData {
            id: id.into(),
            name,
            stack,
            recipes: Vec::new(),
            default: None,
            cut: None,
            is_always_raw: false,
            container: None,
        });
    }
}
