//! The saves, defences and actions in a pasted stat block.

use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use tablewright_dice::parse::{Grammar, Reader};
use tablewright_text::i18n::Language;
use tablewright_text::read::Scanner;
use tablewright_text::{Limits, clip};

use crate::profile::{LONGEST_ACTION_NAME, MOST_ACTIONS, Profile};
use crate::stat::{ABILITIES, Stat, TERMS, Term};
use crate::strike::Strike;

/// A slash command loses the line ends, so an action is known by its name and full stop, or in
/// Pathfinder by its first word. The group is where it starts.
static ACTION: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"\p{Lu}[\p{L}'’-]+(?: (?:\p{Lu}[\p{L}'’-]+|of|the)){0,3}(?: \([^)]{0,40}\))?\. ";
    Regex::new(&format!(r"(?:\.\s+|\n\s*|(?i:actions)\s+)({name}(?:Melee|Ranged|The|Each|\w+ Saving))|\b((?:Melee|Ranged) (?:\[|◆|\p{{Ll}}[\p{{Ll}} ]+ \+))")).expect("the pattern is valid")
});

pub(super) fn profile(text: &str, language: Language) -> Profile {
    let text = text.replace(['*', '_', '#'], "");
    let starts = ACTION
        .captures_iter(&text)
        .filter_map(|found| Some(found.get(1).or(found.get(2))?.start()))
        .collect_vec();
    let mut profile = figures(
        &text[..starts.first().copied().unwrap_or(text.len())],
        language,
    );
    let limits = Limits::default();
    let reader = Reader::new(&limits, Grammar::Whole).in_language(language);
    let action = |(start, end): (usize, usize)| {
        let action = text[start..end].trim().replace('\n', " ");
        let action = action.strip_prefix("Actions ").unwrap_or(&action);
        let action = &action[..action.floor_char_boundary(limits.expression_length)];
        let name = reader.action_name(action).filter(|name| !name.is_empty())?;
        let strike = Strike::of(reader.read(action).ok()?).ok()?;
        Some((clip(&name, LONGEST_ACTION_NAME), strike.to_string()))
    };
    profile.actions = starts
        .into_iter()
        .chain([text.len()])
        .tuple_windows()
        .filter_map(action)
        .take(MOST_ACTIONS)
        .collect();
    profile
}

/// A save that is listed wins over the one that follows from its score.
fn figures(text: &str, language: Language) -> Profile {
    let (mut listed, mut scores) = (Profile::default(), Profile::default());
    let mut scanner = Scanner::new(text, language);
    while scanner.peek().is_some() {
        scanner.skip_while(|c| !c.is_alphabetic());
        let found = listed
            .defences
            .eat(&mut scanner, true)
            .or_else(|| scanner.attempt(|next| saves(next, &mut listed)))
            .or_else(|| scanner.attempt(|next| abilities(next, &mut scores)));
        if found.is_none() {
            scanner.skip_while(char::is_alphabetic);
        }
    }
    scores.merge(&listed);
    scores
}

/// `Saving Throws Dex +6, Con +13`, or `Fort +5, Ref +7`.
fn saves(scanner: &mut Scanner, profile: &mut Profile) -> Option<()> {
    let is_named = scanner
        .eat_phrase(&TERMS, |term| term == Term::Save)
        .is_some();
    let is_pathfinders =
        scanner.next_is(|next| Stat::eat(next).is_some_and(|stat| stat.base == "fortitude"));
    (is_named || is_pathfinders).then_some(())?;
    let mut save = |next: &mut Scanner| {
        next.skip_while(|c| " ,:".contains(c));
        profile.eat_save(next, true)
    };
    std::iter::from_fn(|| scanner.attempt(&mut save)).last()
}

/// `Str 19 +4 +6`, whose last number is the save, `STR 19 (+4)`, or the six names and then their scores.
fn abilities(scanner: &mut Scanner, profile: &mut Profile) -> Option<()> {
    let name = |next: &mut Scanner| {
        next.skip_while(|c| " |".contains(c));
        Stat::eat(next)
            .filter(|stat| ABILITIES.contains(&stat.base))?
            .as_save()
    };
    let names = std::iter::from_fn(|| scanner.attempt(name)).collect_vec();
    for save in &names {
        scanner.skip_while(|c| " |:".contains(c));
        while scanner.sees("--") || scanner.sees("-:") {
            scanner.skip_while(|c| " |:-".contains(c));
        }
        let score = number(scanner, false)?;
        let bonuses = std::iter::from_fn(|| scanner.attempt(|next| number(next, true))).take(2);
        let bonus = bonuses.last().unwrap_or((score - 10).div_euclid(2));
        scanner.eat(")");
        profile.saves.insert(save.to_string(), format!("{bonus:+}"));
    }
    names.first().map(drop)
}

fn number(scanner: &mut Scanner, is_signed: bool) -> Option<i32> {
    scanner.skip_while(|c| " |(".contains(c));
    let start = scanner.position;
    ((scanner.eat("+") || scanner.eat("-")) == is_signed)
        .then(|| scanner.skip_while(|c| c.is_ascii_digit()))?;
    scanner.folded(scanner.since(start)).parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_editions_block_gives_its_saves_defences_and_actions() {
        let old = profile(
            "Mire Hag Armor Class 13 Hit Points 30 STR DEX CON INT WIS CHA 14 (+2) 8 (−1) 12 (+1) 10 (+0) 10 (+0) 10 (+0) Saving Throws Con +3 Damage Immunities poison Challenge 1 Actions Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) slashing damage. Reek (Recharge 6). Each creature within 10 feet must make a DC 12 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.",
            Language::ENGLISH,
        );
        assert_eq!(
            [&old.saves["dex_save"], &old.saves["con_save"]],
            ["-1", "+3"]
        );
        assert_eq!(old.defences.to_string(), "immune poison");
        assert_eq!(old.actions["Claw"], "attack +4 1d8+2 # Claw, slashing");
        assert_eq!(old.actions["Reek"], "2d6 # Reek, poison, con dc 12 half");
        let new = profile(
            "AC 13 HP 30 Str 14 +2 +4 Dex 8 −1 −1 Resistances Cold, Fire Immunities Poison; Charmed",
            Language::ENGLISH,
        );
        assert_eq!(
            new.to_string(),
            " dex save -1 str save +4 resist cold resist fire immune poison"
        );
        let pathfinder = profile(
            "AC 16; Fort +5, Ref +7, Will +3 HP 6; Weaknesses fire 5\nMelee [one-action] jaws +8 (agile), Damage 1d6+2 piercing",
            Language::ENGLISH,
        );
        assert_eq!(
            pathfinder.to_string(),
            " fortitude +5 reflex +7 will +3 weakness fire 5"
        );
        assert_eq!(pathfinder.actions.len(), 1);
    }
}
