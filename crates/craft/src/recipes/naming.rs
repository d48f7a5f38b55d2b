//! Gives a pack the other names of its items, and its kits.

use std::sync::Arc;

use super::pack::Pack;
use super::rules::{PackError, Rules, counted, known, members, mistake};
use crate::lexicon::{Lexicon, Meaning};
use crate::names::Match;

pub(super) fn read_names(pack: &mut Pack, rules: &Rules) -> Result<(), PackError> {
    for (name, id) in &rules.aliases {
        let item = known(pack, id)?;
        Arc::make_mut(&mut pack.old_ids).insert(name.clone(), item);
    }
    let tables = [
        (&rules.aliases, Match::Name),
        (&rules.assumed, Match::Assumed),
        (&rules.slang, Match::Slang),
        (&rules.generic, Match::Generic),
    ];
    for (table, quality) in tables {
        for (names, id) in table
            .iter()
            .flat_map(|(names, id)| rules.repeated_pair(names, id))
        {
            let item = known(pack, &id)?;
            for name in names.split('|') {
                pack.names.add_name(name, quality, item);
            }
        }
    }
    pack.names.lexicon = Arc::new(read_lexicon(pack, rules)?);
    Ok(())
}

fn read_lexicon(pack: &Pack, rules: &Rules) -> Result<Lexicon, PackError> {
    let words = |text: &str| pack.names.words(text);
    let mut lexicon = Lexicon::with_fillers(&rules.fillers);
    for (typed, meant) in &rules.spellings {
        for (typed, meant) in itertools::iproduct!(typed.split('|'), meant.split('|')) {
            lexicon.add_spelling(&words(typed), words(meant));
        }
    }
    for item in members(pack, &rules.any_order.join("|"))? {
        lexicon.add_in_any_order(&words(pack.id(item)), Meaning::Item(item));
    }
    for line in rules.kits.iter().flat_map(|line| rules.repeated(line)) {
        let (names, parts) = line
            .split_once('=')
            .ok_or_else(|| mistake(&line, "expected names = items"))?;
        let mut items = Vec::new();
        for part in parts.split('+') {
            let (count, id) = counted(part, &line)?;
            items.push((known(pack, id)?, count));
        }
        for name in names.split('|') {
            lexicon.add_in_any_order(&words(name), Meaning::Kit(items.clone()));
        }
    }
    for (id, other) in &rules.lookalikes {
        lexicon
            .lookalikes
            .insert(known(pack, id)?, known(pack, other)?);
    }
    Ok(lexicon)
}
