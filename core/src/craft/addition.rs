//! Recipes and tags that a server adds to the built-in pack.

use std::collections::{BTreeMap, HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::names::name_from_id;
use super::recipe::{Recipe, Slot, Station};
use super::{Item, Pack};

/// No real tag is larger, and plans look at every alternative.
const MOST_ALTERNATIVES: usize = 256;
/// Entries looked at while resolving all tags, so that a web of them cannot take minutes.
const TAG_STEPS: usize = 2_000_000;

/// Ids are the game's, without `minecraft:`. A tag's has a `#` before it.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Addition {
    pub recipes: Vec<AddedRecipe>,
    pub tags: BTreeMap<String, AddedTag>,
    /// English names, by id.
    pub names: BTreeMap<String, String>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct AddedRecipe {
    pub id: String,
    pub result: String,
    pub makes: u64,
    pub station: Station,
    /// How many, and of which items or tags.
    pub slots: Vec<(u64, Vec<String>)>,
}

#[derive(Debug, Default, Clone, Serialize, Deserialize)]
pub struct AddedTag {
    pub replaces: bool,
    pub members: Vec<String>,
}

struct Tags<'a> {
    added: HashMap<&'a str, AddedTag>,
    resolved: HashMap<String, Vec<Item>>,
    steps_left: usize,
}

impl Tags<'_> {
    /// Visits each nested tag once, so tags may loop.
    fn members(&mut self, pack: &Pack, tag: &str) -> Vec<Item> {
        if let Some(members) = self.resolved.get(tag) {
            return members.clone();
        }
        let (mut members, mut seen, mut pending) = (Vec::new(), HashSet::from([tag]), vec![tag]);
        while let Some(tag) = pending.pop().filter(|_| members.len() < MOST_ALTERNATIVES) {
            let added = self.added.get(tag);
            if added.is_none_or(|added| !added.replaces) {
                members.extend(
                    pack.tags.get(tag).cloned().unwrap_or_else(|| pack.conventional(tag).into_iter().collect()),
                );
            }
            for member in added.iter().flat_map(|added| &added.members).take(self.steps_left) {
                self.steps_left -= 1;
                match member.strip_prefix('#') {
                    Some(nested) => pending.extend(seen.insert(nested).then_some(nested)),
                    None => members.extend(pack.by_id_or_old_id(member)),
                }
            }
        }
        let members = distinct(members);
        self.resolved.insert(tag.into(), members.clone());
        members
    }
}

fn distinct(items: Vec<Item>) -> Vec<Item> {
    let mut seen = HashSet::new();
    items.into_iter().filter(|item| seen.insert(*item)).take(MOST_ALTERNATIVES).collect()
}

impl Pack {
    /// This pack with the additions in order, and for each how many recipes named a tag with no known item.
    pub(crate) fn with(&self, additions: &[Addition]) -> (Self, Vec<usize>) {
        let mut pack = self.clone();
        let mut tags = Tags { added: HashMap::new(), resolved: HashMap::new(), steps_left: TAG_STEPS };
        for addition in additions {
            pack.add_items(addition);
            for (name, tag) in &addition.tags {
                match tags.added.get_mut(name.as_str()).filter(|_| !tag.replaces) {
                    Some(earlier) => earlier.members.extend(tag.members.clone()),
                    None => drop(tags.added.insert(name, tag.clone())),
                }
            }
        }
        pack.index_names(Vec::new(), Vec::new());
        pack.widen_slots(&mut tags);
        let mut unresolved = vec![0; additions.len()];
        for (addition, unresolved) in additions.iter().zip(&mut unresolved) {
            for added in &addition.recipes {
                match pack.resolve(added, &mut tags) {
                    Some(recipe) => pack.add_recipe(&added.id, recipe),
                    None => *unresolved += 1,
                }
            }
        }
        // What built-in recipes are made from is still gathered, even if a pack can unpack it from a crate.
        let gathered = self.raw_ingredients();
        let had_no_recipe = |item: &Item| {
            self.entries
                .get(item.index())
                .is_none_or(|entry| entry.recipes.is_empty() && !entry.is_always_raw && !gathered.contains(item))
        };
        for item in pack.items().filter(had_no_recipe) {
            let entry = &mut pack.entries[item.index()];
            // Nuggets are also smelted from old tools, which nobody makes for the purpose.
            let is_scrap = entry.id.ends_with("_nugget");
            entry
                .recipes
                .sort_by_key(|recipe| (is_scrap && recipe.station.smelting_seconds().is_some(), recipe.station));
            entry.default = (!entry.recipes.is_empty()).then_some(0);
        }
        pack.settle_defaults();
        (pack, unresolved)
    }

