//! What furnaces and brewing stands burn.

use serde::Deserialize;

use super::pattern::IdPattern;

/// A game's fuels. `crates/craft/games/minecraft.toml` explains each field.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Fuels {
    pub usual: String,
    pub proper: Vec<String>,
    ticks_to_smelt: u64,
    never: Vec<IdPattern>,
    burning: Vec<Burning>,
    pub brewing: String,
    brews: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Burning {
    ticks: u64,
    items: Vec<IdPattern>,
}

impl Fuels {
    /// How long the item with this id burns, if it does.
    pub fn ticks_of(&self, id: &str) -> Option<u64> {
        let is_among = |patterns: &[IdPattern]| patterns.iter().any(|pattern| pattern.matches(id));
        let burning = self
            .burning
            .iter()
            .find(|burning| is_among(&burning.items))?;
        (!is_among(&self.never)).then_some(burning.ticks)
    }

    pub fn ticks_for(&self, smelts: u64) -> u128 {
        u128::from(smelts) * u128::from(self.ticks_to_smelt)
    }

    /// How many of the fuel with this id smelt so many items. `None` if it does not burn.
    pub fn to_smelt(&self, id: &str, smelts: u64) -> Option<u64> {
        let count = self.ticks_for(smelts).div_ceil(self.ticks_of(id)?.into());
        Some(count.try_into().unwrap_or(u64::MAX))
    }

    /// How much of the brewing stand's fuel so many brews take.
    pub fn to_brew(&self, brews: u64) -> u64 {
        brews.div_ceil(self.brews.max(1))
    }
}
