//! The numbers of D&D's open spells, from `data/spells.tsv`.

use std::sync::LazyLock;

use itertools::Itertools;

pub(super) static SPELLS: LazyLock<Vec<Spell>> = LazyLock::new(|| {
    include_str!("../../data/spells.tsv")
        .lines()
        .filter(|row| !row.starts_with('#'))
        .filter_map(Spell::read)
        .collect()
});

/// The character levels at which a cantrip grows.
const CANTRIP_LEVELS: [u8; 4] = [1, 5, 11, 17];

#[derive(Debug, PartialEq, Eq)]
pub struct Spell {
    pub name: &'static str,
    pub level: u8,
    pub school: &'static str,
    pub time: &'static str,
    pub range: &'static str,
    pub area: &'static str,
    pub duration: &'static str,
    pub components: &'static str,
    /// `attack`, a save such as `dex half`, or nothing.
    pub lands: &'static str,
    /// At its own level, and at each higher one if they grow.
    dice: Vec<&'static str>,
    pub(super) translations: Vec<&'static str>,
}

impl Spell {
    fn read(row: &'static str) -> Option<Self> {
        let mut cells = row.split('\t');
        let (name, level, school, time, range, area, duration, components, lands, dice, higher) =
            cells.next_tuple()?;
        let dice = [dice]
            .into_iter()
            .chain(higher.split('|'))
            .filter(|dice| !dice.is_empty())
            .collect();
        Some(Self {
            name,
            level: level.parse().ok()?,
            school,
            time,
            range,
            area,
            duration,
            components,
            lands,
            dice,
            translations: cells.collect(),
        })
    }

    /// Its dice at each level of slot, or for a cantrip of character. `+ mod` is the caster's modifier.
    pub fn dice(&self) -> Vec<(u8, &'static str)> {
        let levels = if self.level == 0 {
            CANTRIP_LEVELS.to_vec()
        } else {
            (self.level..=9).collect()
        };
        levels.into_iter().zip(self.dice.iter().copied()).collect()
    }

    pub fn dice_at(&self, level: u8) -> Option<&'static str> {
        self.dice()
            .into_iter()
            .rfind(|&(from, _)| from <= level.max(self.level).max(1))
            .map(|(_, dice)| dice)
    }
}

#[cfg(test)]
mod tests {
    use tablewright_dice::Notation;
    use tablewright_text::Limits;

    use super::*;

    #[test]
    fn every_spell_is_read_and_its_dice_roll() {
        assert_eq!(SPELLS.len(), 339);
        for (_, dice) in SPELLS.iter().flat_map(Spell::dice) {
            assert!(
                Notation::parse(dice.trim_end_matches(" + mod"), &Limits::default()).is_ok(),
                "{dice}"
            );
        }
    }
}
