//! The recipes of one game, which are stored and compiled as an addition to an empty pack.

use std::collections::{BTreeMap, HashMap, HashSet};

use itertools::Itertools;
use tablewright_text::fold;
use tablewright_text::i18n::msg;

use super::line::{Line, Part};
use crate::error::chain_of_needs;
use crate::names::NUMBER_ENDINGS;
use crate::recipes::addition::{AddedRecipe, Addition};
use crate::{ReadError, Station};

pub const MOST_RECIPES: usize = 2_000;
/// With a colon in it, a recipe's id takes no other's place.
const RECIPE_ID: &str = "own:recipe";

#[derive(Default)]
pub struct RecipeBook(Addition);

/// `Bronze Nails` is `bronze_nails`.
fn id_of(name: &str) -> String {
    let name = fold(name).replace('+', " plus ").replace('\'', "");
    let words = name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).join("_")
}

fn inputs(recipe: &AddedRecipe) -> impl Iterator<Item = &str> {
    recipe
        .slots
        .iter()
        .flat_map(|(_, ids)| ids)
        .map(String::as_str)
}

/// Whether one is a correction of the other, and not another way to make the item.
fn is_same_way(a: &AddedRecipe, b: &AddedRecipe) -> bool {
    a.result == b.result && inputs(a).sorted().eq(inputs(b).sorted())
}

impl From<Addition> for RecipeBook {
    fn from(addition: Addition) -> Self {
        Self(addition)
    }
}

impl RecipeBook {
    pub fn count(&self) -> usize {
        self.0.recipes.len()
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.0.recipes.iter().map(|recipe| self.line(recipe))
    }

    /// Returns the line with the book's own names in it, and the one that it replaces.
    pub fn add(&mut self, line: &Line) -> (Line, Option<Line>) {
        let recipe = self.recipe(line);
        let added = self.line(&recipe);
        let place = self
            .0
            .recipes
            .iter()
            .position(|old| is_same_way(old, &recipe));
        let replaced = place.map(|place| self.line(&self.0.recipes[place]));
        match place {
            Some(place) => self.0.recipes[place] = recipe,
            None => self.0.recipes.push(recipe),
        }
        (added, replaced)
    }

    pub fn remove_line(&mut self, line: &Line) -> Vec<Line> {
        let recipe = self.recipe(line);
        self.remove(|old| is_same_way(old, &recipe))
    }

    pub fn remove_recipes_of(&mut self, id: &str) -> Vec<Line> {
        self.remove(|old| old.result == id)
    }

    /// The book as it is stored, unless its recipes loop.
    pub fn finish(mut self) -> Result<Addition, ReadError> {
        if let Some(ids) = find_loop(&self.0.recipes) {
            let names = ids.into_iter().map(|id| self.name(id)).collect_vec();
            return Err(ReadError::recipe(msg!(
                "recipe-loop",
                chain = chain_of_needs(&names)
            )));
        }
        let used = self
            .0
            .recipes
            .iter()
            .flat_map(|recipe| inputs(recipe).chain([recipe.result.as_str()]));
        let used: HashSet<&str> = used.collect();
        self.0.names.retain(|id, _| used.contains(id.as_str()));
        Ok(self.0)
    }

    fn remove(&mut self, is_meant: impl Fn(&AddedRecipe) -> bool) -> Vec<Line> {
        let removed = self
            .0
            .recipes
            .extract_if(.., |old| is_meant(old))
            .collect_vec();
        removed.iter().map(|recipe| self.line(recipe)).collect()
    }

    fn name(&self, id: &str) -> String {
        self.0.names.get(id).map_or(id, String::as_str).into()
    }

    /// The id of the item with this name in either grammatical number, which is added if it is new.
    fn item(&mut self, name: &str) -> String {
        let id = id_of(name);
        let others = NUMBER_ENDINGS
            .iter()
            .filter_map(|(ending, other)| Some(format!("{}{other}", id.strip_suffix(ending)?)));
        let known = [id.clone()]
            .into_iter()
            .chain(others)
            .find(|id| self.0.names.contains_key(id));
        known.unwrap_or_else(|| {
            self.0.names.insert(id.clone(), name.into());
            id
        })
    }

    fn recipe(&mut self, line: &Line) -> AddedRecipe {
        let result = self.item(&line.result.name);
        let mut slots: Vec<(u64, Vec<String>)> = Vec::new();
        for part in &line.ingredients {
            let ids = vec![self.item(&part.name)];
            match slots.iter_mut().find(|(_, other)| *other == ids) {
                Some((count, _)) => *count = count.saturating_add(part.count),
                None => slots.push((part.count, ids)),
            }
        }
        AddedRecipe {
            id: RECIPE_ID.into(),
            result,
            makes: line.result.count,
            station: Station::Other,
            slots,
            place: line.station.clone(),
            shape: None,
        }
    }

    fn line(&self, recipe: &AddedRecipe) -> Line {
        let part = |count, id: &str| Part {
            count,
            name: self.name(id),
        };
        let counts = recipe.slots.iter().map(|&(count, _)| count);
        Line {
            result: part(recipe.makes, &recipe.result),
            ingredients: counts
                .zip(inputs(recipe))
                .map(|(count, id)| part(count, id))
                .collect(),
            station: recipe.place.clone(),
        }
    }
}

/// Items of which each needs the next, with the first again at the end.
fn find_loop(recipes: &[AddedRecipe]) -> Option<Vec<&str>> {
    let mut unvisited: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for recipe in recipes {
        unvisited
            .entry(&recipe.result)
            .or_default()
            .extend(inputs(recipe));
    }
    while let Some((root, needs)) = unvisited.pop_first() {
        let mut path = vec![(root, needs)];
        let mut depths = HashMap::from([(root, 0)]);
        while let Some((item, needs)) = path.last_mut() {
            let Some(next) = needs.pop() else {
                depths.remove(*item);
                path.pop();
                continue;
            };
            if let Some(&depth) = depths.get(next) {
                return Some(
                    path[depth..]
                        .iter()
                        .map(|&(item, _)| item)
                        .chain([next])
                        .collect(),
                );
            }
            if let Some(needs) = unvisited.remove(next) {
                depths.insert(next, path.len());
                path.push((next, needs));
            }
        }
    }
    None
}
