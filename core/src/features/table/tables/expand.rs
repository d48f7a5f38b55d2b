//! Rolls what an entry has in braces.

use tablewright_table::modifier::has_dice;
use tablewright_table::random_table::{Piece, RandomTable, pieces};
use tablewright_text::i18n::{Text, msg};
use tablewright_text::name_id;

use super::stored::Tables;
use crate::features::table::amount;
use crate::framework::{Code, CommandError, Context, Effort, refuse};

/// Tables that do not loop can still multiply, so the work has a limit of its own.
const MOST_BRACES: usize = 2_000;
const DEEPEST: usize = 20;
const ORDINARY_BRACES: usize = 20;
const LONGEST_RESULT: usize = 4_000;

/// The entries of `table`, with their braces rolled.
pub(crate) fn expand(
    context: &mut Context,
    tables: &Tables,
    table: &RandomTable,
    entries: Vec<&str>,
) -> Result<Vec<String>, CommandError> {
    let mut expansion = Expansion {
        tables,
        path: vec![&table.name],
        braces: 0,
    };
    entries
        .into_iter()
        .map(|entry| expansion.entry(context, entry))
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
    tables: &'a Tables,
    /// The names of the tables that are being rolled on, the outermost first.
    path: Vec<&'a str>,
    braces: usize,
}

impl Expansion<'_> {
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
        if self.braces > ORDINARY_BRACES {
            context.require(Effort::Heavy)?;
        }
        let Some(table) = self.tables.get(&name_id(inside)) else {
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

        // A person's table and a server's can come to loop after both were saved.
        let is_loop = self.path.contains(&table.name.as_str());
        self.path.push(&table.name);
        if is_loop {
            return Err(loop_refusal(&self.path));
        }
        let entry = table.pick(1, &mut context.random).concat();
        let text = self.entry(context, &entry)?;
        self.path.pop();
        Ok(text)
    }
}
