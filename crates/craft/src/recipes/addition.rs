//! Recipes and tags that a server adds to the built-in pack.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::defaults::settle_defaults;
use super::filter::{Filter, Filters};
use super::pack::Pack;
use super::recipe::{Recipe, Slot};
use super::recolour::Colours;
pub(crate) use super::tags::AddedTag;
use super::tags::{MOST_ALTERNATIVES, Tags, alternatives};
use crate::Station;
use crate::names::name_from_id;

/// What a string takes besides its text.
const STRING_BYTES: usize = 48;
/// What an item takes in the pack and its index, besides its id and name.
const ITEM_BYTES: usize = 768;
const COPIES_OF_A_NAME: usize = 4;
/// One item in one slot, with room for the lists that plans make of them.
const ALTERNATIVE_BYTES: usize = 16;

/// What one data pack adds. It is stored in this form, so its fields keep their names.
///
/// Ids are the game's, without `minecraft:`. A tag's has a `#` before it.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Addition {
    pub recipes: Vec<AddedRecipe>,
    pub tags: BTreeMap<String, AddedTag>,
    /// English names, by id.
    pub names: BTreeMap<String, String>,
    /// The recipes that it switches off among those before it.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub filters: Vec<Filter>,
    /// The items that are gathered, although they may have recipes.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub raw: BTreeSet<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct AddedRecipe {
    pub id: String,
    pub result: String,
    pub makes: u64,
    pub station: Station,
    /// How many, and of which items or tags.
    pub slots: Vec<(u64, Vec<String>)>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shape: Option<String>,
    /// How many, and of which item.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub by_products: Vec<(u64, String)>,
    /// What all of its amounts are to be divided by, if some are fractions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub per: Option<u64>,
}

/// A pack with additions.
pub struct Extended {
    pub pack: Pack,
    /// For each addition, the ids of its recipes that named a tag with no known item.
    pub unresolved: Vec<Vec<String>>,
    /// Roughly the memory that the additions take, in bytes.
    pub weight: usize,
}

/// The bytes that are left for additions.
struct Room(usize);

impl Room {
    fn take(&mut self, bytes: usize) -> Option<()> {
        self.0 = self.0.checked_sub(bytes)?;
        Some(())
    }
}

impl Addition {
    /// Roughly the memory that it takes before it is compiled, in bytes.
    pub fn weight(&self) -> usize {
        let in_recipes = self.recipes.iter().flat_map(|recipe| {
            let options = recipe.slots.iter().flat_map(|(_, options)| options);
            options
                .chain([&recipe.id, &recipe.result])
                .chain(recipe.by_products.iter().map(|(_, id)| id))
        });
        let in_tags = self
            .tags
            .iter()
            .flat_map(|(name, tag)| tag.members.iter().chain(&tag.removed).chain([name]));
        let in_names = self.names.iter().flat_map(|(id, name)| [id, name]);
        in_recipes
            .chain(in_tags)
            .chain(in_names)
            .map(|text| STRING_BYTES + text.len())
            .sum()
    }
}

/// Applies the additions in order. `None` if they would take more memory than `most_bytes`.
pub fn extend(base: &Pack, additions: &[Addition], most_bytes: usize) -> Option<Extended> {
    let mut room = Room(most_bytes);
    let mut pack = base.clone();
    for addition in additions {
        room.take(addition.weight())?;
        add_items(&mut pack, addition, &mut room)?;
    }
    let mut tags = Tags::new(additions.iter().flat_map(|addition| &addition.tags));
    widen_slots(&mut pack, &mut tags);
    let filters = additions
        .iter()
        .map(|addition| Filters::new(&addition.filters))
        .collect::<Option<Vec<_>>>()?;
    for filters in &filters {
        filters.remove_built_in(&mut pack);
    }
    let mut unresolved = vec![Vec::new(); additions.len()];
    for (index, addition) in additions.iter().enumerate() {
        let is_blocked = |id: &str| filters[index + 1..].iter().any(|later| later.blocks(id));
        for added in addition
            .recipes
            .iter()
            .filter(|added| !is_blocked(&added.id))
        {
            let Some(recipe) = resolve(&pack, added, &mut tags) else {
                unresolved[index].push(added.id.clone());
                continue;
            };
            room.take(
                recipe
                    .slots
                    .iter()
                    .map(|slot| slot.options.len() * ALTERNATIVE_BYTES)
                    .sum(),
            )?;
            add_recipe(&mut pack, &added.id, recipe);
        }
    }
    let raw = additions
        .iter()
        .flat_map(|addition| &addition.raw)
        .filter_map(|id| pack.item(id))
        .collect_vec();
    for &item in &raw {
        pack.data_mut(item).is_always_raw = true;
    }
    // Only a game that names its raw items tells that a by-product must be made.
    if !raw.is_empty() {
        add_side_recipes(&mut pack, &mut room)?;
    }
    choose_new_defaults(&mut pack, base);
    settle_defaults(&mut pack);
    if raw.is_empty() {
        add_side_recipes(&mut pack, &mut room)?;
    }
    Some(Extended {
        pack,
        unresolved,
        weight: most_bytes - room.0,
    })
}

fn add_items(pack: &mut Pack, addition: &Addition, room: &mut Room) -> Option<()> {
    let in_recipes = addition.recipes.iter().flat_map(|recipe| {
        recipe
            .slots
            .iter()
            .flat_map(|(_, options)| options)
            .chain([&recipe.result])
    });
    for id in in_recipes.chain(addition.names.keys()) {
        if !id.starts_with('#') && pack.by_id_or_old_id(id).is_none() {
            let name = addition
                .names
                .get(id)
                .cloned()
                .unwrap_or_else(|| name_from_id(id));
            room.take(ITEM_BYTES + COPIES_OF_A_NAME * (id.len() + name.len()))?;
            pack.add_item(id, name, pack.game.usual_stack);
        }
    }
    Some(())
}

