//! Reads dice as people type them. Every word is obeyed, or asked about, or shown as a label.
//!
//! Reading takes two steps. `clauses` cuts the text into pieces that may come in any order, and
//! `assemble` puts the pieces of each roll together in one fixed order.
//!
//! ```text
//! notation = roll ((";" | "," | "and" | "vs") roll)*
//! roll     = (term | rule | game | argument | word)* ["#" label]
//! term     = ["+" | "-"] signed (("*" | "/") signed)*
//! signed   = ("+" | "-")* atom ["[" tag "]"]
//! atom     = number | pool | macro | "(" sum ")" | function "(" sums ")" | "{" sums "}" keep
//! pool     = [number | "(" sum ")"] "d" (number | "%" | "F" | "[" faces "]") modifier*
//! ```
//!
//! The words for rules are in `crates/text/words`, and those of games in `crates/dice/systems`.

mod arithmetic;
mod assemble;
mod brackets;
mod clauses;
mod doubts;
mod draft;
mod effects;
mod game_terms;
mod game_words;
mod labels;
mod macros;
mod modifiers;
mod numbers;
mod parser;
mod pools;
mod read;
mod reader;
mod rules;
mod scanner;
mod selection;
mod targets;
#[cfg(test)]
mod tests;
mod words;

pub use doubts::names_event;
pub use reader::{Grammar, Macros, Reader};
pub use targets::target_in;
pub use words::{DIE_LETTERS, is_free_name, mentions};
