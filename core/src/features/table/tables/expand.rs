//! Rolls what an entry has in braces.

use std::mem;

use tablewright_table::modifier::has_dice;
use tablewright_table::random_table::{Piece, RandomTable, pieces};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::work;

use super::stored::Shelf;
use crate::features::dice::amount;
use crate::framework::{Code, CommandError, Context, Reach, refuse};

/// Tables that do not loop can still multiply, so the work has a limit of its own.
const MOST_BRACES: usize = 2_000;
const DEEPEST: usize = 20;

const LONGEST_RESULT: usize = 4_000;

/// The entries of `table`, with their braces rolled.
pub(crate) fn expand(
    context: &mut Context,
    shelf: &Shelf,
    (table, reach): (&RandomTable, Reach),
    entries: Vec<&str>,
) -> Result<Vec<String>, CommandError> {
    let mut expansion = Expansion {
        shelf,
        path: vec![table],
        braces: 0,
    };
    entries
        .into_iter()
        .map(|entry| expansion.entry_in(context, reach, entry))
        .collect()
}

pub(super) fn loop_refusal(names: &[&str]) -> CommandError {
    refuse(
        Code::Table,
        msg!(
            "table-loop",
            chain = Text::join(" → ", names.iter().copied())
        ),
    )
}

/// Whether braces that name no table hold something to roll.
pub(super) fn is_roll(inside: &str) -> bool {
    has_dice(inside) || !inside.contains(char::is_alphabetic)
}

struct Expansion<'a> {
    shelf: &'a Shelf,
    /// The tables that are being rolled on, the outermost first.
    path: Vec<&'a RandomTable>,
    braces: usize,
}

impl Expansion<'_> {
    fn entry_in(
        &mut self,
        context: &mut Context,
        reach: Reach,
        entry: &str,
    ) -> Result<String, CommandError> {
        let outer = mem::replace(&mut context.reach, reach);
        let text = self.entry(context, entry);
        context.reach = outer;
        text
    }

    fn entry(&mut self, context: &mut Context, entry: &str) -> Result<String, CommandError> {
        let mut text = String::new();
        for piece in pieces(entry) {
            match piece {
                Piece::Text(words) => text += words,
                Piece::Braced(inside) => text += &self.braced(context, inside)?,
            }
            if text.len() > LONGEST_RESULT || self.braces > MOST_BRACES || self.path.len() > DEEPEST
            {
                return Err(refuse(
                    Code::Limit,
                    msg!(
                        "table-grows",
                        braces = MOST_BRACES,
                        depth = DEEPEST,
                        bytes = LONGEST_RESULT
                    ),
                ));
            }
        }
        Ok(text)
    }

    fn braced(&mut self, context: &mut Context, inside: &str) -> Result<String, CommandError> {
        self.braces += 1;

        let Some((table, reach)) = self.shelf.find(inside, context.reach) else {
            if is_roll(inside) {
                let rolled =
                    amount::roll(context, inside).map_err(|error| error.in_line(inside))?;
                return Ok(rolled.total.to_string());
            }
            return Err(refuse(
                Code::Table,
                msg!("table-missing-inner", name = Text::quoted(inside)),
            ));
        };

        let is_loop = self.path.iter().any(|&outer| std::ptr::eq(outer, table));
        self.path.push(table);
        if is_loop {
            let names: Vec<&str> = self.path.iter().map(|table| table.name.as_str()).collect();
            return Err(loop_refusal(&names));
        }
        work::check(table.rows.len())?;
        let entry = table.pick(1, &mut context.random).concat();
        let text = self.entry_in(context, reach, &entry)?;
        self.path.pop();
        Ok(text)
    }
}
