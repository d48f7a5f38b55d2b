//! A character's sheet.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use tablewright_dice::parse::{Macros, is_free_name};

use super::counter::{Counter, Rest};
use super::rules::Rules;
use crate::damage::Defences;
use crate::health::Health;
use crate::stat::Stat;
use crate::words::Word;

pub const MOST_NUMBERS: usize = 120;
pub const MOST_COUNTERS: usize = 25;

/// Its maps are in the order that they were typed.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Character {
    pub name: String,
    /// Each macro's text by its name. The most hit points and the armour class are among them.
    pub rolls: IndexMap<String, String>,
    /// The id of its [`Rules`].
    pub game: Option<String>,
    /// Its level, its scores, and the numbers that its game rolls.
    pub numbers: IndexMap<String, i64>,
    /// How well it is trained in each roll that follows from a score.
    pub ranks: IndexMap<String, String>,
    pub defences: Defences,
    pub state: State,
    /// The rolls that came from a file, which the next file replaces.
    pub imported: Vec<String>,
}

/// What changes in play.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct State {
    pub damage: i64,
    pub temporary: i64,
    pub counters: IndexMap<String, Counter>,
}

impl Character {
    pub fn rules(&self) -> Option<&'static Rules> {
        Rules::named(self.game.as_deref()?)
    }

    /// The text that is saved for its hit points or its armour.
    pub fn figure(&self, word: Word) -> Option<&String> {
        self.rolls
            .iter()
            .find(|(name, _)| word.is(name))
            .map(|(_, text)| text)
    }

    pub fn armour(&self) -> Option<i64> {
        self.figure(Word::Armour)?.parse().ok()
    }

    pub fn health(&self) -> Health {
        let most = self
            .figure(Word::HitPoints)
            .and_then(|text| text.parse().ok())
            .filter(|&most: &i64| most >= 0);
        Health {
            most,
            damage: self.state.damage.min(most.unwrap_or(i64::MAX)),
            temporary: self.state.temporary,
        }
    }

    pub fn set_health(&mut self, health: Health) {
        (self.state.damage, self.state.temporary) = (health.damage, health.temporary);
        if let Some(most) = health.most {
            let name = self
                .rolls
                .keys()
                .find(|name| Word::HitPoints.is(name))
                .cloned();
            self.rolls
                .insert(name.unwrap_or("hp".into()), most.to_string());
        }
    }

    pub fn rest(&mut self, length: Rest) {
        for counter in self
            .state
            .counters
            .values_mut()
            .filter(|counter| counter.rest.is_some_and(|rest| rest <= length))
        {
            counter.left = counter.most;
        }
        if length == Rest::Long {
            (self.state.damage, self.state.temporary) = (0, 0);
        }
    }

    /// The number that its game rolls for an id, whether it was given or follows from a score.
    pub fn number(&self, id: &str) -> Option<i64> {
        let rules = self.rules()?;
        let given = self
            .numbers
            .get(id)
            .filter(|_| id != "level" && !rules.scores.iter().any(|score| score == id));
        let spent = self
            .state
            .counters
            .get(id)
            .filter(|_| rules.counters.contains_key(id))
            .map(|counter| counter.left.max(1));
        let derived = || {
            rules.bonus(
                *self.numbers.get(rules.rolls.get(id)?)?,
                self.ranks.get(id).map(String::as_str),
                self.numbers.get("level").copied().unwrap_or(1),
            )
        };
        given.copied().or(spent).or_else(derived)
    }

    /// The ids that have a [`Self::number`].
    pub fn skills(&self) -> Vec<&str> {
        let of_game = self
            .rules()
            .into_iter()
            .flat_map(|rules| rules.counters.keys().chain(rules.rolls.keys()));
        of_game
            .chain(self.numbers.keys())
            .map(String::as_str)
            .unique()
            .filter(|id| self.number(id).is_some())
            .collect()
    }

    /// What it rolls for a stat. A roll that was saved under any of its names wins, and a save that it
    /// has nothing for is its ability.
    pub fn roll_for(&self, stat: Stat) -> Option<String> {
        let saved = |stat| {
            self.rolls
                .iter()
                .find(|(name, _)| Stat::named(name) == Some(stat))
                .map(|(_, text)| text.clone())
        };
        let own = |stat: Stat| {
            saved(stat).or_else(|| Some(self.rules()?.roll(self.number(&stat.to_string())?)))
        };
        let instead = || match stat.base {
            "initiative" => own(Stat::named(
                self.rules()
                    .filter(|rules| !rules.fixed_initiative)?
                    .initiative
                    .as_ref()?,
            )?),
            _ => own(Stat {
                is_save: false,
                ..stat
            }),
        };
        own(stat).or_else(instead)
    }

    /// The rolls that it has without their being saved, under their ids and as a text names them.
    pub fn derived(&self, text: &str) -> Macros {
        let by_id = self
            .skills()
            .into_iter()
            .filter_map(|id| Some((id.to_owned(), self.rules()?.roll(self.number(id)?))));
        let named = [text]
            .into_iter()
            .chain(self.rolls.values().map(String::as_str))
            .flat_map(Stat::all_in);
        let by_name = named.filter_map(|(stat, words)| {
            Some((
                words
                    .split([' ', '-'])
                    .filter(|word| !word.is_empty())
                    .join("_"),
                self.roll_for(stat)?,
            ))
        });
        by_id
            .chain(by_name)
            .filter(|(name, _)| is_free_name(name))
            .collect()
    }

    /// What goes on a d20 for a stat, if its game rolls that way.
    fn modifier(&self, stat: Stat) -> Option<String> {
        let rules = self.rules();
        let text = self
            .roll_for(stat)
            .filter(|_| rules.is_none_or(|rules| rules.form().is_none()))?;
        Some(
            rules
                .and_then(|rules| text.strip_prefix(rules.id()))
                .unwrap_or(&text)
                .trim()
                .into(),
        )
    }

    /// Its modifier for each save that it has.
    pub fn saves(&self) -> BTreeMap<String, String> {
        Stat::saves()
            .filter_map(|save| Some((save.to_string(), self.modifier(save)?)))
            .collect()
    }

    /// Its initiative if that is fixed, and else what it rolls for it.
    pub fn initiative(&self) -> (Option<i64>, Option<String>) {
        let fixed = self
            .rules()
            .filter(|rules| rules.fixed_initiative)
            .and_then(|rules| self.number(rules.initiative.as_ref()?));
        let saved = self.figure(Word::Initiative).cloned();
        (
            fixed.filter(|_| saved.is_none()),
            saved.or_else(|| self.modifier(Stat::named("initiative")?)),
        )
    }

    /// The lines that save it again.
    pub fn as_typed(&self) -> Vec<String> {
        let words = |id: &str| id.replace('_', " ");
        let rules = self.rules();
        let number = |(id, &number): (&String, &i64)| match rules {
            Some(rules) if id != "level" && !rules.scores.contains(id) => {
                format!("{} {}", words(id), rules.written(number))
            }
            _ => format!("{id} {number}"),
        };
        let ranks = self.ranks.values().unique().map(|rank| {
            let ids = self
                .ranks
                .iter()
                .filter(|(_, own)| *own == rank)
                .map(|(id, _)| words(id));
            format!("{} {}", words(rank), ids.format(", "))
        });
        let rolls = self
            .rolls
            .iter()
            .map(|(name, dice)| format!("{name} = {dice}"));
        let counters = self
            .state
            .counters
            .iter()
            .map(|(name, counter)| format!("{name} {counter}"));
        let defences = (!self.defences.is_empty()).then(|| self.defences.to_string());
        self.numbers
            .iter()
            .map(number)
            .chain(ranks)
            .chain(rolls)
            .chain(counters)
            .chain(defences)
            .collect()
    }

    /// Takes over from the character that a file made before what has happened to it since: its hit
    /// points, its counters and the rolls that were added.
    pub fn succeed(&mut self, old: &Self) {
        for (name, dice) in old.rolls.iter().filter(|(name, _)| {
            !old.imported.contains(name) && !Word::HitPoints.is(name) && !Word::Armour.is(name)
        }) {
            self.rolls.insert(name.clone(), dice.clone());
            self.imported.retain(|imported| imported != name);
        }
        for (name, counter) in &old.state.counters {
            self.state
                .counters
                .entry(name.clone())
                .or_insert(*counter)
                .set(counter.left);
        }
        self.state.counters.truncate(MOST_COUNTERS);
        if let Some((current, most)) = old.health().current().zip(self.health().most) {
            (self.state.damage, self.state.temporary) =
                ((most - current).max(0), old.state.temporary);
        }
    }
}
