//! Choosing among an item's recipes, by ingredient or station: `stick=bamboo`.

use super::recipe::{Recipe, Slot, Station};
use super::{Error, Item, Misread, Pack, list};
use crate::text::{joined, name_key, quoted};

/// A slot with more alternatives than this takes a kind of thing, such as any planks.
const FEW_ALTERNATIVES: usize = 3;

/// One of an item's recipes, and which alternatives to put in its slots.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecipeChoice {
    pub(super) recipe: usize,
    pub(super) preferred: Vec<Item>,
}

/// A way to make an item, as it is offered to people.
pub struct Way {
    pub choice: RecipeChoice,
    /// What `use:` takes for it.
    pub key: String,
    /// `from Bamboo`, `in a Blast Furnace`.
    pub label: String,
}

impl Pack {
    /// Reads `stick=bamboo, iron_ingot=blast_furnace`. `leather=raw` chooses no recipe.
    pub(crate) fn read_choices(&self, text: &str) -> Result<Vec<(Item, Option<RecipeChoice>)>, Misread> {
        let mut choices = Vec::new();
        for span in list::entries(text).into_iter().filter(|span| !span.is_empty()) {
            let entry = &text[span.clone()];
            let read = || {
                let shape = || {
                    Error::Recipe(format!(
                        "{} should name an item and its ingredient or station, as in stick=bamboo.",
                        quoted(entry)
                    ))
                };
                let (name, words) = ["=", "＝", " from ", " in ", " with ", "->"]
                    .iter()
                    .find_map(|link| entry.split_once(link))
                    .ok_or_else(shape)?;
                let item = self.find(name)?.item;
                Ok((item, (name_key(words) != "raw").then(|| self.choose_recipe(item, words)).transpose()?))
            };
            choices.push(read().map_err(|error| Misread { error, span: span.clone() })?);
        }
        Ok(choices)
    }

    /// The recipe that has every one of the ingredients and stations between `+` signs.
    pub(super) fn choose_recipe(&self, item: Item, words: &str) -> Result<RecipeChoice, Error> {
        self.matching_recipe(item, words).ok_or_else(|| {
            let ways =
                joined(self.ways(item, None).iter().take(25).map(|way| format!("{}={}", self.id(item), way.key)), ", ");
            Error::Recipe(match ways.as_str() {
                "" => format!("{} has no recipe: it is gathered.", self.name(item)),
                _ => format!("{} has no recipe with {}. Its recipes: {ways}.", self.name(item), quoted(words)),
            })
        })
    }

    fn matching_recipe(&self, item: Item, words: &str) -> Option<RecipeChoice> {
        let entry = self.entry(item);
        let terms: Vec<(String, Option<Item>)> = words
            .split('+')
            .map(|word| (name_key(word.trim().trim_start_matches("a ")), self.recognise(word).map(|found| found.item)))
            .collect();
        entry.default.into_iter().chain(0..entry.recipes.len()).find_map(|index| {
            let recipe = &entry.recipes[index];
            let options = || recipe.slots.iter().flat_map(|slot| &slot.options).copied();
            let mut preferred = Vec::new();
            for (key, named) in &terms {
                if !recipe.station.words().ids.iter().any(|id| name_key(id) == *key) {
                    let of_that_kind = |&option: &Item| {
                        self.id(option)
                            .rsplit('_')
                            .next()
                            .is_some_and(|kind| kind.trim_end_matches('s') == key.trim_end_matches('s'))
                    };
                    preferred.push(match named {
                        Some(named) => options().find(|option| option == named)?,
                        None => options().find(of_that_kind)?,
                    });
                }
            }
            preferred.retain(|item| recipe.default_inputs().all(|default| default != *item));
            Some(RecipeChoice { recipe: index, preferred })
        })
    }

    /// The shortest words that choose exactly this.
    pub(crate) fn choice_key(&self, item: Item, choice: &RecipeChoice) -> String {
        let recipes = &self.entry(item).recipes;
        let recipe = &recipes[choice.recipe];
        let station = recipe.station.words().ids[0];
        let inputs: Vec<&str> = recipe.slots.iter().map(|slot| self.id(slot.pick(&choice.preferred))).collect();
        let everything = format!("{}+{station}", inputs.join("+"));
        let elsewhere =
            |other: &Recipe| other.station != recipe.station && other.default_inputs().eq(recipe.default_inputs());
        let station_tells =
            self.entry(item).default.is_some() && (recipe.station >= Station::Axe || recipes.iter().any(elsewhere));
        let short = station_tells.then_some(station).into_iter().chain(inputs.iter().copied()).map(String::from);
        let mut keys = short.chain([inputs.join("+")]);
        keys.find(|key| self.matching_recipe(item, key).as_ref() == Some(choice)).unwrap_or(everything)
    }

    /// Each recipe of an item, and each of the few alternatives of its slots. Kinds of wood are not among them.
    pub(crate) fn ways(&self, item: Item, except: Option<&RecipeChoice>) -> Vec<Way> {
        let mut ways = Vec::new();
        for (index, recipe) in self.entry(item).recipes.iter().enumerate().take(50) {
            let few = recipe.slots.iter().filter(|slot| {
                slot.options.len() <= FEW_ALTERNATIVES && !self.id(slot.pick(&[])).starts_with("bamboo")
            });
            let alternatives = few.flat_map(|slot| &slot.options[1..]).map(|&option| vec![option]);
            for preferred in [Vec::new()].into_iter().chain(alternatives) {
                let choice = RecipeChoice { recipe: index, preferred };
                if except != Some(&choice) {
                    let key = self.choice_key(item, &choice);
                    ways.push(Way { label: self.way_label(recipe, &choice, &key), key, choice });
                }
            }
        }
        ways
    }

    fn way_label(&self, recipe: &Recipe, choice: &RecipeChoice, key: &str) -> String {
        let named = |word: &str| key.split('+').any(|part| part == word);
        let slots = recipe.slots.iter().filter(|slot| named(self.id(slot.pick(&choice.preferred))));
        let inputs = joined(slots.map(|slot| self.slot_name(slot, slot.pick(&choice.preferred))), ", ");
        let words = recipe.station.words();
        match (inputs.as_str(), named(words.ids[0])) {
            ("", _) => words.place.into(),
            (_, false) => format!("from {inputs}"),
            (_, true) => format!("from {inputs} {}", words.place),
        }
    }

    /// "Planks" for a slot that takes any, and otherwise the name of what is in it.
    fn slot_name(&self, slot: &Slot, picked: Item) -> &str {
        let last_word = |item: Item| self.name(item).rsplit(' ').next().unwrap_or_default();
        let any_kind = slot.options.len() > FEW_ALTERNATIVES
            && slot.options.iter().all(|&option| last_word(option) == last_word(picked));
        if any_kind { last_word(picked) } else { self.name(picked) }
    }

    pub(crate) fn default_choice(&self, item: Item) -> Option<RecipeChoice> {
        self.entry(item).default.map(|recipe| RecipeChoice { recipe, preferred: Vec::new() })
    }
}
