//! The `data.json` of a game in FactorioLab.

use std::collections::HashMap;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, work};

use super::Imported;
use crate::import::{FileError, Skip};
use crate::names::name_from_id;
use crate::own::{Line, Reader};
use crate::{Exact, ReadError};

#[derive(Deserialize)]
struct Data<'a> {
    items: Vec<Item>,
    #[serde(borrow)]
    recipes: Vec<&'a RawValue>,
    defaults: Option<Defaults>,
}

#[derive(Deserialize)]
struct Item {
    id: String,
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Defaults {
    excluded_recipes: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Recipe {
    id: String,
    #[serde(default, rename = "in")]
    inputs: IndexMap<String, Value>,
    out: IndexMap<String, Value>,
    #[serde(default)]
    producers: Vec<String>,
    #[serde(default)]
    flags: Vec<String>,
    // Older files have these in place of flags.
    #[serde(default)]
    is_technology: bool,
    #[serde(default)]
    is_mining: bool,
}

pub(super) fn read(text: &str, limits: &Limits, found: &mut Imported) -> Result<(), FileError> {
    work::check(4 * text.len())?;
    let data: Data = serde_json::from_str(text).map_err(|error| {
        FileError::Unreadable(msg!("file-not-factoriolab", problem = error.to_string()))
    })?;
    // Steam at two temperatures is two items with one name.
    let uses = data.items.iter().map(|item| &item.name).counts();
    let unique = data.items.iter().filter(|item| uses[&item.name] == 1);
    let names: HashMap<&str, &str> = unique
        .map(|item| (item.id.as_str(), item.name.as_str()))
        .collect();
    let name = |id: &str| {
        names
            .get(id)
            .map_or_else(|| name_from_id(&id.replace('-', "_")), |&name| name.into())
    };

    let (mut recipes, mut line, mut read) = (Vec::new(), 1, 0);
    for raw in data.recipes {
        let start = raw.get().as_ptr().addr() - text.as_ptr().addr();
        line += text[read..start].matches('\n').count();
        read = start;
        match serde_json::from_str::<Recipe>(raw.get()) {
            Ok(recipe) if recipe.is_technology || recipe.has("technology") => {
                found.omit(Skip::Research, line, &recipe.id, None)?
            }
            Ok(recipe) => recipes.push((line, recipe)),
            Err(_) => found.omit(
                Skip::Unreadable,
                line,
                &raw.get().split_whitespace().join(" "),
                None,
            )?,
        }
    }

    // An item's usual recipe has its id, and recycling is the last resort.
    let excluded = data.defaults.unwrap_or_default().excluded_recipes;
    work::check(excluded.len() * recipes.len())?;
    recipes.sort_by_cached_key(|(_, recipe)| {
        (
            recipe.has("recycling") || excluded.contains(&recipe.id),
            !recipe.out.contains_key(&recipe.id),
        )
    });
    let reader = Reader {
        limits,
        is_known: &|_| false,
    };
    for (line, recipe) in recipes {
        if recipe.inputs.is_empty() || recipe.is_mining || recipe.has("mining") {
            for id in recipe.out.keys() {
                let raw = reader
                    .exactly(Some(Exact::ONE), &name(id))
                    .and_then(|item| Line::new(vec![item], Vec::new(), ""));
                found.add_exactly(line, &recipe.id, raw)?;
            }
        } else {
            found.add_exactly(line, &recipe.id, recipe.line(reader, &name))?;
        }
    }
    Ok(())
}

/// A number, or a fraction in a string.
pub(super) fn amount(value: &Value) -> Option<Exact> {
    match value.as_str() {
        Some(text) => text
            .parse()
            .ok()
            .map_or_else(|| Exact::read(text), Exact::nearest),
        None => Exact::nearest(value.as_f64()?.abs()),
    }
}

impl Recipe {
    fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|own| own == flag)
    }

    fn line(&self, reader: Reader, name: &dyn Fn(&str) -> String) -> Result<Line, ReadError> {
        // A burnt fuel is written with no amounts, and leaves one of something.
        let amount = |value: &Value| {
            if self.has("burn") {
                Some(Exact::ONE)
            } else {
                amount(value)
            }
        };
        // A catalyst is on both sides, and counts for what is gained or lost of it.
        let net = |side: &IndexMap<String, Value>, other: &IndexMap<String, Value>| {
            let sorted = side.iter().sorted_by_key(|&(id, _)| *id != self.id);
            let amounts = sorted.map(|(id, value)| {
                (
                    id,
                    amount(value)
                        .map(|own| own - other.get(id).and_then(amount).unwrap_or_default()),
                )
            });
            amounts
                .filter(|&(_, count)| count != Some(Exact::ZERO))
                .map(|(id, count)| reader.exactly(count, &name(id)))
                .collect::<Result<Vec<_>, _>>()
        };
        let station = self
            .producers
            .first()
            .map(|id| name(id))
            .unwrap_or_default();
        Line::new(
            net(&self.out, &self.inputs)?,
            net(&self.inputs, &self.out)?,
            &station,
        )
    }
}
