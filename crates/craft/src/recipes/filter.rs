//! The filters with which a data pack switches off earlier recipes, by patterns of their files'
//! paths.

use regex::{RegexSet, RegexSetBuilder};
use serde::{Deserialize, Serialize};

use super::pack::Pack;
use crate::{Item, Station};

const MOST_COMPILED_BYTES: usize = 2 << 20;

/// Two regular expressions, as `pack.mcmeta` gives them. An empty one matches anything.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Filter {
    namespace: String,
    path: String,
}

pub(super) struct Filters {
    namespaces: RegexSet,
    paths: RegexSet,
}

impl Filter {
    pub(crate) fn can_apply(filters: &[Self]) -> bool {
        Filters::new(filters).is_some()
    }
}

impl Filters {
    /// `None` if a pattern is not valid, or all together are too large.
    pub(super) fn new(filters: &[Filter]) -> Option<Self> {
        let compile = |part: fn(&Filter) -> &str| {
            let mut patterns = RegexSetBuilder::new(filters.iter().map(part));
            patterns.size_limit(MOST_COMPILED_BYTES).build().ok()
        };
        Some(Self {
            namespaces: compile(|filter| &filter.namespace)?,
            paths: compile(|filter| &filter.path)?,
        })
    }

    pub(super) fn blocks(&self, recipe_id: &str) -> bool {
        if self.paths.is_empty() {
            return false;
        }
        let (namespace, name) = recipe_id
            .split_once(':')
            .unwrap_or(("minecraft", recipe_id));
        let in_namespace = self.namespaces.matches(namespace);
        ["recipe", "recipes"].iter().any(|folder| {
            let on_path = self.paths.matches(&format!("{folder}/{name}.json"));
            on_path.iter().any(|filter| in_namespace.matched(filter))
        })
    }

    pub(super) fn remove_built_in(&self, pack: &mut Pack) {
        if self.paths.is_empty() {
            return;
        }
        for item in pack.items() {
            for index in (0..pack.data(item).recipes.len()).rev() {
                if likely_ids(pack, item, index)
                    .iter()
                    .any(|id| self.blocks(id))
                {
                    pack.data_mut(item).remove_recipe(index);
                }
            }
        }
    }
}

/// Built-in recipes have no ids, but the game names nearly all of its own by these rules.
fn likely_ids(pack: &Pack, item: Item, index: usize) -> Vec<String> {
    let recipes = &pack.data(item).recipes;
    let recipe = &recipes[index];
    let result = pack.id(item);
    let input = recipe
        .default_inputs()
        .next()
        .map_or("", |input| pack.id(input));
    let cooked = |way: &str| {
        vec![
            format!("{result}_from_{way}"),
            format!("{result}_from_{way}_{input}"),
        ]
    };
    let mut ids = match recipe.station {
        Station::CraftingTable => vec![format!("{result}_from_{input}")],
        Station::Furnace => cooked("smelting"),
        Station::BlastFurnace => return cooked("blasting"),
        Station::Smoker => return cooked("smoking"),
        Station::Campfire => return cooked("campfire_cooking"),
        Station::Stonecutter => return vec![format!("{result}_from_{input}_stonecutting")],
        Station::SmithingTable => return vec![format!("{result}_smithing")],
        _ => return Vec::new(),
    };
    if index == 0 {
        ids.push(result.into());
    }
    ids
}
