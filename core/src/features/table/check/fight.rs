//! Makes a fight of an initiative order.

use tablewright_table::fight::{Encounter, Fighter};
use tablewright_table::group_roll::GroupRoll;
use tablewright_text::list::QUOTES;

/// The same entries in the same order, with the turn where it was.
pub(super) fn encounter(roll: &GroupRoll) -> Encounter {
    let mut encounter = Encounter::default();
    for entry in &roll.entries {
        let fighter = Fighter {
            name: entry.name.replace(QUOTES, ""),
            player: entry.user,
            initiative: entry.total,
            health: entry.health,
            armour: entry.armour,
            ..Fighter::default()
        };
        encounter.add(fighter, false);
    }
    if let Some(turn) = roll.turn {
        encounter.round = u32::try_from(turn.round).unwrap_or(1);
        encounter.turn = Some(turn.entry);
    }
    encounter
}
