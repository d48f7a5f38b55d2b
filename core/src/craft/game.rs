//! What a game's crafting takes for granted: its stations, units and fuel. `core/games` has the
//! data, and explains each field.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::Station;
use super::units::Units;
use crate::text::name_key;

static MINECRAFT: LazyLock<Game> = LazyLock::new(|| {
    toml::from_str(include_str!("../../games/minecraft.toml"))
        .expect("an embedded file that every test reads")
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Game {
    pub namespace: String,
    pub usual_stack: u64,
    pub favourites: Vec<String>,
    pub likeliest: IdPattern,
    pub any_wood: String,
    pub wood_kinds: IdPattern,
    pub minor_recipes: Vec<IdPattern>,
    pub scrap: IdPattern,
    pub cut_in_two: IdPattern,
    pub gather_notes: Vec<GatherNote>,
    pub fuel: Fuel,
    pub units: Units,
    stations: BTreeMap<Station, StationData>,
}

#[derive(Debug, Deserialize)]
pub struct GatherNote {
    pub note: String,
    pub items: IdPattern,
}

#[derive(Debug, Deserialize)]
pub struct Fuel {
    pub item: String,
    pub smelts: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StationData {
    #[serde(default)]
    words: Vec<String>,
    seconds: Option<u64>,
    #[serde(default)]
    names_its_recipes: bool,
}

/// An id in which one `*` may stand for anything.
#[derive(Debug, Deserialize)]
pub struct IdPattern(pub String);

impl IdPattern {
    pub fn matches(&self, id: &str) -> bool {
        match self.0.split_once('*') {
            Some((start, end)) => id.starts_with(start) && id.ends_with(end),
            None => id == self.0,
        }
    }
}

impl Default for &'static Game {
    fn default() -> Self {
        &MINECRAFT
    }
}

impl Game {
    /// Seconds to smelt one item, for the stations that burn fuel.
    pub fn smelting_seconds(&self, station: Station) -> Option<u64> {
        self.stations.get(&station)?.seconds
    }

    /// Whether `use:` calls a recipe by this station, sooner than by its ingredients.
    pub fn names_its_recipes(&self, station: Station) -> bool {
        self.stations
            .get(&station)
            .is_some_and(|data| data.names_its_recipes)
    }

    /// Whether this [`name_key`] is a word for the station.
    pub fn is_station_called(&self, station: Station, key: &str) -> bool {
        let mut words = self
            .stations
            .get(&station)
            .into_iter()
            .flat_map(|data| &data.words);
        name_key(station.id()) == key || words.any(|word| name_key(word) == key)
    }
}
