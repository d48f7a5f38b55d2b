//! A character as it is taken from a file, within the limits of a sheet.

use tablewright_dice::parse::{Grammar, Reader, is_free_name};
use tablewright_text::list::QUOTES;
use tablewright_text::markdown::printable;
use tablewright_text::{Limits, clip, length};

use crate::creature::LONGEST_NAME;
use crate::damage::{DamageType, Defence};
use crate::health::Health;
use crate::profile::LONGEST_ACTION_NAME;
use crate::sheet::character::{Character, MOST_COUNTERS, MOST_NUMBERS};
use crate::sheet::counter::{Counter, Rest};
use crate::sheet::entries::id_of;

/// It leaves room for the rolls that a player adds.
const MOST_ROLLS: usize = 40;
const MOST_NAMED: usize = 15;

pub struct Imported {
    pub character: Character,
    /// The traits that change a roll, which are not applied.
    pub traits: Vec<String>,
    /// The weapons, skills and counters that could not be read, or had no room.
    pub left_out: Vec<String>,
}

fn tidy(name: &str) -> String {
    clip(
        printable(name)
            .collect::<String>()
            .replace(QUOTES, "")
            .trim(),
        LONGEST_NAME,
    )
}

fn note(names: &mut Vec<String>, name: &str) {
    let name = tidy(name);
    if names.len() < MOST_NAMED && !name.is_empty() && !names.contains(&name) {
        names.push(name);
    }
}

fn usable_id(name: &str) -> Option<String> {
    Some(id_of(name)).filter(|id| is_free_name(id) && length(id) <= LONGEST_ACTION_NAME)
}

impl Imported {
    /// `None` if it has no name.
    pub(super) fn new(name: &str, game: &str) -> Option<Self> {
        let character = Character {
            name: Some(tidy(name)).filter(|name| name.contains(char::is_alphanumeric))?,
            game: Some(game.into()),
            ..Character::default()
        };
        Some(Self {
            character,
            traits: Vec::new(),
            left_out: Vec::new(),
        })
    }

    pub(super) fn not_applied(&mut self, name: &str) {
        note(&mut self.traits, name);
    }

    pub(super) fn leave_out(&mut self, name: &str) {
        note(&mut self.left_out, name);
    }

    pub(super) fn number(&mut self, name: &str, number: i64) {
        match usable_id(name).filter(|_| self.character.numbers.len() < MOST_NUMBERS) {
            Some(id) => _ = self.character.numbers.insert(id, number),
            None => self.leave_out(name),
        }
    }

    /// The total of a roll that follows from a score, if it is not what follows.
    pub(super) fn total(&mut self, id: &str, total: i64) {
        if self.character.number(id) == Some(total) {
            return;
        }
        match self
            .character
            .rules()
            .filter(|rules| rules.system().is_none())
        {
            Some(rules) => self.roll(id, &rules.roll(total)),
            None => self.number(id, total),
        }
    }

    pub(super) fn rank(&mut self, id: &str, rank: Option<&str>) {
        self.character
            .ranks
            .extend(rank.map(|rank| (id.into(), rank.into())));
    }

    /// The first roll of a name stands.
    pub(super) fn roll(&mut self, name: &str, dice: &str) {
        let is_dice = Reader::new(&Limits::default(), Grammar::Whole)
            .strict()
            .read(dice)
            .is_ok();
        match usable_id(name).filter(|_| is_dice && self.character.rolls.len() < MOST_ROLLS) {
            Some(id) if self.character.rolls.contains_key(&id) => {}
            Some(id) => {
                self.character.rolls.insert(id.clone(), dice.into());
                self.character.imported.push(id);
            }
            None => self.leave_out(name),
        }
    }

    pub(super) fn counter(&mut self, name: &str, left: i64, most: i64, rest: Option<Rest>) {
        let counters = &mut self.character.state.counters;
        match usable_id(name).filter(|_| counters.len() < MOST_COUNTERS) {
            _ if most < 1 => {}
            Some(id) => {
                _ = counters.insert(
                    id.replace('_', " "),
                    Counter {
                        left: left.clamp(0, most),
                        most,
                        rest,
                    },
                )
            }
            None => self.leave_out(name),
        }
    }

    pub(super) fn defence(&mut self, defence: Defence, kind: &str) {
        let defences = &mut self.character.defences.0;
        defences.extend(
            DamageType::named(kind)
                .map(|kind| (defence, kind))
                .filter(|new| !defences.contains(new) && defences.len() < MOST_COUNTERS),
        );
    }

    pub(super) fn figures(
        &mut self,
        (current, most): (i64, i64),
        temporary: i64,
        armour: Option<i64>,
    ) {
        let most = most.max(0);
        self.character.set_health(Health {
            most: Some(most),
            damage: most - current.clamp(0, most),
            temporary: temporary.max(0),
        });
        self.character
            .rolls
            .extend(armour.map(|armour| ("armor".into(), armour.to_string())));
    }
}
