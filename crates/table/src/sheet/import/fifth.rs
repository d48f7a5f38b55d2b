//! The rules of D&D that a file leaves to its program.

use super::draft::Imported;
use crate::sheet::counter::Rest;

/// The spell slots of a full caster, at each level from 1.
const SLOTS: [&str; 20] = [
    "2",
    "3",
    "42",
    "43",
    "432",
    "433",
    "4331",
    "4332",
    "43331",
    "43332",
    "433321",
    "433321",
    "4333211",
    "4333211",
    "43332111",
    "43332111",
    "433321111",
    "433331111",
    "433332111",
    "433332211",
];

pub(super) fn proficiency(level: i64) -> i64 {
    2 + (level - 1) / 4
}

pub(super) fn modifier(sheet: &Imported, ability: &str) -> i64 {
    (sheet.character.numbers.get(ability).copied().unwrap_or(10) - 10).div_euclid(2)
}

/// What Dexterity adds in armour that lets so much of it count.
pub(super) fn dexterity_in(sheet: &Imported, most: Option<i64>) -> i64 {
    match most {
        Some(0) => 0,
        most => modifier(sheet, "dex").min(most.unwrap_or(i64::MAX)),
    }
}

/// `classes` has the levels of each class that casts, and how many of them make a full caster's one.
/// `left` says how many remain of a spell level's slots.
pub(super) fn add_slots(
    sheet: &mut Imported,
    classes: &[(i64, i64)],
    left: impl Fn(i64, i64) -> i64,
) {
    let level = match classes {
        [(levels, divisor)] if levels >= divisor => (levels + divisor - 1) / divisor,
        _ => classes
            .iter()
            .map(|(levels, divisor)| levels / divisor)
            .sum(),
    };
    let slots = usize::try_from(level.min(20) - 1)
        .ok()
        .and_then(|index| SLOTS.get(index));
    for (level, most) in (1..).zip(
        slots
            .into_iter()
            .flat_map(|slots| slots.bytes())
            .map(|digit| i64::from(digit - b'0')),
    ) {
        sheet.counter(
            &format!("slots {level}"),
            left(level, most),
            most,
            Some(Rest::Long),
        );
    }
}

pub(super) fn pact_slots(level: i64) -> i64 {
    [1, 2, 11, 17]
        .into_iter()
        .filter(|&from| level >= from)
        .count() as i64
}

pub(super) fn attack(bonus: i64, damage: &str, critical_from: Option<i64>) -> String {
    let range = critical_from
        .filter(|&face| face < 20)
        .map(|face| format!(" crit on {face}"));
    format!("attack {bonus:+} {damage}{}", range.unwrap_or_default())
}

/// Dice with a bonus and a type.
pub(super) fn damage(dice: &str, bonus: i64, kind: &str) -> String {
    let bonus = if bonus == 0 {
        String::new()
    } else {
        format!("{bonus:+}")
    };
    format!("{dice}{bonus} {}", kind.to_lowercase())
        .trim_end()
        .into()
}
