//! Choices of recipe: `stick=bamboo, iron_ingot=blast_furnace`.

use super::list::entry_spans;
use super::search::why_unknown;
use crate::craft::recipes::{RecipeChoice, choice};
use crate::craft::{Item, Pack, ReadError};
use crate::i18n::{Text, msg};
use crate::text::name_key;

/// What may stand between an item and its ingredient or station.
const LINKS: [&str; 6] = ["=", "＝", " from ", " in ", " with ", "->"];

/// Each item with its recipe. `leather=raw` chooses none.
pub(crate) fn read_choices(
    pack: &Pack,
    text: &str,
) -> Result<Vec<(Item, Option<RecipeChoice>)>, ReadError> {
    let spans = entry_spans(text)
        .into_iter()
        .filter(|span| !span.is_empty());
    spans
        .map(|span| read_choice(pack, &text[span.clone()]).map_err(|error| error.at(&span)))
        .collect()
}

fn read_choice(pack: &Pack, entry: &str) -> Result<(Item, Option<RecipeChoice>), ReadError> {
    let Some((name, words)) = LINKS.iter().find_map(|link| entry.split_once(link)) else {
        return Err(ReadError::recipe(msg!(
            "craft-choice-incomplete",
            typed = Text::quoted(entry)
        )));
    };
    let item = pack
        .recognise(name)
        .ok_or_else(|| why_unknown(pack, name))?
        .item;
    if name_key(words) == choice::RAW {
        return Ok((item, None));
    }
    Ok((item, Some(choice::choose(pack, item, words)?)))
}
