//! The asker's own entries in a group roll.

use tablewright_table::creature::Creature;
use tablewright_table::group_roll::{Entry, GroupRoll};
use tablewright_table::names::numbered;
use tablewright_text::i18n::msg;

use super::entry;
use crate::features::dice::amount;
use crate::features::table::creatures;
use crate::framework::{Code, CommandError, Context, refuse};

/// Rolls for each creature of a list, and adds it to the group roll.
pub(super) fn add(
    context: &mut Context,

    roll: &mut GroupRoll,
    text: &str,
) -> Result<(), CommandError> {
    for creature in creatures::read(context, text)? {
        // Where each roller gives a skill or a pool, a bare number is that.
        let creature = if roll.is_game || roll.asks_for_skill() {
            creature.with_doubt_as_number()
        } else {
            creature.joined()
        };
        add_line(context, roll, &creature).map_err(|error| error.in_line(&creature.line))?;
    }
    Ok(())
}

fn add_line(
    context: &mut Context,
    roll: &mut GroupRoll,
    creature: &Creature,
) -> Result<(), CommandError> {
    if creature.is_hidden == Some(true) {
        return Err(refuse(Code::Usage, msg!("check-nothing-hidden")));
    }
    let (count, name) = creatures::count_and_name(creature)?;
    for _ in 0..count {
        let name = numbered(
            &name,
            count > 1,
            roll.entries.iter().map(|entry| entry.name.as_str()),
        );
        let mut entry = match creature.initiative {
            Some(total) => Entry {
                name,
                total,
                ..Entry::default()
            },
            None => entry::roll(context, roll, &creature.modifier, None, &name)?,
        };
        entry.armour = creature.armour;
        amount::set_hit_points(context, creature, &mut entry.health)?;
        roll.add(entry)?;
    }
    Ok(())
}
