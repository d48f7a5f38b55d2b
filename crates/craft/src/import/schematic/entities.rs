//! From an entity to the item that places it.

use crate::import::id::plain_id;

/// Ids, of today and from before 1.11, that differ from their item's.
const PLACED_WITH: [(&str, &str); 7] = [
    ("leash_knot", "lead"),
    ("ender_crystal", "end_crystal"),
    ("minecart_rideable", "minecart"),
    ("minecart_chest", "chest_minecart"),
    ("minecart_hopper", "hopper_minecart"),
    ("minecart_furnace", "furnace_minecart"),
    ("minecart_tnt", "tnt_minecart"),
];
/// The endings of the ids that are their item's too.
const PLACED: [&str; 7] = [
    "item_frame",
    "armor_stand",
    "painting",
    "end_crystal",
    "minecart",
    "_boat",
    "_raft",
];
const USUAL_BOAT: &str = "oak";

#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Entity {
    pub id: String,
    /// A boat's wood, before each had an id of its own.
    pub wood: Option<String>,
}

/// `ItemFrame` and `minecraft:item_frame` are both `item_frame`.
pub(super) fn modern_id(id: &str) -> String {
    let mut modern = String::new();
    let mut after_small_letter = false;
    for letter in plain_id(id).chars() {
        if letter.is_ascii_uppercase() && after_small_letter {
            modern.push('_');
        }
        after_small_letter = letter.is_ascii_lowercase();
        modern.push(letter.to_ascii_lowercase());
    }
    modern
}

/// `None` for a mob, or anything else that no item places.
pub(super) fn item(Entity { id, wood }: &Entity) -> Option<String> {
    if id == "boat" || id == "chest_boat" {
        let wood = wood.as_deref().unwrap_or(USUAL_BOAT);
        return Some(format!(
            "{wood}_{}",
            if wood == "bamboo" {
                id.replace("boat", "raft")
            } else {
                id.clone()
            }
        ));
    }
    if let Some((_, item)) = PLACED_WITH.iter().find(|(entity, _)| entity == id) {
        return Some((*item).into());
    }
    (id != "spawner_minecart" && PLACED.iter().any(|ending| id.ends_with(ending)))
        .then(|| id.clone())
}
