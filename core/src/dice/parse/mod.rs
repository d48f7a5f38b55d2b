//! The parser. It refuses, with the place, whatever has no single meaning or no result.
//!
//! ```text
//! notation = part (";" part)*
//! part     = [number ("x" | "#")] (game | sum) suffix* [label]
//! suffix   = "adv" | "dis" | "crit" | "half" | ("dc" | "vs") number | comparison
//! sum      = product (("+" | "-") product)*
//! product  = signed (("*" | "/") signed)*
//! signed   = ("+" | "-")* atom ["[" tag "]"]
//! atom     = number | pool | "(" sum ")" | ("max" | "min") "(" sums ")" | "{" sums "}" keep
//! pool     = [number] "d" (number | "%" | "F") modifier*
//! ```

mod arithmetic;
mod games;
mod label;
mod modifiers;
mod parser;
mod part;
mod scanner;
mod suffix;
#[cfg(test)]
mod tests;
pub(crate) mod words;

pub(super) use self::parser::Grammar;
use self::parser::Parser;
use super::syntax::Notation;
use super::{Error, ErrorKind};
use crate::Limits;
use crate::i18n::msg;
use crate::text::length;

impl Notation {
    /// Reads dice notation, in any of the spellings that have one meaning.
    ///
    /// # Errors
    /// If it is not notation, is ambiguous, could never end, could divide by zero, or is past a
    /// limit.
    pub fn parse(text: &str, limits: &Limits) -> Result<Self, Error> {
        parse(text, limits, Grammar::Whole)
    }
}

pub(super) fn parse(text: &str, limits: &Limits, grammar: Grammar) -> Result<Notation, Error> {
    if length(text) > limits.expression_length {
        return Err(Error::new(
            ErrorKind::Limit,
            msg!("dice-too-long", most = limits.expression_length)
                .naming_limit("expression_length"),
        ));
    }
    let mut parser = Parser::new(text, limits, grammar);
    let mut parts = vec![parser.part()?];
    while parser.input.eat(";") {
        let semicolon = parser.input.position - 1;
        parser.input.skip_spaces();
        if parser.input.peek().is_some() {
            parser.beyond_sums(semicolon, msg!("dice-sum-no-several"))?;
            parts.push(parser.part()?);
        }
    }
    Ok(Notation { parts })
}
