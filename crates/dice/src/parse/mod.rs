//! Reads dice as people type them. Every word is obeyed, or asked about, or shown as a label.
//!
//! Reading takes two steps. `clauses` cuts the text into pieces that may come in any order, and
//! `assemble` puts the pieces of each roll together in one fixed order.
//!
//! ```text
//! notation = roll ((";" | "," | "and" | "vs") roll)*
//! roll     = block | (term | rule | denial | remark | game | argument | word)* ["#" label]
//! term     = ["+" | "-"] signed (("*" | "/") signed)*
//! signed   = ("+" | "-")* atom ["[" tag "]"]
//! atom     = number | pool | macro | "(" sum ")" | function "(" sums ")" | "{" sums "}" keep
//! pool     = [number | "(" sum ")"] "d" (number | "%" | "F" | "[" faces "]") modifier*
//! ```
//!
//! The words for rules are in `crates/text/words`, and those of games in `crates/dice/systems`.

mod aim;
mod arithmetic;
mod assemble;
mod block;
mod brackets;
mod clauses;
mod counts;
mod denial;
mod doubts;
mod draft;
mod effects;
mod extras;
mod game_doubts;
mod game_terms;
mod game_words;
mod input;
mod labels;
mod loose;
mod macros;
mod modifiers;
mod numbers;
mod outcomes;
mod parser;
mod patterns;
mod plain;
mod pools;
mod read;
mod reader;
mod reasons;
mod remarks;
mod repeats;
mod rules;
mod selection;
mod signs;
mod suspects;
mod targets;
mod terms;
#[cfg(test)]
mod tests;
mod title;
mod to_hit;
mod words;

pub use reader::{Edition, Grammar, Macros, Reader};
pub use title::Title;
pub use words::{DIE_LETTERS, is_free_name, mentions, scales_damage};
