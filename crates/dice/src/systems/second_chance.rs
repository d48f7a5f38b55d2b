//! What a game lets a player do about a roll: push it, or spend something on it.

use indexmap::IndexMap;

use super::file::ChanceFile;
use super::formula::{Formula, compile};

#[derive(Debug)]
pub struct SecondChance {
    /// What the catalogue calls it.
    pub id: String,
    pub(crate) when: Formula,
    /// For the dice of each label, which faces are rolled again. With none and nothing `set`, all are.
    pub(crate) reroll: IndexMap<String, Formula>,
    pub(crate) most: usize,
    /// What it adds to parameters.
    pub(crate) adds: IndexMap<String, i64>,
    /// The variables that it gives a new value, with no dice.
    pub(crate) set: Vec<(usize, Formula)>,
    pub keeps_better: bool,
    /// The names that a sheet may have for what it spends.
    pub counters: Vec<String>,
    pub(crate) cost: Formula,
    /// The ids of the rolls that it cannot be used on.
    pub except: Vec<String>,
}

impl SecondChance {
    pub(super) fn new(id: String, file: ChanceFile, variables: &[String]) -> Self {
        let or_one = |text: Option<String>| {
            text.map_or(Formula::Number(1), |text| compile(&text, variables))
        };
        let index = |name: &String| {
            variables
                .iter()
                .position(|variable| variable == name)
                .expect("it sets a variable")
        };
        Self {
            id,
            when: or_one(file.when),
            cost: or_one(file.cost),
            reroll: file
                .reroll
                .iter()
                .map(|(label, text)| (label.clone(), compile(text, variables)))
                .collect(),
            set: file
                .set
                .iter()
                .map(|(name, text)| (index(name), compile(text, variables)))
                .collect(),
            most: file.most.unwrap_or(usize::MAX),
            adds: file.adds,
            keeps_better: file.keeps_better,
            counters: file.counters,
            except: file.except,
        }
    }
}
