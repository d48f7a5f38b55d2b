//! The recipes of one game, which are stored and compiled as an addition to an empty pack.

use std::collections::{BTreeMap, HashMap, HashSet};

use indexmap::IndexMap;
use itertools::Itertools;
use tablewright_text::fold;
use tablewright_text::i18n::msg;

use super::{Line, Part};
use crate::error::chain_of_needs;
use crate::names::NUMBER_ENDINGS;
use crate::recipes::addition::{AddedRecipe, Addition};
use crate::{Exact, ReadError, Station};

pub const MOST_RECIPES: usize = 2_000;
/// With a colon in it, a recipe's id takes no other's place.
const RECIPE_ID: &str = "own:recipe";

#[derive(Default)]
pub struct RecipeBook(Addition);

/// `Bronze Nails` is `bronze_nails`.
pub(crate) fn id_of(name: &str) -> String {
    let name = fold(name).replace('+', " plus ").replace('\'', "");
    let words = name.split(|c: char| c.is_ascii() && !c.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).join("_")
}

fn in_other_number(id: &str) -> impl Iterator<Item = String> {
    NUMBER_ENDINGS
        .iter()
        .filter_map(|(ending, other)| Some(format!("{}{other}", id.strip_suffix(ending)?)))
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
        let raw = self.0.raw.iter().map(|id| Line {
            result: Part {
                count: Exact::ONE,
                name: self.name(id),
            },
            by_products: Vec::new(),
            ingredients: Vec::new(),
            station: None,
        });
        self.0
            .recipes
            .iter()
            .map(|recipe| self.line(recipe))
            .chain(raw)
    }

    pub fn has_item(&self, name: &str) -> bool {
        self.0.names.contains_key(&id_of(name))
    }

    /// Makes the name an item of its own, even if another differs from it only by a plural.
    pub(crate) fn introduce(&mut self, name: &str) {
        self.0
            .names
            .entry(id_of(name))
            .or_insert_with(|| name.into());
    }

    /// Adds a file's line, beside any others that have the same ingredients.
    pub(crate) fn push(&mut self, line: &Line) {
        let recipe = self.recipe(line);
        if line.ingredients.is_empty() {
            self.0.raw.insert(recipe.result);
        } else if !self.0.recipes.contains(&recipe) {
            self.0.recipes.push(recipe);
        }
    }

    /// Returns the line with the book's own names in it, and the one that it replaces.
    pub fn add(&mut self, line: &Line) -> (Line, Option<Line>) {
        let recipe = self.recipe(line);
        let added = self.line(&recipe);
        if line.ingredients.is_empty() {
            self.0.raw.insert(recipe.result);
            return (added, None);
        }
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
        if line.ingredients.is_empty() {
            return Vec::from_iter(self.0.raw.remove(&recipe.result).then(|| line.clone()));
        }
        self.remove(|old| is_same_way(old, &recipe))
    }

    pub fn remove_recipes_of(&mut self, id: &str) -> Vec<Line> {
        self.remove(|old| old.result == id)
    }

    /// Typed recipes are checked with this, because a loop among them is more often a slip.
    pub fn require_no_loop(&self) -> Result<(), ReadError> {
        let Some(ids) = find_loop(&self.0) else {
            return Ok(());
        };
        let names = ids.into_iter().map(|id| self.name(id)).collect_vec();
        Err(ReadError::recipe(msg!(
            "recipe-loop",
            chain = chain_of_needs(&names)
        )))
    }

    /// The book as it is stored.
    pub fn finish(mut self) -> Addition {
        let used = self.0.recipes.iter().flat_map(|recipe| {
            let results = recipe
                .by_products
                .iter()
                .map(|(_, id)| id)
                .chain([&recipe.result]);
            inputs(recipe).chain(results.map(String::as_str))
        });
        let used: HashSet<&str> = used.chain(self.0.raw.iter().map(String::as_str)).collect();
        self.0.names.retain(|id, _| used.contains(id.as_str()));
        self.0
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
        let known = [id.clone()]
            .into_iter()
            .chain(in_other_number(&id))
            .find(|id| self.0.names.contains_key(id));
        known.unwrap_or_else(|| {
            self.introduce(name);
            id
        })
    }

    fn recipe(&mut self, line: &Line) -> AddedRecipe {
        // `Bricks = 4 Brick` has two items, but `2 Seeds = Seed` has one.
        let made = id_of(&line.result.name);
        for part in &line.ingredients {
            let is_grown = part.count == Exact::ONE && line.result.count > Exact::ONE;
            if !is_grown && in_other_number(&made).contains(&id_of(&part.name)) {
                self.introduce(&line.result.name);
                self.introduce(&part.name);
            }
        }
        let per = Exact::denominator(
            line.results()
                .chain(&line.ingredients)
                .map(|part| part.count),
        );
        let mut totals = |parts: &mut dyn Iterator<Item = &Part>| {
            let mut totals: IndexMap<String, Exact> = IndexMap::new();
            for part in parts {
                *totals.entry(self.item(&part.name)).or_default() += part.count;
            }
            totals
                .into_iter()
                .map(move |(id, count)| (count.times(per).floor(), id))
        };
        let mut results = totals(&mut line.results());
        let (makes, result) = results.next().unwrap_or_default();
        AddedRecipe {
            id: RECIPE_ID.into(),
            result,
            makes,
            station: Station::Other,
            slots: totals(&mut line.ingredients.iter())
                .map(|(count, id)| (count, vec![id]))
                .collect(),
            place: line.station.clone(),
            shape: None,
            by_products: results.collect(),
            per: (per > 1).then_some(per),
        }
    }

    fn line(&self, recipe: &AddedRecipe) -> Line {
        let part = |count, id: &str| Part {
            count: Exact::ratio(count, recipe.per.unwrap_or(1)),
            name: self.name(id),
        };
        let counts = recipe.slots.iter().map(|&(count, _)| count);
        Line {
            result: part(recipe.makes, &recipe.result),
            by_products: recipe
                .by_products
                .iter()
                .map(|(count, id)| part(*count, id))
                .collect(),
            ingredients: counts
                .zip(inputs(recipe))
                .map(|(count, id)| part(count, id))
                .collect(),
            station: recipe.place.clone(),
        }
    }
}

/// Items of which each needs the next, with the first again at the end.
fn find_loop(book: &Addition) -> Option<Vec<&str>> {
    let mut unvisited: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for recipe in book
        .recipes
        .iter()
        .filter(|recipe| !book.raw.contains(&recipe.result))
    {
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
