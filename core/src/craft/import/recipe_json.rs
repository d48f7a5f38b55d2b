//! One recipe file, in any of the game's formats since 1.13.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::id::{checked_id, plain_id};
use super::skip::Skip;
use crate::craft::Station;
use crate::craft::recipes::addition::AddedRecipe;

const GRID_CELLS: usize = 9;

/// What is read first, because the other fields of a mod's type can hold anything.
#[derive(Deserialize)]
struct Heading {
    r#type: String,
    #[serde(
        alias = "forge:conditions",
        alias = "neoforge:conditions",
        alias = "fabric:load_conditions"
    )]
    conditions: Option<IgnoredAny>,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct Body {
    pattern: Vec<String>,
    key: BTreeMap<char, Ingredient>,
    ingredients: Vec<Ingredient>,
    ingredient: Option<Ingredient>,
    template: Option<Ingredient>,
    #[serde(alias = "input")]
    base: Option<Ingredient>,
    #[serde(alias = "material")]
    addition: Option<Ingredient>,
    result: Option<Output>,
    /// Where old stonecutting recipes keep it.
    count: Option<u32>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Ingredient {
    Any(Vec<Self>),
    Named(String),
    Item {
        item: String,
    },
    Tag {
        tag: String,
    },
    /// The loaders' own way to write a list.
    Compound {
        children: Vec<Self>,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Output {
    Named(String),
    Stack {
        #[serde(alias = "item")]
        id: String,
        count: Option<u32>,
    },
}

impl Ingredient {
    fn names(&self) -> Result<Vec<String>, Skip> {
        match self {
            Self::Named(id) | Self::Item { item: id } => {
                Ok(vec![checked_id(id).ok_or(Skip::Unreadable)?])
            }
            Self::Tag { tag } => Ok(vec![
                checked_id(&format!("#{tag}")).ok_or(Skip::Unreadable)?,
            ]),
            Self::Any(choices) | Self::Compound { children: choices } => Ok(choices
                .iter()
                .map(Self::names)
                .collect::<Result<Vec<_>, _>>()?
                .concat()),
        }
    }
}

pub(super) fn read(id: String, json: &[u8]) -> Result<AddedRecipe, Skip> {
    let heading: Heading = serde_json::from_slice(json).map_err(|_| Skip::Unreadable)?;
    let station = match plain_id(&heading.r#type) {
        "crafting_shaped" | "crafting_shapeless" | "crafting_transmute" => Station::CraftingTable,
        "smelting" => Station::Furnace,
        "blasting" => Station::BlastFurnace,
        "smoking" => Station::Smoker,
        "campfire_cooking" => Station::Campfire,
        "stonecutting" => Station::Stonecutter,
        "smithing" | "smithing_transform" => Station::SmithingTable,
        other if other.contains(':') => return Err(Skip::ModType),
        _ => return Err(Skip::NoFixedResult),
    };
    if heading.conditions.is_some() {
        return Err(Skip::Conditional);
    }
    let body: Body = serde_json::from_slice(json).map_err(|_| Skip::Unreadable)?;
    let (result, makes) = match body.result.as_ref().ok_or(Skip::NoFixedResult)? {
        Output::Named(id) => (id, body.count),
        Output::Stack { id, count } => (id, *count),
    };
    let shaped = body
        .pattern
        .iter()
        .flat_map(|row| row.chars())
        .filter(|&symbol| symbol != ' ')
        .map(|symbol| body.key.get(&symbol));
    let others = body.ingredients.iter().chain(
        [&body.ingredient, &body.template, &body.base, &body.addition]
            .into_iter()
            .flatten(),
    );
    let cells: Vec<&Ingredient> = shaped
        .chain(others.map(Some))
        .take(GRID_CELLS + 1)
        .collect::<Option<_>>()
        .ok_or(Skip::Unreadable)?;
    if cells.is_empty() || cells.len() > GRID_CELLS || makes == Some(0) || result.starts_with('#') {
        return Err(Skip::Unreadable);
    }
    let mut slots: Vec<(u64, Vec<String>)> = Vec::new();
    for cell in cells {
        let names = cell.names()?;
        match slots.iter_mut().find(|(_, other)| *other == names) {
            Some((count, _)) => *count += 1,
            None => slots.push((1, names)),
        }
    }
    Ok(AddedRecipe {
        id,
        result: checked_id(result).ok_or(Skip::Unreadable)?,
        makes: makes.unwrap_or(1).into(),
        station,
        slots,
    })
}
