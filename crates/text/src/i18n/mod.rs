//! What people read, in their language.
//!
//! Code says what it means with a [`Text`], usually through [`msg!`]. A [`Language`] turns that
//! into words, from the Fluent catalogues in `crates/text/locales`.

mod catalogue;
mod digits;
pub mod keyword;
mod language;
mod locale;
mod text;
pub mod vocabulary;

pub use language::Language;
pub use text::Text;

/// A message of the catalogue, with its arguments.
///
/// - `msg!("roll-again")` is the message with that id.
/// - `msg!("roll-rolled-by", name = &caller.name)` gives it the argument `$name`.
/// - `msg!("choice-rules"[rules.id])` picks one of its attributes, as from a table.
///
/// An argument is anything that converts to a [`Text`]. A test checks ids and arguments against the
/// catalogue.
#[macro_export]
macro_rules! msg {
    ($id:literal $([$attribute:expr])? $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::Text::message($id, vec![$((stringify!($name), $crate::i18n::Text::from($value))),*])
            $(.attribute($attribute))?
    };
}

pub use crate::msg;
