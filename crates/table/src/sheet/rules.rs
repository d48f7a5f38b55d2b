//! How a game's rolls follow from a sheet. The files are in `crates/table/sheets`.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use tablewright_dice::systems::{Form, Formula, System};
use tablewright_text::fold;

const FILES: [&str; 5] = [
    include_str!("../../sheets/dnd.toml"),
    include_str!("../../sheets/pf2.toml"),
    include_str!("../../sheets/coc.toml"),
    include_str!("../../sheets/sw.toml"),
    include_str!("../../sheets/mothership.toml"),
];

static ALL: LazyLock<Vec<Rules>> = LazyLock::new(|| {
    let mut all: Vec<Rules> = FILES
        .iter()
        .map(|file| toml::from_str(file).expect("a sheet's file is valid"))
        .collect();
    for system in System::all()
        .iter()
        .filter(|system| takes_one_number(system))
    {
        let id = Some(system.id().to_owned());
        let at = all
            .iter()
            .position(|rules| rules.system == id)
            .unwrap_or_else(|| {
                all.push(Rules {
                    system: id,
                    ..Rules::default()
                });
                all.len() - 1
            });
        (all[at].game, all[at].names) = (system.game.clone(), system.names.clone());
    }
    let variables = ["score", "rank", "level"].map(String::from);
    for rules in &mut all {
        rules.formula = rules
            .bonus
            .as_ref()
            .map(|text| Formula::parse(text, &variables).expect("a sheet's formula is valid"));
    }
    all
});

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    pub game: String,
    /// The first is its id.
    pub names: Vec<String>,
    system: Option<String>,
    pub scores: Vec<String>,
    bonus: Option<String>,
    #[serde(skip)]
    formula: Option<Formula>,
    pub(super) ranks: IndexMap<String, i64>,
    pub(super) rolls: IndexMap<String, String>,
    pub(super) counters: IndexMap<String, i64>,
    pub(super) figures: IndexMap<String, i64>,
    pub(super) initiative: Option<String>,
    pub(super) fixed_initiative: bool,
    pub death_saves: bool,
}

fn takes_one_number(system: &System) -> bool {
    let needs_more = system
        .parameters
        .iter()
        .any(|parameter| parameter.required && parameter.first.is_none());
    (system.first().is_some() || system.takes_bonus) && system.damage.is_none() && !needs_more
}

impl Rules {
    pub fn all() -> &'static [Self] {
        &ALL
    }

    pub fn dnd() -> &'static Self {
        &ALL[0]
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        let name = fold(name.trim());
        ALL.iter()
            .find(|rules| rules.names.contains(&name) || fold(&rules.game) == name)
    }

    pub fn id(&self) -> &str {
        &self.names[0]
    }

    pub fn system(&self) -> Option<&'static System> {
        System::named(self.system.as_deref()?)
    }

    /// How its system writes its number, unless that is a bonus.
    pub(super) fn form(&self) -> Option<Form> {
        let system = self.system()?;
        system.parameters[system.first()?].first
    }

    /// Whether its numbers are what its system rolls, and no bonuses.
    pub fn rolls_skills(&self) -> bool {
        self.form().is_some()
    }

    /// A number as it is typed on a sheet.
    pub fn written(&self, number: i64) -> String {
        match self.form() {
            Some(Form::Die) => format!("d{number}"),
            Some(_) => number.to_string(),
            None => format!("{number:+}"),
        }
    }

    /// The game's roll with this number.
    pub fn roll(&self, number: i64) -> String {
        match &self.system {
            Some(system) => format!("{system} {}", self.written(number)),
            None => self.written(number),
        }
    }

    pub(super) fn bonus(&self, score: i64, rank: Option<&str>, level: i64) -> Option<i64> {
        let rank = rank
            .and_then(|rank| self.ranks.get(rank))
            .copied()
            .unwrap_or(0);
        self.formula
            .as_ref()?
            .value(&[score, rank, level].map(Some))
    }
}
