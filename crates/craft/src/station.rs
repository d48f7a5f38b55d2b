//! The places where things are made.

use serde::{Deserialize, Serialize};

/// Where a step is done, or with what if it is done in the world. An item's recipes are preferred
/// in this order.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::EnumIter,
)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "each is named after what it is")]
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
    BrewingStand,
    /// A mod's or another game's station, or none at all.
    Other,
}

impl Station {
    /// What results, `use:` and the catalogue call it.
    pub fn id(self) -> &'static str {
        match self {
            Self::Furnace => "furnace",
            Self::SmithingTable => "smithing_table",
            Self::CraftingTable => "crafting_table",
            Self::BlastFurnace => "blast_furnace",
            Self::Smoker => "smoker",
            Self::Campfire => "campfire",
            Self::Axe => "axe",
            Self::Shovel => "shovel",
            Self::Hoe => "hoe",
            Self::Shears => "shears",
            Self::Water => "water",
            Self::Air => "air",
            Self::Stonecutter => "stonecutter",
            Self::BrewingStand => "brewing_stand",
            Self::Other => "other",
        }
    }
}
