use serde::{Deserialize, Serialize};

use super::Item;

/// Where a step is done, or with what if it is done in the world. An item's recipes are preferred in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
#[non_exhaustive]
pub enum Station {
    Furnace,
    SmithingTable,
    CraftingTable,
    BlastFurnace,
    Smoker,
    Campfire,
    Axe,
    Shovel,
    Hoe,
    Shears,
    Water,
    Air,
    Stonecutter,
}

pub struct StationWords {
    /// What `use:` calls it, the id first.
    pub ids: &'static [&'static str],
    pub verb: &'static str,
    /// Where, as the end of a sentence.
    pub place: &'static str,
}

impl Station {
    pub(crate) fn words(self) -> StationWords {
        let (ids, verb, place): (&[&str], _, _) = match self {
            Self::Furnace => (&["furnace", "smelting", "smelt"], "Smelt", "in a Furnace"),
            Self::SmithingTable => (&["smithing_table", "smithing"], "Upgrade", "at a Smithing Table"),
            Self::CraftingTable => (&["crafting_table", "crafting", "craft", "table"], "Craft", "at a Crafting Table"),
            Self::BlastFurnace => (&["blast_furnace", "blasting", "blast"], "Smelt", "in a Blast Furnace"),
            Self::Smoker => (&["smoker", "smoking"], "Cook", "in a Smoker"),
            Self::Campfire => (&["campfire"], "Cook", "on a Campfire"),
            Self::Axe => (&["axe", "stripping"], "Strip", "with an axe"),
            Self::Shovel => (&["shovel"], "Flatten", "with a shovel"),
            Self::Hoe => (&["hoe"], "Till", "with a hoe"),
            Self::Shears => (&["shears"], "Carve", "with shears"),
            Self::Water => (&["water"], "Make", "with water"),
            Self::Air => (&["air", "oxidising", "oxidizing"], "Oxidise", "by leaving it out"),
            Self::Stonecutter => (&["stonecutter", "stonecutting", "cutter"], "Cut", "on a Stonecutter"),
        };
        StationWords { ids, verb, place }
    }

    /// Seconds to smelt one item, for the stations that burn fuel.
    pub(crate) fn smelting_seconds(self) -> Option<u64> {
        match self {
            Self::Furnace => Some(10),
            Self::BlastFurnace | Self::Smoker => Some(5),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Recipe {
    pub result: Item,
    pub makes: u64,
    pub station: Station,
    pub slots: Vec<Slot>,
    /// It came from a server's pack.
    pub is_added: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Slot {
    pub count: u64,
    /// Any of these will do, and the first is the default. Never empty.
    pub options: Vec<Item>,
}

impl Slot {
    /// The first of `preferred` that fits, or else the default.
    pub fn pick(&self, preferred: &[Item]) -> Item {
        preferred.iter().copied().find(|item| self.options.contains(item)).unwrap_or(self.options[0])
    }
}

impl Recipe {
    pub fn default_inputs(&self) -> impl Iterator<Item = Item> {
        self.slots.iter().map(|slot| slot.pick(&[]))
    }

    /// The other's slots take this one's default ingredients, at the same station.
    pub fn resembles(&self, other: &Self) -> bool {
        self.station == other.station
            && self.slots.len() == other.slots.len()
            && self.default_inputs().all(|item| other.slots.iter().any(|slot| slot.options.contains(&item)))
    }
}
