//! How things are to be made: `stick=bamboo, iron_ingot=blast_furnace`, the wood and the fuel.

use tablewright_text::i18n::{Text, msg};
use tablewright_text::list::entry_spans;
use tablewright_text::{length, name_key, nearest};

use super::entry::Reader;
use super::search::read_item;
use crate::error::Mending;
use crate::recipes::{RecipeChoice, choice};
use crate::{Item, Pack, ReadError};

/// What may stand between an item and its ingredient or station.
const LINKS: [&str; 6] = ["=", "＝", " from ", " in ", " with ", "->"];

/// Each item with its recipe. `leather=raw` chooses none.
pub(crate) fn read_choices(
    reader: Reader,
    text: &str,
) -> Result<Vec<(Item, Option<RecipeChoice>)>, ReadError> {
    let spans = entry_spans(text)
        .into_iter()
        .filter(|span| !span.is_empty());
    spans
        .map(|span| read_choice(reader, &text[span.clone()]).map_err(|error| error.at(&span)))
        .collect()
}

fn read_choice(reader: Reader, entry: &str) -> Result<(Item, Option<RecipeChoice>), ReadError> {
    let pack = reader.pack;
    let Some((name, words)) = LINKS.iter().find_map(|link| entry.split_once(link)) else {
        return Err(ReadError::recipe(msg!(
            "craft-choice-incomplete",
            typed = Text::quoted(entry)
        )));
    };
    let item = read_item(reader, name).map_err(|mut error| {
        for mending in &mut error.mendings {
            mending.text += &format!("={words}");
        }
        error
    })?;
    if name_key(words) == choice::RAW {
        return Ok((item, None));
    }
    let mut chosen = choice::choose(pack, item, words)?;
    if reader.wood.is_some() {
        // Oak that is asked for by name stays, whatever the wood for the rest.
        let named = words.split('+').filter_map(|word| pack.recognise(word));
        let oak = named.filter(|found| !found.assumed && pack.is_usual_wood(found.item));
        chosen.preferred.extend(oak.map(|found| found.item));
    }
    Ok((item, Some(chosen)))
}

/// The start of the ids of a wood's items, from `spruce`, `dark oak logs` or `birch wood`.
pub(crate) fn read_wood(pack: &Pack, text: &str) -> Result<String, ReadError> {
    let woods = pack.woods();
    let words = pack.names.words(text);
    let is_called = |wood: &&str| {
        let own = pack
            .names
            .words(wood.rsplit(':').next().unwrap_or(wood))
            .concat();
        let is_its_item = || {
            let found = pack.recognise(text);
            found.is_some_and(|found| pack.id(found.item).starts_with(&format!("{wood}_")))
        };
        *wood == text || own == words.concat() || is_its_item()
    };
    // Other languages have the wood's name in that of its planks, of which the shortest is meant.
    let is_translated = || {
        let items = pack
            .translated_completions(text)
            .into_iter()
            .filter(|_| length(text) > 2);
        let ending = pack.game.woods.0.trim_start_matches('*');
        items
            .into_iter()
            .find_map(|item| pack.id(item).strip_suffix(ending))
    };
    if let Some(wood) = woods.iter().copied().find(is_called).or_else(is_translated) {
        return Ok(wood.into());
    }
    if woods.is_empty() {
        return Err(ReadError::item(msg!("craft-no-woods")));
    }
    let spoken = |wood: &str| wood.replace('_', " ");
    let near = nearest(
        text,
        woods.iter().map(|wood| (name_key(wood), spoken(wood))),
        2,
    );
    let all = Text::or(woods.iter().map(|wood| spoken(wood)));
    let error = ReadError::item(msg!(
        "craft-no-such-wood",
        typed = Text::quoted(text),
        woods = all
    ));
    Err(error.mended_by(near.into_iter().map(Mending::to)))
}

pub(crate) fn read_fuel(reader: Reader, text: &str) -> Result<Item, ReadError> {
    let pack = reader.pack;
    let fuels = &pack.game.fuel;
    if fuels.usual.is_empty() {
        return Err(ReadError::item(msg!("craft-no-fuels")));
    }
    let item = read_item(reader, text)?;
    match fuels.to_smelt(pack.id(item), 1) {
        Some(_) => Ok(item),
        None => Err(ReadError::item(msg!(
            "craft-not-a-fuel",
            item = pack.name(item)
        ))),
    }
}
