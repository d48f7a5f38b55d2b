//! Characters as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tablewright_table::health::Health;
use tablewright_table::history::History;
use tablewright_table::sheet::{Character, State};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::{fold, name_id, refolded};

use crate::framework::{Bound, Code, CommandError, Context, Document, Key, refuse};

const MOST_UNDONE: usize = 10;

/// One person's characters.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct CharacterSet {
    owner: u64,
    /// By the ids of their names.
    pub characters: BTreeMap<String, Character>,
    /// The id of the one in use in each [`Caller::place`](crate::framework::Caller).
    pub in_use: BTreeMap<u64, String>,
    /// Before each of the latest changes in play, the id of the character and its state.
    #[serde(default)]
    pub undo: History<(String, State), MOST_UNDONE>,
}

impl Document for CharacterSet {
    const KIND: &str = "characters";
    const BOUND: Bound = Bound::Few;

    fn people(&self) -> Vec<u64> {
        vec![self.owner]
    }

    fn personal_data(&self, _: u64) -> impl Serialize {
        self
    }

    fn without(self, _: u64) -> Option<Self> {
        None
    }
}

impl CharacterSet {
    pub(super) fn load(context: &mut Context) -> Result<Self, CommandError> {
        Self::of(context, context.caller.user)
    }

    fn of(context: &mut Context, owner: u64) -> Result<Self, CommandError> {
        let stored = context.store.load(&Key::root().join(owner))?;
        let Self {
            characters,
            mut in_use,
            undo,
            ..
        } = stored.unwrap_or_default();
        let with_rolls = |(id, character): (String, Character)| {
            (
                id,
                Character {
                    rolls: refolded(character.rolls),
                    ..character
                },
            )
        };
        let characters: BTreeMap<_, _> = refolded(characters.into_iter().map(with_rolls));
        for id in in_use
            .values_mut()
            .filter(|id| !characters.contains_key(*id))
        {
            *id = fold(id);
        }
        Ok(Self {
            owner,
            characters,
            in_use,
            undo,
        })
    }

    pub(super) fn save(&self, context: &mut Context) -> Result<(), CommandError> {
        let key = Key::root().join(self.owner);
        if self.characters.is_empty() {
            context.store.delete(&key)
        } else {
            context.store.save(&key, self)
        }
    }

    pub(super) fn used_in(&self, place: u64) -> Option<&Character> {
        self.characters.get(self.in_use.get(&place)?)
    }
}

/// The character that the caller plays here.
pub(crate) fn in_use(context: &mut Context) -> Result<Option<Character>, CommandError> {
    played_by(context, context.caller.user)
}

pub(crate) fn played_by(
    context: &mut Context,
    player: u64,
) -> Result<Option<Character>, CommandError> {
    Ok(CharacterSet::of(context, player)?
        .used_in(context.caller.place())
        .cloned())
}

/// The hit points of someone's character, if it is still there and has any.
pub(crate) fn health(
    context: &mut Context,
    player: u64,
    id: &str,
) -> Result<Option<Health>, CommandError> {
    Ok(CharacterSet::of(context, player)?
        .characters
        .get(id)
        .map(Character::health)
        .filter(|health| health.most.is_some()))
}

/// For a fight that the character is in. Undo on the sheet will not take it back.
pub(crate) fn set_health(
    context: &mut Context,
    player: u64,
    id: &str,
    health: Health,
) -> Result<(), CommandError> {
    let mut set = CharacterSet::of(context, player)?;
    let Some(character) = set
        .characters
        .get_mut(id)
        .filter(|character| character.health() != health)
    else {
        return Ok(());
    };
    let old = character.health();
    character.set_health(health);
    for (_, state) in set.undo.steps.iter_mut().filter(|(own, _)| own == id) {
        let mut earlier = Health {
            damage: state.damage,
            temporary: state.temporary,
            ..old
        };
        earlier.follow(old, health);
        (state.damage, state.temporary) = (earlier.damage, earlier.temporary);
    }
    set.save(context)
}

/// Takes an amount from the first of these counters that the character in use has, and says what is
/// left. With `must_have`, it refuses if there is too little.
pub(super) fn spend(
    context: &mut Context,
    counters: &[String],
    amount: i64,
    must_have: bool,
) -> Result<Option<Text>, CommandError> {
    let mut set = CharacterSet::load(context)?;
    let Some((id, character)) = set
        .in_use
        .get(&context.caller.place())
        .and_then(|id| Some((id.clone(), set.characters.get_mut(id)?)))
    else {
        return Ok(None);
    };
    let before = character.state.clone();
    let Some((name, counter)) = character.state.counters.iter_mut().find(|(name, _)| {
        counters
            .iter()
            .any(|wanted| name_id(wanted) == name_id(name))
    }) else {
        return Ok(None);
    };
    if must_have && counter.left < amount {
        return Err(refuse(
            Code::Character,
            msg!(
                "character-not-enough",
                name = name.as_str(),
                left = counter.left
            ),
        ));
    }
    counter.set(counter.left - amount);
    let news = msg!(
        "chance-spent",
        name = &character.name,
        left = format!("{} {name}", counter.left)
    );
    set.undo.record((id, before));
    set.save(context)?;
    Ok(Some(news))
}
