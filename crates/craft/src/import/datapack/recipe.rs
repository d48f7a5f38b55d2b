//! One recipe file, in any of the game's formats since 1.13, or a mod's that is as plain.

use itertools::Itertools;
use serde_json::Value;

use super::condition::{self, Mods};
use super::ingredient::Stack;
use crate::Station;
use crate::import::id::{checked_id, plain_id};
use crate::import::skip::Skip;
use crate::names::name_from_id;
use crate::recipes::addition::AddedRecipe;

const GRID_CELLS: usize = 9;
const LARGEST_MOD_GRID: usize = 81;
/// The cells around what is imbued.
const IMBUED: u64 = 8;

const LISTS: [&str; 2] = ["ingredients", "inputs"];
const SINGLES: [&str; 19] = [
    "template",
    "base",
    "source",
    "addition",
    "material",
    "container",
    "back",
    "left",
    "right",
    "front",
    "top",
    "middle",
    "center",
    "bottom",
    "first",
    "second",
    "third",
    "fourth",
    "reagent",
];
const RESULTS: [&str; 4] = ["result", "results", "output", "outputs"];
/// A mod's recipe may have these too, and still use up nothing but its ingredients.
const HARMLESS: [&str; 4] = ["key", "pattern", "tool", "sound"];

pub(super) fn read(id: String, recipe: &Value, mods: &Mods) -> Result<AddedRecipe, Skip> {
    let kind = plain_id(recipe["type"].as_str().ok_or(Skip::Unreadable)?);
    let namespace = id.split_once(':').map_or("", |(namespace, _)| namespace);
    condition::check(recipe, mods, namespace)?;
    let station = match kind {
        "forge:conditional" | "neoforge:conditional" => {
            let mut cases = recipe["recipes"].as_array().ok_or(Skip::Unreadable)?.iter();
            let case = cases
                .find(|case| condition::check(case, mods, namespace).is_ok())
                .ok_or(Skip::Conditional)?;
            return read(id, &case["recipe"], mods);
        }
        "crafting_shaped"
        | "crafting_shapeless"
        | "crafting_transmute"
        | "crafting_imbue"
        | "crafting_decorated_pot" => Station::CraftingTable,
        "smelting" => Station::Furnace,
        "blasting" => Station::BlastFurnace,
        "smoking" => Station::Smoker,
        "campfire_cooking" => Station::Campfire,
        "stonecutting" => Station::Stonecutter,
        "smithing" | "smithing_transform" => Station::SmithingTable,
        other if other.contains(':') => return mods_own(id, kind, recipe).ok_or(Skip::ModType),
        _ => return Err(Skip::NoFixedResult),
    };
    if recipe.get("result").is_none() {
        return Err(Skip::NoFixedResult);
    }
    assemble(id, station, recipe, GRID_CELLS).ok_or(Skip::Unreadable)
}

/// Whether the key names one ingredient, as `base`, `input2` and `leftIngredient` do.
fn is_slot(key: &str) -> bool {
    let key = key.to_lowercase();
    let is_about_something_else = ["fluid", "count", "amount"]
        .iter()
        .any(|word| key.contains(word));
    SINGLES.contains(&key.as_str())
        || (["input", "ingredient"]
            .iter()
            .any(|word| key.contains(word))
            && !LISTS.contains(&key.as_str())
            && !is_about_something_else)
}

fn mods_own(id: String, kind: &str, recipe: &Value) -> Option<AddedRecipe> {
    let is_known = |key: &str| {
        is_slot(key)
            || [&LISTS[..], &RESULTS, &HARMLESS, &condition::KEYS]
                .concat()
                .contains(&key)
    };
    // Anything else of substance may be a fluid, a by-product or a mould.
    let is_plain = |(key, value): (&String, &Value)| {
        is_known(key)
            || !(value.is_object() || value.is_array() || key.to_lowercase().contains("fluid"))
    };
    if !recipe.as_object()?.iter().all(is_plain) {
        return None;
    }
    let place = Some(name_from_id(&checked_id(kind)?));
    Some(AddedRecipe {
        place,
        ..assemble(id, Station::Other, recipe, LARGEST_MOD_GRID)?
    })
}

fn assemble(
    id: String,
    station: Station,
    recipe: &Value,
    most_cells: usize,
) -> Option<AddedRecipe> {
    let mut slots: Vec<(u64, Vec<String>)> = Vec::new();
    let mut cells = 0;
    let mut add = |stack: Stack| {
        cells += 1;
        let slot = slots
            .iter()
            .position(|(_, names)| *names == stack.names)
            .unwrap_or_else(|| {
                slots.push((0, stack.names));
                slots.len() - 1
            });
        slots[slot].0 += stack.count;
        (cells <= most_cells).then_some(slot)
    };
    let mut rows = Vec::new();
    for row in recipe["pattern"].as_array().into_iter().flatten() {
        let mut letter = |symbol: char| match symbol {
            ' ' => Some('.'),
            _ => ('a'..='z').nth(add(Stack::read(recipe["key"].get(symbol.to_string())?)?)?),
        };
        rows.push(
            row.as_str()?
                .chars()
                .map(&mut letter)
                .collect::<Option<String>>()?,
        );
    }
    for listed in LISTS.iter().filter_map(|key| recipe.get(key)) {
        let ingredients = match listed {
            Value::Array(ingredients) => ingredients.iter().collect(),
            Value::Object(slots)
                if !["item", "id", "tag", "type", "count"]
                    .iter()
                    .any(|key| slots.contains_key(*key)) =>
            {
                slots.values().collect()
            }
            one => vec![one],
        };
        for ingredient in ingredients {
            add(Stack::read(ingredient)?)?;
        }
    }
    let is_given = |value: &Value| value.is_string() || value.is_array() || value.is_object();
    for (key, ingredient) in recipe
        .as_object()?
        .iter()
        .filter(|(key, value)| is_slot(key) && is_given(value))
    {
        add(Stack::read(ingredient)?.times(if key == "material" {
            materials(recipe)?
        } else {
            1
        })?)?;
    }
    let (result, makes) = result(recipe)?;
    let fits_a_grid =
        (1..=GRID_CELLS).contains(&rows.len()) && rows.iter().all(|row| row.len() <= GRID_CELLS);
    let shape = fits_a_grid.then(|| rows.join("/"));
    (!slots.is_empty()).then_some(AddedRecipe {
        id,
        result,
        makes,
        station,
        slots,
        place: None,
        shape,
        by_products: Vec::new(),
        per: None,
    })
}

/// How many of its material a recipe takes, at the least.
fn materials(recipe: &Value) -> Option<u64> {
    match recipe.get("material_count") {
        Some(count) => count
            .as_u64()
            .or_else(|| count.get("min").map_or(Some(1), Value::as_u64)),
        None if recipe.get("source").is_some() => Some(IMBUED),
        None => Some(1),
    }
}

/// The one item that a recipe always makes, and how many.
fn result(recipe: &Value) -> Option<(String, u64)> {
    let written = RESULTS
        .iter()
        .filter_map(|key| recipe.get(key))
        .exactly_one()
        .ok()?;
    let stack = Stack::read(written)?;
    // Old stonecutting recipes keep the count beside the result.
    let mut count = recipe["count"]
        .as_u64()
        .filter(|_| written.is_string())
        .unwrap_or(1);
    if recipe["add_material_count_to_result"] == true {
        count += materials(recipe)?.min(IMBUED);
    }
    let stack = stack.times(count)?;
    let id = stack
        .names
        .into_iter()
        .exactly_one()
        .ok()
        .filter(|id| !id.starts_with('#'))?;
    Some((id, stack.count))
}
