//! Choosing among an item's recipes, by ingredient or station: `stick=bamboo`.

use itertools::Itertools;
use tablewright_text::i18n::{Text, msg};
use tablewright_text::name_key;

use super::pack::{Found, Pack};
use super::recipe::{Recipe, RecipeChoice, Slot};
use crate::{Item, ReadError};

/// The word that chooses no recipe, so that the item is gathered.
pub const RAW: &str = "raw";
/// A slot with more alternatives than this takes a kind of thing, such as any planks.
const FEW_ALTERNATIVES: usize = 3;
const MOST_RECIPES_OFFERED: usize = 50;
const MOST_RECIPES_LISTED: usize = 25;

/// A recipe for an item, as it is offered to people.
pub struct RecipeOption {
    pub choice: RecipeChoice,
    /// What `use:` takes for it.
    pub key: String,
    /// The names of the ingredients that tell it from the others.
    pub ingredients: Vec<String>,
    /// Its station tells it from the others.
    pub names_station: bool,
}

/// The recipe that has every one of the ingredients and stations between `+` signs.
pub fn choose(pack: &Pack, item: Item, words: &str) -> Result<RecipeChoice, ReadError> {
    if let Some(choice) = matching(pack, item, words) {
        return Ok(choice);
    }
    let options = options(pack, item);
    if options.is_empty() {
        return Err(ReadError::recipe(msg!(
            "craft-no-recipe",
            item = pack.name(item)
        )));
    }
    let keys = options
        .iter()
        .take(MOST_RECIPES_LISTED)
        .map(|option| written(pack, item, &option.key));
    Err(ReadError::recipe(msg!(
        "craft-no-such-recipe",
        item = pack.name(item),
        typed = Text::quoted(words),
        recipes = Text::list(keys)
    )))
}

/// A choice as `use:` takes it, given its key.
pub fn written(pack: &Pack, item: Item, key: &str) -> String {
    format!("{}={key}", pack.id(item))
}

/// The item of a choice that is written for `use:`.
pub fn written_item(choice: &str) -> &str {
    choice.split_once('=').map_or(choice, |(item, _)| item)
}

pub fn is_written_raw(choice: &str) -> bool {
    choice.rsplit('=').next() == Some(RAW)
}

/// Whether this [`name_key`] is a word for the recipe's station.
fn is_made_at(pack: &Pack, recipe: &Recipe, key: &str) -> bool {
    match &recipe.place {
        Some(place) => name_key(place) == key,
        None => pack.game.is_station_called(recipe.station, key),
    }
}

/// What `use:` calls the recipe's station.
fn station_word(recipe: &Recipe) -> String {
    recipe
        .place
        .as_deref()
        .map_or_else(|| recipe.station.id().into(), name_key)
}

fn matching(pack: &Pack, item: Item, words: &str) -> Option<RecipeChoice> {
    let data = pack.data(item);
    // A number last tells apart the recipes that the words do not.
    let numbered = words
        .rsplit_once('+')
        .and_then(|(words, number)| Some((words, number.trim().parse::<usize>().ok()?)));
    let (words, number) = numbered.unwrap_or((words, 1));
    let terms: Vec<(String, Option<Found>)> = words
        .split('+')
        .map(|word| {
            (
                name_key(word.trim().trim_start_matches("a ")),
                pack.recognise(word),
            )
        })
        .collect();
    let is_of_kind = |option: Item, kind: &str| {
        pack.id(option)
            .rsplit('_')
            .next()
            .is_some_and(|last| last.trim_end_matches('s') == kind.trim_end_matches('s'))
    };
    data.default
        .into_iter()
        .chain((0..data.recipes.len()).filter(|&index| Some(index) != data.default))
        .filter_map(|index| {
            let recipe = &data.recipes[index];
            let mut preferred = Vec::new();
            for (key, named) in terms.iter().filter(|(key, named)| {
                // A station is an item too, whose name is known in every language.
                !is_made_at(pack, recipe, key)
                    && named.is_none_or(|named| pack.id(named.item) != recipe.station.id())
            }) {
                let mut options = recipe.slots.iter().flat_map(|slot| &slot.options).copied();
                preferred.push(options.find(|&option| {
                    named.is_some_and(|named| named.item == option)
                        || (named.is_none_or(|named| named.assumed) && is_of_kind(option, key))
                })?);
            }
            preferred.retain(|item| !recipe.default_inputs().contains(item));
            Some(RecipeChoice {
                recipe: index,
                preferred,
            })
        })
        .nth(number.checked_sub(1)?)
}