    fn add_items(&mut self, addition: &Addition) {
        let in_recipes = addition
            .recipes
            .iter()
            .flat_map(|recipe| recipe.slots.iter().flat_map(|(_, options)| options).chain([&recipe.result]));
        for id in in_recipes.chain(addition.names.keys()).filter(|id| !id.starts_with('#')) {
            if self.by_id_or_old_id(id).is_none() {
                self.add_item(id, addition.names.get(id).cloned().unwrap_or_else(|| name_from_id(id)), 64);
            }
        }
    }

    /// Mod loaders supply tags such as `c:ingots/iron`, so packs do not. Most are named after one vanilla item.
    fn conventional(&self, tag: &str) -> Option<Item> {
        let path = tag.strip_prefix("c:").or_else(|| tag.strip_prefix("forge:"))?;
        let (kind, name) = path.rsplit_once('/').unwrap_or(("", path));
        let kind = kind.rsplit('/').next().unwrap_or_default().trim_start_matches("storage_").trim_end_matches('s');
        [format!("{name}_{kind}"), format!("{kind}_{name}"), name.into()]
            .iter()
            .find_map(|id| self.recognise(id))
            .map(|found| found.item)
    }

    /// A built-in slot that took exactly a tag's members takes that tag's new members too.
    fn widen_slots(&mut self, tags: &mut Tags) {
        let mut changed: Vec<(String, Vec<Item>)> = self
            .tags
            .iter()
            .filter(|(name, _)| tags.added.contains_key(name.as_str()))
            .map(|(name, members)| (name.clone(), members.clone()))
            .collect();
        changed.sort();
        for (name, before) in changed.into_iter().filter(|(_, before)| before.len() > 1) {
            let after = tags.members(self, &name);
            let slots =
                self.entries.iter_mut().flat_map(|entry| &mut entry.recipes).flat_map(|recipe| &mut recipe.slots);
            for slot in slots.filter(|slot| {
                !after.is_empty()
                    && slot.options.len() == before.len()
                    && before.iter().all(|item| slot.options.contains(item))
            }) {
                slot.options =
                    distinct(slot.options.iter().filter(|item| after.contains(item)).chain(&after).copied().collect());
            }
        }
    }

    fn resolve(&self, added: &AddedRecipe, tags: &mut Tags) -> Option<Recipe> {
        let result = self.by_id_or_old_id(&added.result)?;
        let mut slots = Vec::new();
        for (count, names) in &added.slots {
            let members = names.iter().flat_map(|name| {
                name.strip_prefix('#')
                    .map_or_else(|| self.by_id_or_old_id(name).into_iter().collect(), |tag| tags.members(self, tag))
            });
            let mut options = distinct(members.take(MOST_ALTERNATIVES).collect());
            options.sort_by_key(|option| (*option == result, self.preference(*option)));
            options.first()?;
            slots.push(Slot { count: *count, options });
        }
        Some(Recipe { result, makes: added.makes, station: added.station, slots, is_added: true })
    }

    /// A recipe with a vanilla id takes the place of the one that it resembles, or that its id names.
    fn add_recipe(&mut self, id: &str, recipe: Recipe) {
        let named = self.item(id).filter(|_| !id.contains(':'));
        // Packs switch a recipe off by making it give something else.
        if let Some(entry) = named.filter(|&named| named != recipe.result).map(|named| &mut self.entries[named.index()])
            && let Some(index) = entry.recipes.iter().position(|old| !old.is_added)
        {
            entry.recipes.remove(index);
            entry.default = entry
                .default
                .map(|default| default - usize::from(default > index))
                .filter(|&default| default < entry.recipes.len());
        }
        let recipes = &mut self.entries[recipe.result.index()].recipes;
        let by_name = || {
            let usual = |old: &Recipe| !old.is_added && named == Some(recipe.result);
            recipes
                .iter()
                .position(|old| usual(old) && old.station == recipe.station)
                .or_else(|| recipes.iter().position(usual))
        };
        match (!id.contains(':'))
            .then(|| recipes.iter().position(|old| old.resembles(&recipe)).or_else(by_name))
            .flatten()
        {
            Some(index) => recipes[index] = recipe,
            None => recipes.push(recipe),
        }
    }
}
