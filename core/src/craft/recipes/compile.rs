//! Builds a pack from its three text files.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::choice::choose;
use super::defaults::settle_defaults;
use super::pack::Pack;
use super::recipe::{Recipe, Slot};
use super::stonecutter::complete_cuts;
use crate::craft::game::IdPattern;
use crate::craft::names::{Match, name_from_id};
use crate::craft::{Item, Station};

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

/// A mistake in a pack's files.
#[derive(Debug, thiserror::Error)]
#[error("in the recipe pack, at \"{place}\": {problem}")]
pub struct PackError {
    place: String,
    problem: String,
}

fn mistake(place: &str, problem: impl ToString) -> PackError {
    PackError {
        place: place.into(),
        problem: problem.to_string(),
    }
}

#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields)]
struct Rules {
    raw: Vec<String>,
    prefer: Vec<String>,
    cut: Vec<String>,
    never_cut: Vec<String>,
    returns: BTreeMap<String, String>,
    defaults: BTreeMap<String, String>,
    each: BTreeMap<String, Vec<String>>,
    tags: BTreeMap<String, Vec<String>>,
    recipes: BTreeMap<Station, Vec<String>>,
    aliases: BTreeMap<String, String>,
    assumed: BTreeMap<String, String>,
}

impl Rules {
    /// The line once for each combination of the lists that it names.
    fn repeated(&self, line: &str) -> Vec<String> {
        self.each
            .iter()
            .fold(vec![line.to_owned()], |lines, (name, words)| {
                let first = format!("{{{name}}}");
                let second = format!("{{{name}.2}}");
                if !line.contains(&first) {
                    return lines;
                }
                let fill = |line: &String, word: &String| {
                    let (a, b) = word.split_once('/').unwrap_or((word, word));
                    line.replace(&first, a).replace(&second, b)
                };
                lines
                    .iter()
                    .flat_map(|line| words.iter().map(|word| fill(line, word)))
                    .collect()
            })
    }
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
        read_tags(&mut pack, &rules)?;
        pack.preferred = members(&pack, &rules.prefer.join("|"))?;
        read_recipes(&mut pack, source.grid, &rules)?;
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
        for line in rules.repeated(&format!("{name} {}", names.join("|"))) {
            let (name, names) = line.split_once(' ').unwrap_or_default();
            let members = members(pack, names)?;
            pack.tags.entry(name.into()).or_default().extend(members);
        }
    }
    Ok(())
}

fn read_names(pack: &mut Pack, rules: &Rules) -> Result<(), PackError> {
    for (name, id) in &rules.aliases {
        let item = known(pack, id)?;
        pack.old_ids.insert(name.clone(), item);
        pack.names.add_name(name, Match::Name, item);
    }
    for (name, id) in &rules.assumed {
        let item = known(pack, id)?;
        pack.names.add_name(name, Match::Assumed, item);
    }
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

fn read_recipes(pack: &mut Pack, grid: &str, rules: &Rules) -> Result<(), PackError> {
    for line in data_lines(grid) {
        let mut recipe = read_recipe(pack, line, Station::CraftingTable)?;
        for slot in &mut recipe.slots {
            slot.options.sort_by_key(|&option| pack.preference(option));
        }
        pack.data_mut(recipe.result).recipes.push(recipe);
    }
    for (&station, lines) in &rules.recipes {
        for line in lines.iter().flat_map(|line| rules.repeated(line)) {
            let recipe = read_recipe(pack, &line, station)?;
            let recipes = &mut pack.data_mut(recipe.result).recipes;
            match recipes.iter_mut().find(|other| other.resembles(&recipe)) {
                Some(other) => *other = recipe,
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
    let (result, inputs) = line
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
    Ok(Recipe {
        result: known(pack, result)?,
        makes,
        station,
        slots: inputs.split('+').map(slot).collect::<Result<_, _>>()?,
        is_added: false,
    })
}

fn known(pack: &Pack, id: &str) -> Result<Item, PackError> {
    pack.item(id)
        .ok_or_else(|| mistake(id, "no item has this id"))
}

/// The items that ids, `#tags` and `*` patterns between bars stand for, each once.
fn members(pack: &Pack, names: &str) -> Result<Vec<Item>, PackError> {
    let mut members = Vec::new();
    for name in names.split('|').filter(|name| !name.is_empty()) {
        let found = if let Some(tag) = name.strip_prefix('#') {
            pack.tags.get(tag).cloned().unwrap_or_default()
        } else if name.contains('*') {
            let pattern = IdPattern(name.into());
            pack.items()
                .filter(|&item| pattern.matches(pack.id(item)))
                .collect()
        } else {
            vec![known(pack, name)?]
        };
        if found.is_empty() {
            return Err(mistake(name, "it matches no item"));
        }
        for item in found {
            if !members.contains(&item) {
                members.push(item);
            }
        }
    }
    Ok(members)
}

fn count(text: &str, line: &str) -> Result<u64, PackError> {
    text.parse()
        .ok()
        .filter(|&count| count > 0)
        .ok_or_else(|| mistake(line, "expected a count above 0"))
}

fn counted<'a>(text: &'a str, line: &str) -> Result<(u64, &'a str), PackError> {
    match text.trim().split_once(' ') {
        Some((number, name)) => Ok((count(number, line)?, name.trim())),
        None => Ok((1, text.trim())),
    }
}