/// Offers each recipe for its by-products too, after their own.
fn add_side_recipes(pack: &mut Pack, room: &mut Room) -> Option<()> {
    let recipes = pack.items().flat_map(|item| &pack.data(item).recipes);
    let mut sides = Vec::new();
    for side in recipes
        .flat_map(Recipe::for_by_products)
        .filter(|side| !pack.data(side.result).is_always_raw)
    {
        room.take(STRING_BYTES * (side.slots.len() + side.by_products.len()))?;
        sides.push(side);
    }
    for side in sides {
        pack.data_mut(side.result).recipes.push(side);
    }
    Some(())
}

/// Gives a default to the items that had no recipe before.
fn choose_new_defaults(pack: &mut Pack, base: &Pack) {
    // What built-in recipes are made from is still gathered, even if a pack can unpack it from a
    // crate.
    let gathered = base.raw_ingredients();
    let game = pack.game;
    let colours = Colours::of(base);
    for item in pack.items() {
        if item.index() < base.item_count() {
            let before = base.data(item);
            if !before.recipes.is_empty() || before.is_always_raw || gathered.contains(&item) {
                continue;
            }
        }
        if game.is_own() {
            let data = pack.data_mut(item);
            data.default = (!data.is_always_raw && !data.recipes.is_empty()).then_some(0);
            continue;
        }
        let is_scrap = game.scrap.matches(pack.id(item));
        let mut recipes = mem::take(&mut pack.data_mut(item).recipes);
        recipes.sort_by_cached_key(|recipe| {
            let smelts_tools = is_scrap && game.smelting_seconds(recipe.station).is_some();
            (
                colours.is_recolouring(pack, recipe),
                smelts_tools,
                recipe.station,
            )
        });
        // What a mod's machine gets out of something is no reason to stop gathering it.
        let is_usual =
            |recipe: &Recipe| item.index() >= base.item_count() || recipe.station != Station::Other;
        let data = pack.data_mut(item);
        data.default = recipes.iter().position(is_usual);
        data.recipes = recipes;
    }
}

/// A built-in slot that took exactly a tag's members takes that tag's new members too.
fn widen_slots(pack: &mut Pack, tags: &mut Tags) {
    let changed = Arc::unwrap_or_clone(pack.tags.clone())
        .into_iter()
        .filter(|(name, before)| tags.is_changed(name) && before.len() > 1);
    for (name, before) in changed.sorted() {
        let after = tags.members(pack, &name);
        if after.is_empty() {
            continue;
        }
        for item in pack.items() {
            for slot in pack
                .data_mut(item)
                .recipes
                .iter_mut()
                .flat_map(|recipe| &mut recipe.slots)
            {
                if slot.options.len() == before.len()
                    && before.iter().all(|item| slot.options.contains(item))
                {
                    let kept = slot.options.iter().filter(|item| after.contains(item));
                    slot.options = alternatives(kept.chain(&after).copied());
                }
            }
        }
    }
}

/// The recipe with its ids as items. `None` if one of its slots has no known item.
fn resolve(pack: &Pack, added: &AddedRecipe, tags: &mut Tags) -> Option<Recipe> {
    let result = pack.by_id_or_old_id(&added.result)?;
    let mut slots = Vec::new();
    for (count, names) in &added.slots {
        let members = names.iter().flat_map(|name| match name.strip_prefix('#') {
            Some(tag) => tags.members(pack, tag),
            None => pack.by_id_or_old_id(name).into_iter().collect(),
        });
        let mut options = alternatives(members.take(MOST_ALTERNATIVES));
        if options.is_empty() {
            return None;
        }
        options.sort_by_key(|&option| (option == result, pack.preference(option)));
        slots.push(Slot {
            count: *count,
            options,
        });
    }
    let by_products = added
        .by_products
        .iter()
        .map(|(count, id)| Some((pack.item(id)?, *count)));
    let station = added
        .place
        .as_deref()
        .and_then(|place| pack.game.station_at(place));
    let mut recipe = Recipe {
        is_added: true,
        by_products: by_products.collect::<Option<_>>()?,
        per: added.per.unwrap_or(1),
        place: added.place.as_deref().map(Arc::from),
        shape: added.shape.as_deref().map(Arc::from),
        ..Recipe::new(result, added.makes, station.unwrap_or(added.station), slots)
    };
    recipe.settle_copying();
    Some(recipe)
}

/// A recipe with a vanilla id takes the place of the one that it resembles, or that its id names.
fn add_recipe(pack: &mut Pack, id: &str, recipe: Recipe) {
    if id.contains(':') {
        pack.data_mut(recipe.result).recipes.push(recipe);
        return;
    }
    let named = pack.item(id);
    // Packs switch a recipe off by making it give something else.
    if let Some(named) = named
        && named != recipe.result
        && let Some(index) = pack
            .data(named)
            .recipes
            .iter()
            .position(|old| !old.is_added)
    {
        pack.data_mut(named).remove_recipe(index);
    }
    let recipes = &mut pack.data_mut(recipe.result).recipes;
    let is_named = |old: &Recipe| !old.is_added && named == Some(recipe.result);
    let replaced = recipes
        .iter()
        .position(|old| old.resembles(&recipe))
        .or_else(|| {
            recipes
                .iter()
                .position(|old| is_named(old) && old.station == recipe.station)
        })
        .or_else(|| recipes.iter().position(is_named));
    match replaced {
        Some(index) => recipes[index] = recipe,
        None => recipes.push(recipe),
    }
}
