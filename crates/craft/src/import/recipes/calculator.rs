//! The `resources.yaml` of a game in ResourceCalculator.

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_saphyr::{DuplicateKeyPolicy, Spanned};
use tablewright_text::i18n::msg;
use tablewright_text::{Limits, work};

use super::Imported;
use super::factoriolab::amount;
use crate::import::{FileError, Skip};
use crate::own::{Line, Reader, checked_name};
use crate::{Exact, ReadError};

/// The most values that are read, with those that aliases repeat.
const MOST_NODES: usize = 400_000;
const RAW: &str = "Raw Resource";

/// `Resources` is a list, and in older files a map by name.
#[derive(Deserialize)]
struct File<Resources> {
    index_page_display_name: Option<String>,
    /// For each group, the items of which any will do.
    #[serde(default)]
    requirement_groups: Value,
    resources: Resources,
}

fn parse<Resources: DeserializeOwned>(
    text: &str,
    limits: &Limits,
) -> Result<File<Resources>, serde_saphyr::Error> {
    let options = serde_saphyr::options! {
     budget: serde_saphyr::budget! { max_nodes: MOST_NODES, max_depth: limits.file_depth, max_total_scalar_bytes: 2 * text.len() + MOST_NODES },
     alias_limits: serde_saphyr::alias_limits! { max_total_replayed_events: MOST_NODES },
     duplicate_keys: DuplicateKeyPolicy::LastWins,
     strict_booleans: true,
     with_snippet: false,
    };
    serde_saphyr::from_str_with_options(text, options)
}

pub(super) fn read(text: &str, limits: &Limits, found: &mut Imported) -> Result<(), FileError> {
    work::check(40 * text.len())?;
    let file = parse::<Vec<Spanned<Value>>>(text, limits).or_else(|error| {
        let old = parse::<IndexMap<String, Spanned<Value>>>(text, limits).map_err(|_| error)?;
        let named = old.resources.into_iter().map(|(name, mut resource)| {
            resource
                .value
                .as_object_mut()
                .map(|fields| fields.insert("name".into(), name.into()));
            resource
        });
        Ok(File {
            index_page_display_name: old.index_page_display_name,
            requirement_groups: old.requirement_groups,
            resources: named.collect(),
        })
    });
    let file = file.map_err(|error: serde_saphyr::Error| {
        FileError::Unreadable(msg!(
            "file-bad-yaml",
            problem = tablewright_text::clip(&error.to_string(), 200)
        ))
    })?;
    found.title = file
        .index_page_display_name
        .and_then(|title| checked_name(&title).ok());

    let reader = Reader {
        limits,
        is_known: &|_| false,
    };
    for Spanned {
        value: resource,
        referenced,
        ..
    } in &file.resources
    {
        let line = referenced.line() as usize;
        let recipes = resource["recipes"]
            .as_array()
            .map_or(&[][..], Vec::as_slice);
        let Some(name) = resource["name"].as_str() else {
            // Headings stand among the items.
            if !recipes.is_empty() {
                found.omit(Skip::Unreadable, line, &resource.to_string(), None)?;
            }
            continue;
        };
        let is_raw = |recipe: &Value| recipe["recipe_type"] == RAW;
        if resource["raw_resource"] == true || recipes.first().is_some_and(is_raw) {
            let raw = reader
                .exactly(Some(Exact::ONE), name)
                .and_then(|item| Line::new(vec![item], Vec::new(), ""));
            found.add_exactly(line, name, raw)?;
        }
        for recipe in recipes.iter().filter(|recipe| !is_raw(recipe)) {
            found.add_exactly(
                line,
                name,
                recipe_line(reader, name, recipe, &file.requirement_groups),
            )?;
        }
    }
    Ok(())
}

fn recipe_line(
    reader: Reader,
    name: &str,
    recipe: &Value,
    groups: &Value,
) -> Result<Line, ReadError> {
    let requirements = recipe["requirements"]
        .as_object()
        .filter(|requirements| !requirements.is_empty());
    let requirements =
        requirements.ok_or_else(|| ReadError::recipe(msg!("recipe-no-ingredients")))?;
    let ingredients = requirements.iter().map(|(name, count)| {
        reader.exactly(amount(count), groups[name][0].as_str().unwrap_or(name))
    });
    let makes = recipe.get("output").map_or(Some(Exact::ONE), amount);
    Line::new(
        vec![reader.exactly(makes, name)?],
        ingredients.collect::<Result<_, _>>()?,
        recipe["recipe_type"].as_str().unwrap_or_default(),
    )
}