/// The shortest words that choose exactly this recipe.
pub fn key(pack: &Pack, item: Item, choice: &RecipeChoice) -> String {
    let data = pack.data(item);
    let recipe = &data.recipes[choice.recipe];
    let station = &station_word(recipe)[..];
    let inputs: Vec<&str> = recipe
        .slots
        .iter()
        .map(|slot| pack.id(slot.pick(&choice.preferred)))
        .collect();
    let all_inputs = inputs.join("+");
    let is_same_elsewhere = |other: &Recipe| {
        (other.station, &other.place) != (recipe.station, &recipe.place)
            && other.default_inputs().eq(recipe.default_inputs())
    };
    let station_tells = data.default.is_some()
        && (pack.game.names_its_recipes(recipe.station)
            || data.recipes.iter().any(is_same_elsewhere));
    let mut keys = station_tells
        .then_some(station)
        .into_iter()
        .chain(inputs)
        .chain([all_inputs.as_str()]);
    let chooses = |key: &str| matching(pack, item, key).as_ref() == Some(choice);
    keys.find(|key| chooses(key))
        .map(String::from)
        .unwrap_or_else(|| {
            let with_station = format!("{all_inputs}+{station}");
            let numbered = (2..=data.recipes.len().min(MOST_RECIPES_OFFERED))
                .map(|number| format!("{all_inputs}+{number}"));
            let mut longer = [with_station.clone()].into_iter().chain(numbered);
            longer.find(|key| chooses(key)).unwrap_or(with_station)
        })
}

/// Each recipe of an item, and each of the few alternatives of its slots. Kinds of wood are not
/// among them.
pub fn options(pack: &Pack, item: Item) -> Vec<RecipeOption> {
    let has_few = |slot: &&Slot| {
        slot.options.len() <= FEW_ALTERNATIVES
            && !pack.game.wood_kinds.matches(pack.id(slot.pick(&[])))
    };
    let mut options = Vec::new();
    for (index, recipe) in pack
        .data(item)
        .recipes
        .iter()
        .enumerate()
        .take(MOST_RECIPES_OFFERED)
    {
        options.push(describe(pack, recipe, RecipeChoice::plain(index)));
        for &alternative in recipe
            .slots
            .iter()
            .filter(has_few)
            .flat_map(|slot| &slot.options[1..])
        {
            options.push(describe(
                pack,
                recipe,
                RecipeChoice {
                    recipe: index,
                    preferred: vec![alternative],
                },
            ));
        }
    }
    options
}

fn describe(pack: &Pack, recipe: &Recipe, choice: RecipeChoice) -> RecipeOption {
    let key = key(pack, recipe.result, &choice);
    let is_in_key = |word: &str| key.split('+').contains(&word);
    let mut ingredients = Vec::new();
    for slot in &recipe.slots {
        let picked = slot.pick(&choice.preferred);
        if is_in_key(pack.id(picked)) {
            ingredients.push(slot_name(pack, slot, picked).to_owned());
        }
    }
    let names_station = ingredients.is_empty() || is_in_key(&station_word(recipe));
    RecipeOption {
        choice,
        key,
        ingredients,
        names_station,
    }
}

/// "Planks" for a slot that takes any, and otherwise the name of what is in it.
pub fn slot_name<'a>(pack: &'a Pack, slot: &Slot, picked: Item) -> &'a str {
    let last_word = |item: Item| pack.name(item).rsplit(' ').next().unwrap_or_default();
    let takes_any = slot.options.len() > FEW_ALTERNATIVES
        && slot
            .options
            .iter()
            .all(|&option| last_word(option) == last_word(picked));
    if takes_any {
        last_word(picked)
    } else {
        pack.name(picked)
    }
}
