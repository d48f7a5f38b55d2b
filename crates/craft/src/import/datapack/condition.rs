//! The conditions on which Forge, NeoForge and Fabric load a recipe.

use std::collections::HashSet;

use serde_json::Value;

use crate::import::skip::Skip;

pub(super) const KEYS: [&str; 6] = [
    "condition",
    "conditions",
    "forge:condition",
    "forge:conditions",
    "neoforge:conditions",
    "fabric:load_conditions",
];
const ALWAYS_LOADED: [&str; 4] = ["minecraft", "forge", "neoforge", "fabric"];

/// The ids of the mods that count as loaded.
pub(super) type Mods = HashSet<String>;

/// Passes if the recipe or overlay has no conditions, or if they are known to hold. `namespace` is the recipe's.
pub(super) fn check(recipe: &Value, mods: &Mods, namespace: &str) -> Result<(), Skip> {
    let lists = KEYS.iter().filter_map(|key| recipe.get(key));
    match all(lists.map(|list| holds(list, mods, namespace))) {
        Some(true) => Ok(()),
        _ => Err(Skip::Conditional),
    }
}

/// `None` if only the running game could tell.
fn holds(condition: &Value, mods: &Mods, namespace: &str) -> Option<bool> {
    let holds = |condition: &Value| holds(condition, mods, namespace);
    let fields = match condition {
        Value::Array(conditions) => {
            return all(conditions.iter().map(&holds));
        }
        Value::String(id) => {
            return Some(mods.contains(id) || ALWAYS_LOADED.contains(&id.as_str()));
        }
        other => other.as_object()?,
    };
    let kind = fields.get("type").or(fields.get("condition"))?.as_str()?;
    let (loader, kind) = kind.split_once(':')?;
    let is_own = !ALWAYS_LOADED.contains(&loader) && (loader == namespace || mods.contains(loader));
    match kind {
        "true" | "always" => Some(true),
        "false" | "never" => Some(false),
        // A recipe whose tag is empty is skipped in any case.
        "tag_empty" => Some(false),
        "tags_populated" | "item_tags_populated" => Some(true),
        "mod_loaded" | "is_mod_loaded" => holds(
            ["modid", "mod_id", "mod"]
                .iter()
                .find_map(|key| fields.get(*key))?,
        ),
        "item_exists" | "registry_contains" => {
            let ids = fields.get("item").or(fields.get("values"))?;
            let ids = ids
                .as_array()
                .map_or(std::slice::from_ref(ids), Vec::as_slice);
            all(ids.iter().map(|id| {
                let owner = id
                    .as_str()?
                    .split_once(':')
                    .map_or("minecraft", |(owner, _)| owner);
                Some(owner == namespace || holds(&owner.into())?)
            }))
        }
        "not" => holds(fields.get("value")?).map(|holds| !holds),
        "and" | "all_mods_loaded" => holds(fields.get("values")?),
        "or" | "any_mods_loaded" => {
            let failures = fields
                .get("values")?
                .as_array()?
                .iter()
                .map(|condition| Some(!holds(condition)?));
            all(failures).map(|all_fail| !all_fail)
        }
        // A mod's own switch is on when it is installed.
        _ => is_own.then(|| {
            !["invert", "inverted", "negate"]
                .iter()
                .any(|key| condition[key] == true)
                && !["value", "expected", "enabled"]
                    .iter()
                    .any(|key| condition[key] == false)
        }),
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
