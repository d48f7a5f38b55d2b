//! A channel's deck as it is stored.

use serde::Serialize;
use tablewright_table::deck::Deck;

use crate::framework::{CommandError, Context, DAY, Document, Key};

#[derive(Serialize)]
struct PersonalData {
    your_hand: Vec<String>,
}

impl Document for Deck {
    const KIND: &str = "deck";
    const LIFETIME: Option<i64> = Some(90 * DAY);

    fn people(&self) -> Vec<u64> {
        self.drawn.iter().filter_map(|drawn| drawn.holder).collect()
    }

    fn personal_data(&self, user: u64) -> impl Serialize {
        PersonalData {
            your_hand: self.hand_of(user),
        }
    }

    /// Their cards stay out, and face down.
    fn without(mut self, user: u64) -> Option<Self> {
        for drawn in &mut self.drawn {
            drawn.holder.take_if(|holder| *holder == user);
        }
        Some(self)
    }
}

pub(super) fn load(context: &mut Context) -> Result<Option<Deck>, CommandError> {
    context
        .store
        .load(&Key::root().join(context.caller.channel))
}

pub(super) fn save(context: &mut Context, deck: &Deck) -> Result<(), CommandError> {
    context
        .store
        .save(&Key::root().join(context.caller.channel), deck)
}
