//! Actions pasted from a stat block. Their attack and damage are rolled, and the rest is description.
//!
//! ```text
//! attack  = [name] "Melee Attack Roll:" bonus … damage       D&D 2024
//!         | [name] … bonus "to hit" … "Hit:" damage          D&D 2014
//!         | [count] name bonus ("/" bonus)* "(" damage ")"   D&D 3.5 and Pathfinder 1
//!         | "Melee" name bonus … "Damage" damage             Pathfinder 2
//! save    = [name] … "DC" number … damage … ["half"]
//! damage  = blow ("plus" blow)*
//! blow    = (average "(" dice ")" | dice | number) [type] ["damage"]
//! ```
//!
//! A blow that has a condition is never rolled unasked. It becomes an [`Offer`](crate::Offer).

mod actions;
mod rolls;
mod tokens;
