//! Autocomplete for lists of items and of recipes.

use crate::command::{Args, Context};
use crate::commands::packs;
use crate::craft::list::entries;
use crate::reply::{Choice, MENU_CHOICES};
use crate::text::name_key;

/// What is offered before anything is typed.
const FAVOURITES: [&str; 10] =
    ["bookshelf", "hopper", "piston", "observer", "repeater", "lantern", "chest", "rail", "beacon", "enchanting_table"];

/// A suggestion replaces all that was typed, so one that cannot hold it all is not offered.
pub fn suggest_items(context: &mut Context, _: &Args, typed: &str) -> Vec<Choice> {
    let Ok((pack, _)) = packs::in_force_or_built_in(context) else { return Vec::new() };
    let candidates = |name: &str| {
        if name.is_empty() {
            FAVOURITES.iter().filter_map(|id| pack.item(id)).collect()
        } else {
            pack.completions(name)
        }
    };
    pack.complete_list(typed, MENU_CHOICES, candidates).into_iter().map(|list| Choice::new(&list, &list)).collect()
}

pub fn suggest_recipes(context: &mut Context, args: &Args, typed: &str) -> Vec<Choice> {
    let Ok((pack, _)) = packs::in_force_or_built_in(context) else { return Vec::new() };
    let (earlier, last) = typed.split_at(entries(typed).pop().map_or(0, |span| span.start));
    let planned = super::Request::read(context, args)
        .ok()
        .filter(|request| std::sync::Arc::ptr_eq(&request.pack, &pack))
        .and_then(|request| Some((pack.plan(&request.order).ok()?, request.order)));
    let mut uses: Vec<String> = planned
        .iter()
        .flat_map(|(plan, order)| super::menu::switches(&pack, order, plan))
        .map(|choice| choice.value)
        .collect();
    if let Some(found) = pack.recognise(last.split('=').next().unwrap_or_default()) {
        uses.extend(pack.ways(found.item, None).into_iter().map(|way| format!("{}={}", pack.id(found.item), way.key)));
    }
    uses.iter()
        .filter(|text| name_key(text).contains(&name_key(last)))
        .map(|text| format!("{earlier}{text}"))
        .map(|text| Choice::new(&text, &text))
        .collect()
}
