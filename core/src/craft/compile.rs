//! Builds a pack from its three text files.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::recipe::{Recipe, Slot, Station};
use super::{Item, Pack};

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
    PackError { place: place.into(), problem: problem.to_string() }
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
        self.each.iter().fold(vec![line.to_owned()], |lines, (name, words)| {
            let (first, second) = (format!("{{{name}}}"), format!("{{{name}.2}}"));
            if !line.contains(&first) {
                return lines;
            }
            let fill = |line: &String, word: &String| {
                let (a, b) = word.split_once('/').unwrap_or((word, word));
                line.replace(&first, a).replace(&second, b)
            };
            lines.iter().flat_map(|line| words.iter().map(|word| fill(line, word))).collect()
        })
    }
}

fn data_lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'))
}

impl Pack {
    /// Reads a pack.
    ///
    /// # Errors
    /// At the first line that is malformed or names an unknown item.
    pub fn compile(source: &PackSource) -> Result<Self, PackError> {
        let rules: Rules = toml::from_str(source.rules).map_err(|error| mistake("rules", error))?;
        let mut pack = Self::default();
        pack.read_items(source.items)?;
        for (name, members) in &rules.tags {
            for line in rules.repeated(&format!("{name} {}", members.join("|"))) {
                let (name, members) = line.split_once(' ').unwrap_or_default();
                let members = pack.members(members)?;
                pack.tags.entry(name.into()).or_default().extend(members);
            }
        }
        pack.preferred = pack.members(&rules.prefer.join("|"))?;
        pack.read_recipes(source.grid, &rules)?;
        pack.complete_cuts(&pack.members(&rules.cut.join("|"))?, &pack.members(&rules.never_cut.join("|"))?);
        for (full, empty) in &rules.returns {
            let (full, empty) = (pack.known(full)?, pack.known(empty)?);
            pack.entries[full.index()].container = Some(empty);
        }

        let named = |table: &BTreeMap<String, String>| {
            table.iter().map(|(name, id)| Ok((name.clone(), pack.known(id)?))).collect::<Result<Vec<_>, PackError>>()
        };
        let (aliases, assumed) = (named(&rules.aliases)?, named(&rules.assumed)?);
        pack.old_ids = aliases.iter().cloned().collect();
        pack.index_names(aliases, assumed);

        for (id, words) in &rules.defaults {
            let item = pack.known(id)?;
            let choice = pack.choose_recipe(item, words).map_err(|error| mistake(id, error))?;
            pack.entries[item.index()].default = Some(choice.recipe);
        }
        for item in pack.members(&rules.raw.join("|"))? {
            let entry = &mut pack.entries[item.index()];
            (entry.default, entry.is_always_raw) = (None, true);
        }
        match pack.settle_defaults() {
            Some(item) => {
                Err(mistake(pack.id(item), "its default recipe needs itself: list it under raw, prefer or defaults"))
            }
            None => Ok(pack),
        }
    }

    fn read_items(&mut self, text: &str) -> Result<(), PackError> {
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
            self.add_item(id, if uses[name] > 1 { super::names::name_from_id(id) } else { name.into() }, stack);
        }
        Ok(())
    }

    fn read_recipes(&mut self, grid: &str, rules: &Rules) -> Result<(), PackError> {
        for line in data_lines(grid) {
            let mut recipe = self.recipe(line, Station::CraftingTable)?;
            recipe.slots.iter_mut().for_each(|slot| slot.options.sort_by_key(|&option| self.preference(option)));
            self.entries[recipe.result.index()].recipes.push(recipe);
        }
        for (&station, lines) in &rules.recipes {
            for line in lines.iter().flat_map(|line| rules.repeated(line)) {
                let recipe = self.recipe(&line, station)?;
                let recipes = &mut self.entries[recipe.result.index()].recipes;
                match recipes.iter_mut().find(|other| other.resembles(&recipe)) {
                    Some(other) => *other = recipe,
                    None => recipes.push(recipe),
                }
            }
        }
        for entry in &mut self.entries {
            entry.recipes.sort_by_key(|recipe| recipe.station);
            entry.default = (!entry.recipes.is_empty()).then_some(0);
        }
        Ok(())
    }

    fn recipe(&self, line: &str, station: Station) -> Result<Recipe, PackError> {
        let (result, inputs) = line.split_once('=').ok_or_else(|| mistake(line, "expected result = ingredients"))?;
        let (makes, result) = counted(result, line)?;
        let slot = |input| {
            let (count, names) = counted(input, line)?;
            let options = self.members(names)?;
            if options.is_empty() {
                Err(mistake(line, "an ingredient is missing"))
            } else {
                Ok(Slot { count, options })
            }
        };
        Ok(Recipe {
            result: self.known(result)?,
            makes,
            station,
            slots: inputs.split('+').map(slot).collect::<Result<_, _>>()?,
            is_added: false,
        })
    }

    fn known(&self, id: &str) -> Result<Item, PackError> {
        self.item(id).ok_or_else(|| mistake(id, "no item has this id"))
    }

    /// The items that ids, `#tags` and `*` patterns between bars stand for, each once.
    fn members(&self, names: &str) -> Result<Vec<Item>, PackError> {
        let mut members = Vec::new();
        for name in names.split('|').filter(|name| !name.is_empty()) {
            let found = if let Some(tag) = name.strip_prefix('#') {
                self.tags.get(tag).cloned().unwrap_or_default()
            } else if let Some((start, end)) = name.split_once('*') {
                self.items().filter(|&item| self.id(item).starts_with(start) && self.id(item).ends_with(end)).collect()
            } else {
                vec![self.known(name)?]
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
}

fn count(text: &str, line: &str) -> Result<u64, PackError> {
    text.parse().ok().filter(|&count| count > 0).ok_or_else(|| mistake(line, "expected a count above 0"))
}

fn counted<'a>(text: &'a str, line: &str) -> Result<(u64, &'a str), PackError> {
    match text.trim().split_once(' ') {
        Some((number, name)) => Ok((count(number, line)?, name.trim())),
        None => Ok((1, text.trim())),
    }
}
