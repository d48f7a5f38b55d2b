//! The conditions on which Forge, NeoForge and Fabric load a recipe.

use std::collections::HashSet;

use serde_json::Value;

use crate::import::skip::Skip;

pub(super) const KEYS: [&str; 4] = [
    "conditions",
    "forge:conditions",
    "neoforge:conditions",
    "fabric:load_conditions",
];
const ALWAYS_LOADED: [&str; 4] = ["minecraft", "forge", "neoforge", "fabric"];

/// The ids of the mods that count as loaded.
pub(super) type Mods = HashSet<String>;

/// Passes if the recipe has no conditions, or if they are known to hold.
pub(super) fn check(recipe: &Value, mods: &Mods) -> Result<(), Skip> {
    let lists = KEYS.iter().filter_map(|key| recipe.get(key));
    match all(lists.map(|list| holds(list, mods))) {
        Some(true) => Ok(()),
        _ => Err(Skip::Conditional),
    }
}

/// `None` if only the running game could tell, as for a mod's own settings.
fn holds(condition: &Value, mods: &Mods) -> Option<bool> {
    let fields = match condition {
        Value::Array(conditions) => {
            return all(conditions.iter().map(|condition| holds(condition, mods)));
        }
        Value::String(id) => {
            return Some(mods.contains(id) || ALWAYS_LOADED.contains(&id.as_str()));
        }
        other => other.as_object()?,
    };
    let kind = fields.get("type").or(fields.get("condition"))?.as_str()?;
    let (loader, kind) = kind.split_once(':')?;
    match ALWAYS_LOADED.contains(&loader).then_some(kind)? {
        "true" | "always" => Some(true),
        "false" | "never" => Some(false),
        // A recipe whose tag is empty is skipped in any case.
        "tag_empty" => Some(false),
        "tags_populated" | "item_tags_populated" => Some(true),
        "mod_loaded" => holds(fields.get("modid")?, mods),
        "not" => holds(fields.get("value")?, mods).map(|holds| !holds),
        "and" | "all_mods_loaded" => holds(fields.get("values")?, mods),
        "or" | "any_mods_loaded" => {
            let failures = fields
                .get("values")?
                .as_array()?
                .iter()
                .map(|condition| Some(!holds(condition, mods)?));
            all(failures).map(|all_fail| !all_fail)
        }
        _ => None,
    }
}

/// One that fails decides, even beside one that is unknown.
fn all(answers: impl Iterator<Item = Option<bool>>) -> Option<bool> {
    let mut result = Some(true);
    for answer in answers {
        if answer == Some(false) {
            return answer;
        }
        result = result.and(answer);
    }
    result
}
