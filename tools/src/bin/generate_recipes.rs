//! Writes `items.tsv` and `grid.txt` of the built-in pack from the npm package `minecraft-data`.
//! config/recipes/README.md has the commands.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use serde::Deserialize;

#[derive(Parser)]
struct Options {
    /// The unpacked npm package.
    package: PathBuf,
    /// The game version, such as 26.1.
    version: String,
    /// Where to write.
    #[arg(default_value = "config/recipes")]
    out: PathBuf,
}

#[derive(Deserialize)]
struct Package {
    version: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Item {
    id: u32,
    name: String,
    display_name: String,
    stack_size: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Recipe {
    in_shape: Option<Vec<Vec<Option<u32>>>>,
    #[serde(default)]
    ingredients: Vec<u32>,
    result: Output,
}

#[derive(Deserialize)]
struct Output {
    count: u32,
}

/// A recipe with the items that each of its cells takes.
struct Merged {
    makes: u32,
    /// Which cells of a shaped recipe are filled.
    shape: Option<Vec<Vec<bool>>>,
    cells: Vec<Vec<u32>>,
}

fn read<T: serde::de::DeserializeOwned>(path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).with_context(|| format!("reading {}", path.display()))?;
    serde_json::from_str(&text).with_context(|| format!("parsing {}", path.display()))
}

/// The data repeats a shaped recipe once for each member of a tag. This joins the copies again.
fn merge(recipes: &[Recipe]) -> Vec<Merged> {
    let mut merged: Vec<Merged> = Vec::new();
    for recipe in recipes {
        let rows = recipe.in_shape.as_ref();
        let shape = rows.map(|rows| {
            rows.iter()
                .map(|row| row.iter().map(Option::is_some).collect())
                .collect()
        });
        let items: Vec<u32> = rows.map_or(recipe.ingredients.clone(), |rows| {
            rows.iter().flatten().flatten().copied().collect()
        });
        match merged.iter_mut().find(|other| {
            shape.is_some() && other.shape == shape && other.makes == recipe.result.count
        }) {
            Some(other) => {
                for (cell, item) in other.cells.iter_mut().zip(items) {
                    cell.push(item);
                }
            }
            None => merged.push(Merged {
                makes: recipe.result.count,
                shape,
                cells: items.into_iter().map(|item| vec![item]).collect(),
            }),
        }
    }
    for cell in merged.iter_mut().flat_map(|recipe| &mut recipe.cells) {
        cell.sort_unstable();
        cell.dedup();
    }
    merged
}

/// The data keeps one colour of a redyeing recipe's input, usually black. The rules file has these.
fn is_redyeing(result: &str, inputs: &[&str]) -> bool {
    let kind = result.rsplit('_').next().unwrap_or_default();
    ["wool", "bed", "carpet", "harness"].contains(&kind)
        && inputs.iter().any(|input| input.ends_with("_dye"))
}

/// ` @ aaa/.b./.b.`, in which a letter stands for the slot at that place in the line.
fn written_shape(shape: &[Vec<bool>], slot_of_cell: &[usize]) -> String {
    let mut letters = slot_of_cell
        .iter()
        .map(|&slot| char::from(b'a' + slot as u8));
    let mut cell = |&is_filled: &bool| if is_filled { letters.next() } else { Some('.') };
    let rows: Vec<String> = shape
        .iter()
        .map(|row| row.iter().filter_map(&mut cell).collect())
        .collect();
    format!(" @ {}", rows.join("/"))
}

fn main() -> Result<()> {
    let options = Options::parse();
    let package: Package = read(&options.package.join("package.json"))?;
    let data = options
        .package
        .join("minecraft-data/data/pc")
        .join(&options.version);
    let items: Vec<Item> = read(&data.join("items.json"))?;
    let recipes: BTreeMap<u32, Vec<Recipe>> = read(&data.join("recipes.json"))?;
    let names: BTreeMap<u32, &str> = items
        .iter()
        .map(|item| (item.id, item.name.as_str()))
        .collect();
    let name = |id: &u32| {
        names
            .get(id)
            .copied()
            .with_context(|| format!("no item has the id {id}"))
    };
    let credit = format!(
        "# Generated from minecraft-data {} (MIT), game version {}. Do not edit.\n",
        package.version, options.version
    );

    let mut item_lines = credit.clone();
    for item in items.iter().filter(|item| item.name != "air") {
        writeln!(
            item_lines,
            "{}\t{}\t{}",
            item.name, item.stack_size, item.display_name
        )?;
    }

    let mut recipe_lines = credit;
    for (result, recipes) in &recipes {
        for recipe in merge(recipes) {
            let mut slots: Vec<(String, u32)> = Vec::new();
            let mut slot_of_cell = Vec::new();
            for cell in &recipe.cells {
                let choices = cell.iter().map(name).collect::<Result<Vec<_>>>()?.join("|");
                let known = slots.iter().position(|(other, _)| *other == choices);
                slot_of_cell.push(known.unwrap_or(slots.len()));
                match known {
                    Some(slot) => slots[slot].1 += 1,
                    None => slots.push((choices, 1)),
                }
            }
            if !is_redyeing(
                name(result)?,
                &slots
                    .iter()
                    .map(|(choices, _)| choices.as_str())
                    .collect::<Vec<_>>(),
            ) {
                let inputs: Vec<String> = slots
                    .iter()
                    .map(|(choices, count)| format!("{count} {choices}"))
                    .collect();
                let shape = recipe
                    .shape
                    .map(|shape| written_shape(&shape, &slot_of_cell));
                writeln!(
                    recipe_lines,
                    "{} {} = {}{}",
                    recipe.makes,
                    name(result)?,
                    inputs.join(" + "),
                    shape.unwrap_or_default()
                )?;
            }
        }
    }
    fs::write(options.out.join("items.tsv"), item_lines)?;
    fs::write(options.out.join("grid.txt"), recipe_lines)?;
    Ok(())
}
