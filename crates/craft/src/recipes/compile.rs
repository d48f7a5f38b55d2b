//! Builds a pack from its three text files.

use std::collections::HashMap;
use std::sync::Arc;

use itertools::Itertools;

use super::choice::choose;
use super::defaults::settle_defaults;
use super::naming::read_names;
use super::pack::Pack;
use super::recipe::{Recipe, Slot};
use super::rules::{PackError, Rules, count, counted, known, members, mistake};
use super::stonecutter::complete_cuts;
use crate::names::name_from_id;
use crate::{Item, Station};

/// The text of a pack's files, whose syntax is in the program's `config/recipes` folder.
#[derive(Debug, Clone, Copy)]
pub struct PackSource<'a> {
    /// An item a line: id, stack size and name, between tabs.
    pub items: &'a str,
    /// A crafting-grid recipe a line.
    pub grid: &'a str,
    /// Everything else, in TOML.
    pub rules: &'a str,
}

fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines()
        .map(str::trim)
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
}

impl Pack {
    /// Reads a pack.
    ///
    /// # Errors
    /// At the first line that is malformed or names an unknown item.
    pub fn compile(source: &PackSource) -> Result<Self, PackError> {
        let rules: Rules = toml::from_str(source.rules).map_err(|error| mistake("rules", error))?;
        let mut pack = Self::default();
        read_items(&mut pack, source.items)?;
        let generated = pack.item_count();
        for (stack, ids) in &rules.items {
            for id in ids.iter().flat_map(|id| rules.repeated(id)) {
                pack.add_item(&id, name_from_id(&id), count(stack, &id)?);
            }
        }
        read_tags(&mut pack, &rules)?;
        pack.preferred = members(&pack, &rules.prefer.join("|"))?;
        read_recipes(&mut pack, source.grid, &rules, generated)?;
        let shapes = members(&pack, &rules.cut.join("|"))?;
        let never_cut = members(&pack, &rules.never_cut.join("|"))?;
        complete_cuts(&mut pack, &shapes, &never_cut);
        for (full, empty) in &rules.returns {
            let full = known(&pack, full)?;
            let empty = known(&pack, empty)?;
            pack.data_mut(full).container = Some(empty);
        }
        read_names(&mut pack, &rules)?;
        read_defaults(&mut pack, &rules)?;
        Ok(pack)
    }
}

fn read_tags(pack: &mut Pack, rules: &Rules) -> Result<(), PackError> {
    for (name, names) in &rules.tags {
        for (name, names) in rules.repeated_pair(name, &names.join("|")) {
            let members = members(pack, &names)?;
            Arc::make_mut(&mut pack.tags)
                .entry(name)
                .or_default()
                .extend(members);
        }
    }
    let mut common: HashMap<String, Vec<_>> = HashMap::new();
    for (paths, names) in &rules.common_tags {
        for (paths, names) in rules.repeated_pair(paths, &names.join("|")) {
            let members = members(pack, &names)?;
            for path in paths.split('|') {
                common.entry(path.into()).or_default().extend(&members);
            }
        }
    }
    pack.common_tags = Arc::new(common);
    Ok(())
}

fn read_defaults(pack: &mut Pack, rules: &Rules) -> Result<(), PackError> {
    for (id, words) in &rules.defaults {
        let item = known(pack, id)?;
        let choice = choose(pack, item, words).map_err(|error| mistake(id, error))?;
        pack.data_mut(item).default = Some(choice.recipe);
    }
    for item in members(pack, &rules.raw.join("|"))? {
        let data = pack.data_mut(item);
        data.default = None;
        data.is_always_raw = true;
    }
    match settle_defaults(pack) {
        Some(item) => Err(mistake(
            pack.id(item),
            "its default recipe needs itself: list it under raw, prefer or defaults",
        )),
        None => Ok(()),
    }
}

fn read_items(pack: &mut Pack, text: &str) -> Result<(), PackError> {
    let mut rows = Vec::new();
    let mut uses: HashMap<&str, usize> = HashMap::new();
    for line in data_lines(text) {
        let [id, stack, name] = line.split('\t').collect::<Vec<_>>()[..] else {
            return Err(mistake(line, "expected three columns"));
        };
        rows.push((id, count(stack, line)?, name));
        *uses.entry(name).or_default() += 1;
    }
    for (id, stack, name) in rows {
        // The game calls every music disc "Music Disc".
        pack.add_item(
            id,
            if uses[name] > 1 {
                name_from_id(id)
            } else {
                name.into()
            },
            stack,
        );
    }
    Ok(())
}

/// The items from the index `generated` on are newer than the grid's recipes.
fn read_recipes(
    pack: &mut Pack,
    grid: &str,
    rules: &Rules,
    generated: usize,
) -> Result<(), PackError> {
    let by_age = pack.tags.values().map(|members| {
        members
            .iter()
            .copied()
            .sorted()
            .dedup()
            .partition(|item| item.index() < generated)
    });
    let newer: HashMap<Vec<Item>, Vec<Item>> = by_age
        .filter(|(older, newer): &(Vec<_>, Vec<_>)| older.len() > 1 && !newer.is_empty())
        .collect();
    for line in data_lines(grid) {
        let mut recipe = read_recipe(pack, line, Station::CraftingTable)?;
        for slot in &mut recipe.slots {
            if slot.options.len() > 1 {
                slot.options.extend(
                    newer
                        .get(&slot.options.iter().copied().sorted().collect_vec())
                        .into_iter()
                        .flatten(),
                );
            }
            slot.options.sort_by_key(|&option| pack.preference(option));
        }
        pack.data_mut(recipe.result).recipes.push(recipe);
    }
    for (&station, lines) in &rules.recipes {
        for line in lines.iter().flat_map(|line| rules.repeated(line)) {
            let recipe = read_recipe(pack, &line, station)?;
            let recipes = &mut pack.data_mut(recipe.result).recipes;
            match recipes.iter_mut().find(|other| other.resembles(&recipe)) {
                Some(other) => {
                    // The shape's letters still hold if the slots come in the same order.
                    let is_in_order = other
                        .default_inputs()
                        .zip(&recipe.slots)
                        .all(|(item, slot)| slot.options.contains(&item));
                    *other = Recipe {
                        shape: other.shape.take().filter(|_| is_in_order),
                        ..recipe
                    };
                }
                None => recipes.push(recipe),
            }
        }
    }
    for item in pack.items() {
        let data = pack.data_mut(item);
        data.recipes.sort_by_key(|recipe| recipe.station);
        data.default = (!data.recipes.is_empty()).then_some(0);
    }
    Ok(())
}

fn read_recipe(pack: &Pack, line: &str, station: Station) -> Result<Recipe, PackError> {
    let (recipe, shape) = line
        .split_once(" @ ")
        .map_or((line, None), |(recipe, shape)| (recipe, Some(shape)));
    let (result, inputs) = recipe
        .split_once('=')
        .ok_or_else(|| mistake(line, "expected result = ingredients"))?;
    let (makes, result) = counted(result, line)?;
    let slot = |input| {
        let (count, names) = counted(input, line)?;
        let options = members(pack, names)?;
        if options.is_empty() {
            Err(mistake(line, "an ingredient is missing"))
        } else {
            Ok(Slot { count, options })
        }
    };
    let slots = inputs.split('+').map(slot).collect::<Result<_, _>>()?;
    let mut recipe = Recipe::new(known(pack, result)?, makes, station, slots);
    recipe.shape = shape.map(Arc::from);
    recipe.settle_copying();
    Ok(recipe)
}
