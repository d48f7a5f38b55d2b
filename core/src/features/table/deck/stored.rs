//! A channel's deck as it is stored.

use serde::Serialize;
use tablewright_table::deck::Deck;

use crate::framework::Document;

#[derive(Serialize)]
struct PersonalData {
    your_hand: Vec<String>,
}

impl Document for Deck {
    const KIND: &str = "deck";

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
