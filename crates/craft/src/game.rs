//! What a game's crafting takes for granted: its stations, units and fuel. `crates/craft/games` has the
//! data, and explains each field.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use tablewright_text::name_key;

use super::Station;
use super::fuel::Fuels;
use super::pattern::IdPattern;
use super::units::Units;

static MINECRAFT: LazyLock<Game> = LazyLock::new(|| {
    toml::from_str(include_str!("../games/minecraft.toml"))
        .expect("an embedded file that every test reads")
});

static BUILT_IN: LazyLock<BTreeMap<String, Game>> = LazyLock::new(|| {
    toml::from_str(include_str!("../games/others.toml"))
        .expect("an embedded file that every test reads")
});
/// Their sheets of recipes, by their ids.
const SHEETS: [(&str, &str); 3] = [
    ("satisfactory", include_str!("../games/satisfactory.tsv")),
    ("stardew", include_str!("../games/stardew.tsv")),
    ("valheim", include_str!("../games/valheim.tsv")),
];

/// A server's own game takes nothing for granted.
static OWN: LazyLock<Game> = LazyLock::new(|| Game {
    usual_stack: 1,
    ..Game::default()
});

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Game {
    /// Empty unless it is one of [`Game::built_in`].
    pub title: String,
    pub version: String,
    also_called: Vec<String>,
    pub namespace: String,
    pub usual_stack: u64,
    pub favourites: Vec<String>,
    pub likeliest: Vec<IdPattern>,
    pub usual_wood: String,
    pub woods: IdPattern,
    pub trunks: Vec<String>,
    pub wood_kinds: IdPattern,
    pub minor_recipes: Vec<IdPattern>,
    pub scrap: IdPattern,
    pub cut_in_two: IdPattern,
    pub gather_notes: Vec<ItemNote>,
    pub step_notes: Vec<ItemNote>,
    pub unobtainable: Vec<IdPattern>,
    pub fuel: Fuels,
    pub units: Units,
    stations: BTreeMap<Station, StationData>,
}

#[derive(Debug, Deserialize)]
pub struct ItemNote {
    pub note: String,
    pub items: Vec<IdPattern>,
}

impl ItemNote {
    pub fn is_about(&self, id: &str) -> bool {
        self.items.iter().any(|pattern| pattern.matches(id))
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct StationData {
    #[serde(default)]
    words: Vec<String>,
    seconds: Option<u64>,
    place: Option<String>,
    #[serde(default)]
    names_its_recipes: bool,
}

impl Default for &'static Game {
    fn default() -> Self {
        Game::minecraft()
    }
}

impl Game {
    pub fn minecraft() -> &'static Self {
        &MINECRAFT
    }

    pub fn own() -> &'static Self {
        &OWN
    }
    /// The games besides Minecraft whose recipes come with the program.
    pub fn built_in() -> impl Iterator<Item = &'static Self> {
        BUILT_IN.values()
    }

    pub fn built_in_called(name: &str) -> Option<&'static Self> {
        let key = name_key(name);
        Self::built_in().find(|game| {
            game.also_called
                .iter()
                .chain([&game.title])
                .any(|name| name_key(name) == key)
        })
    }

    /// The recipes of a built-in one, as a sheet that `/pack add` would take.
    pub fn sheet(&self) -> &'static str {
        let found = SHEETS.iter().find(|(id, _)| {
            BUILT_IN
                .get(*id)
                .is_some_and(|game| game.title == self.title)
        });
        found.map_or("", |(_, sheet)| sheet)
    }

    /// The kind of station that the game has under this name, if it burns fuel.
    pub(crate) fn station_at(&self, place: &str) -> Option<Station> {
        let (&station, _) = self
            .stations
            .iter()
            .find(|(_, data)| data.place.as_deref() == Some(place))?;
        Some(station)
    }

    /// Whether it is any game but Minecraft.
    pub fn is_own(&self) -> bool {
        self.namespace.is_empty()
    }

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
