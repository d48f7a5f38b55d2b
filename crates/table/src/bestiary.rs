//! D&D's open creatures. A line takes their numbers only if it says `srd`, so that none is assumed unseen.

use itertools::Itertools;
use tablewright_text::i18n::Language;
use tablewright_text::{name_id, nearest, singulars};

use super::names::starts_words;
use crate::creature::Creature;
use crate::profile::Profile;
use crate::stat::ABILITIES;

const CREATURES: &str = include_str!("../data/creatures.tsv");

/// Each creature's name, and the rest of its row.
fn all() -> impl Iterator<Item = (&'static str, &'static str)> {
    CREATURES
        .lines()
        .filter(|row| !row.starts_with('#'))
        .filter_map(|row| row.split_once('\t'))
}

/// Gives a creature what its line leaves out. `None` if no open creature has its name.
pub fn fill(creature: &mut Creature) -> Option<()> {
    let ids = [creature.name.clone()]
        .into_iter()
        .chain(singulars(&creature.name))
        .map(|name| name_id(&name))
        .collect_vec();
    let (name, row) = all().find(|(name, _)| ids.contains(&name_id(name)))?;
    let (modifier, hit_points, armour, saves, defences, actions) =
        row.split('\t').collect_tuple()?;
    let mut profile = Profile {
        saves: ABILITIES
            .iter()
            .zip(saves.split(' '))
            .map(|(ability, bonus)| (format!("{ability}_save"), bonus.into()))
            .collect(),
        actions: actions
            .split('|')
            .filter_map(|action| action.split_once('='))
            .map(|(name, dice)| (name.into(), dice.into()))
            .collect(),
        ..Profile::default()
    };
    profile.take_from(&format!(" {defences}"), Language::ENGLISH);
    profile.merge(&creature.profile);
    creature.profile = profile;
    creature.name = name.into();
    if creature.initiative.is_none() && !creature.modifier.contains(|c: char| c.is_ascii_digit()) {
        creature.modifier = format!("{modifier} {}", creature.modifier)
            .trim_end()
            .into();
    }
    creature.hit_points.get_or_insert(hit_points.into());
    creature.armour = creature.armour.or(armour.parse().ok());
    Some(())
}

/// The creatures that a name which is none of theirs may mean.
pub fn near(typed: &str) -> Vec<&'static str> {
    let found = starting(typed).collect_vec();
    if found.is_empty() {
        nearest(typed, all().map(|(name, _)| (name_id(name), name)), 3)
    } else {
        found
    }
}

/// The lines of the creatures that a half-typed name could become, the likeliest first.
pub fn lines_for(typed: &str) -> impl Iterator<Item = String> {
    starting(typed).map(|name| format!("{name} srd"))
}

fn starting(typed: &str) -> impl Iterator<Item = &'static str> + use<> {
    let forms: Vec<String> = singulars(typed).chain([typed.to_owned()]).collect();
    let is_start = |name: &str| {
        forms
            .iter()
            .any(|form| name_id(name).starts_with(&name_id(form)))
    };
    all()
        .filter(|(name, _)| forms.iter().any(|form| starts_words(form, name)))
        .sorted_by_cached_key(|(name, _)| (!is_start(name), name.len()))
        .map(|(name, _)| name)
}

/// What each of `4 goblins` is called. A plural that cannot be undone with confidence stays.
pub fn singular(plural: &str) -> String {
    let is_creature = |name: &String| {
        let last = name.rsplit(' ').next().unwrap_or_default();
        all().any(|(known, _)| known.split(' ').any(|word| word.eq_ignore_ascii_case(last)))
    };
    let is_doubtful = ["ss", "us", "is", "os", "ies", "hes", "ses", "ves", "xes"]
        .iter()
        .any(|ending| plural.ends_with(ending));
    singulars(plural)
        .find(is_creature)
        .or_else(|| singulars(plural).next().filter(|_| !is_doubtful))
        .unwrap_or_else(|| plural.to_owned())
}

#[cfg(test)]
mod tests {
    use tablewright_dice::parse::{Grammar, Reader};

    use super::*;
    use crate::creature::read_list;
    use crate::strike::{SaveWords, Strike};

    #[test]
    fn every_creature_has_its_figures_saves_and_readable_actions() {
        assert!(all().count() > 300);
        let limits = tablewright_text::Limits::default();
        for (name, _) in all() {
            let mut read = read_list(&format!("{name} srd"), Language::ENGLISH).unwrap();
            assert_eq!((read.len(), fill(&mut read[0])), (1, Some(())), "{name}");
            assert_eq!(
                (read[0].name.as_str(), read[0].profile.saves.len()),
                (name, 6)
            );
            for action in read[0].profile.actions.values() {
                let words = SaveWords::read(action, Language::ENGLISH);
                let reader = Reader::new(&limits, Grammar::Whole);
                let is_read = reader.read(action).map_or_else(
                    |_| words.rest.is_empty() && words.save().is_ok(),
                    |dice| Strike::of(dice).is_ok(),
                );
                assert!(is_read, "{name}: {action}");
            }
        }
    }

    #[test]
    fn the_shortest_name_that_starts_so_comes_first() {
        assert_eq!(lines_for("ogres").next().unwrap(), "Ogre srd");
    }

    #[test]
    fn plurals_are_undone_where_that_is_safe() {
        let plurals = [
            "goblins",
            "Dire Wolves",
            "zombies",
            "harpies",
            "Boss",
            "Cyclopses",
        ];
        let expected = [
            "goblin",
            "Dire Wolf",
            "zombie",
            "harpy",
            "Boss",
            "Cyclopses",
        ];
        assert_eq!(plurals.map(singular), expected);
    }
}
