//! D&D's open creatures. They are only ever suggested, so that no number is assumed unseen.

use itertools::Itertools;
use tablewright_text::{name_id, singulars};

use super::names::starts_words;

const CREATURES: &str = include_str!("../data/creatures.tsv");

/// Each creature's name, and its numbers as they would be typed after it.
fn all() -> impl Iterator<Item = (&'static str, String)> {
    let rows = CREATURES.lines().filter(|row| !row.starts_with('#'));
    rows.filter_map(|row| {
        let (name, modifier, hit_points, armour) = row.split('\t').collect_tuple()?;
        Some((name, format!("{modifier} hp {hit_points} ac {armour}")))
    })
}

/// The lines of the creatures that a half-typed name could become, the likeliest first.
pub fn lines_for(typed: &str) -> impl Iterator<Item = String> {
    let forms: Vec<String> = singulars(typed).chain([typed.to_owned()]).collect();
    let is_start = |name: &str| {
        forms
            .iter()
            .any(|form| name_id(name).starts_with(&name_id(form)))
    };
    all()
        .filter(|(name, _)| forms.iter().any(|form| starts_words(form, name)))
        .sorted_by_cached_key(|(name, _)| (!is_start(name), name.len()))
        .map(|(name, numbers)| format!("{name} {numbers}"))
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
    use super::*;
    use crate::creature::read_list;

    #[test]
    fn every_suggestion_reads_back_as_its_creature() {
        assert!(all().count() > 300);
        for (name, numbers) in all() {
            let read = read_list(
                &format!("{name} {numbers}"),
                tablewright_text::i18n::Language::ENGLISH,
            )
            .unwrap();
            assert_eq!(read.len(), 1, "{name}");
            assert_eq!(read[0].name, name);
            assert!(read[0].to_string().ends_with(&numbers), "{name}");
        }
    }

    #[test]
    fn the_shortest_name_that_starts_so_comes_first() {
        assert_eq!(lines_for("ogres").next().unwrap(), "Ogre -1 hp 68 ac 11");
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
