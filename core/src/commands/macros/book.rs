//! Stored macros, and reading an expression that may use them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::command::{Args, Context, Document, Refusal, Stop};
use crate::dice::{ErrorKind, Notation, macros};
use crate::reply::Choice;
use crate::text::fold;

pub type Macros = BTreeMap<String, String>;

/// One person's macros, or one server's.
#[derive(Serialize, Deserialize, Default)]
pub struct Book {
    /// A server's book has none, and does not record who wrote in it.
    pub owner: Option<u64>,
    pub macros: Macros,
}

impl Document for Book {
    const KIND: &str = "macros";

    fn people(&self) -> Vec<u64> {
        self.owner.into_iter().collect()
    }

    fn about(&self, _: u64) -> serde_json::Value {
        serde_json::json!(self.macros)
    }
}

pub fn personal_path(context: &Context) -> String {
    format!("user/{}", context.caller.user)
}

pub fn server_path(server: u64) -> String {
    format!("server/{server}")
}

pub fn read(context: &mut Context, path: &str) -> Result<Macros, Stop> {
    Ok(context.load::<Book>(path)?.unwrap_or_default().macros)
}

pub fn of_server(context: &mut Context) -> Result<Macros, Stop> {
    context.caller.server.map_or(Ok(Macros::new()), |server| read(context, &server_path(server)))
}

/// The server's macros, and over them the caller's own.
pub fn in_reach(context: &mut Context) -> Result<Macros, Stop> {
    let mut macros = of_server(context)?;
    macros.extend(read(context, &personal_path(context))?);
    Ok(macros)
}

/// The text without macros. Storage is read only if it holds a word that is not notation.
pub fn expand(context: &mut Context, text: &str) -> Result<String, Stop> {
    match Notation::parse(text, context.limits) {
        Err(error) if error.kind == ErrorKind::UnknownName => match in_reach(context) {
            Ok(macros) => Ok(macros::expand(text, &macros, context.limits)?),
            Err(Stop::Refused(why)) => {
                Err(Refusal::new(why.code(), format!("{error}\nIf it is a macro, it cannot be looked up. {why}"))
                    .into())
            }
            Err(other) => Err(other),
        },
        _ => Ok(text.to_owned()),
    }
}

/// Completes the name at the end of an expression.
pub fn suggest_in_expression(context: &mut Context, _: &Args, typed: &str) -> Vec<Choice> {
    let start = typed.trim_end_matches(|c: char| c.is_alphanumeric() || c == '_');
    let word = fold(&typed[start.len()..]);
    // Enter takes the first suggestion, so finished dice get none.
    if Notation::parse(typed, context.limits).is_ok() || !word.chars().next().is_none_or(char::is_alphabetic) {
        return Vec::new();
    }
    let macros = in_reach(context).unwrap_or_default();
    let matching = macros.keys().filter(|name| name.starts_with(&word)).map(|name| format!("{start}{name}"));
    matching.map(|text| Choice::new(&text, &text)).collect()
}
